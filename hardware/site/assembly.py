"""Puts the site together. It appears whole, or else the one before it stays."""

import shutil
import tempfile
import zipfile
from pathlib import Path

from hardware import openscad
from hardware.site import companion, installer, pages, web_tools
from hardware.site.manual import FOLDER, Manual
from jackpoint.base.errors import Problem
from jackpoint.boards import profiles
from jackpoint.build import firmware
from jackpoint.maker.terminal import Terminal

CHECKOUT = Path(__file__).resolve().parents[2]
_MARK = "jackpoint-version.txt"  # a folder that has it is ours to replace


def build(out: Path, tools: Path, images: Path | None, terminal: Terminal) -> None:
    """`tools` is ESP Web Tools' archive, and `images` a folder to take MicroPython from."""
    out = out.resolve()
    if out.exists() and any(out.iterdir()) and not (out / _MARK).exists():
        raise Problem(f"{out} holds something else than a Jackpoint site; give --out an empty folder")
    micropython = installer.micropythons(images, terminal)
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent) as scratch:
        site = Path(shutil.copytree(Path(__file__).with_name("static"), Path(scratch, "site")))
        web_tools.unpack(tools, site / "esp-web-tools")
        with terminal.step("Building an image for each board"):
            for profile in profiles.built_in().values():
                installer.write(site, profile, micropython)
        with terminal.step("Building the companion and the manual"):
            wheel = companion.write(CHECKOUT, site)
            _write_manual(site)
            _write_case(site / "jackpoint-case.zip")
        about = {"version": firmware.release(), "wheel": wheel, "parts": openscad.PARTS}
        boards = sorted(profiles.built_in().values(), key=lambda profile: profile.base != profiles.DEFAULT)
        pages.write(site, "index.html", "index.html", boards=boards, **about)
        (site / _MARK).write_text(firmware.release(), "utf-8")
        if out.exists():
            out.rename(Path(scratch, "last"))
        site.rename(out)


def _write_manual(site: Path) -> None:
    manual = Manual(CHECKOUT, site)
    for source in (CHECKOUT / "README.md", *sorted(CHECKOUT.glob("docs/*.md"))):
        manual.add(source)
    shutil.copy(site / FOLDER / "README.html", site / FOLDER / "index.html")


def _write_case(archive: Path) -> None:
    """With its source, so that OpenSCAD alone can fit it to another board."""
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as case:
        for path in sorted(openscad.SHIPPED.glob("*.stl")):
            case.write(path, path.name)
        for path in sorted(openscad.SOURCE.parent.glob("*.scad")):
            case.write(path, f"source/{path.name}")
