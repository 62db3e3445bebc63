"""Runs OpenSCAD on the enclosure."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from PIL import Image, ImageChops

from jackpoint.base.errors import Problem

SOURCE = Path(__file__).parent / "enclosure" / "deck.scad"
SHIPPED = Path(__file__).parent / "print"
"""The default deck's meshes, for a maker who has no OpenSCAD."""
PARTS = ("fit_test", "shell", "lid", "bezel", "carrier", "caps", "clamp", "dish", "mast", "pivot")

Settings = Mapping[str, object]


def run(out: Path, settings: Settings, *options: str, source: Path = SOURCE) -> None:
    """OpenSCAD carries on past an unknown name or a broken mesh, so any warning is a failure here."""
    needs_a_screen = out.suffix == ".png" and sys.platform == "linux" and "DISPLAY" not in os.environ
    programs = ["xvfb-run", "openscad"] if needs_a_screen else ["openscad"]
    if missing := [program for program in programs if not shutil.which(program)]:
        raise Problem(f"{missing[0]} is not on PATH. On Debian: apt install openscad xvfb xauth")
    command = ["xvfb-run", "-a", "openscad"] if needs_a_screen else programs
    defined = [f"-D{name}={json.dumps(value, ensure_ascii=False)}" for name, value in settings.items()]
    done = subprocess.run([*command, "-o", out, *defined, *options, source], capture_output=True, text=True)
    complaints = [line for line in done.stderr.splitlines() if "WARNING:" in line or "ERROR:" in line]
    if done.returncode or complaints:
        complaint = (complaints or [done.stderr])[0]
        failed_check = re.search(r'failed: "(.*)" in file', complaint)
        raise Problem(f"OpenSCAD could not make {out.name}: {failed_check[1] if failed_check else complaint}")


def mesh(part: str, folder: Path, settings: Settings) -> Path:
    out = folder / f"{part}.stl"
    run(out, {**settings, "part": part}, "--export-format=binstl")
    return out


def picture(view: str, meshes: Path, settings: Settings, angles: Sequence[int], width: int) -> Image.Image:
    """Drawn large and scaled down, as OpenSCAD does not smooth edges; then given few colours, to be small."""
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch) / "view.png"
        camera = f"--camera=0,0,0,{angles[0]},0,{angles[1]},500"
        shown = {**settings, "part": view, "meshes": meshes.absolute().as_posix()}
        run(out, shown, camera, "--viewall", "--autocenter", "--imgsize=2800,2800", "--colorscheme=Tomorrow")
        with Image.open(out) as file:
            image = file.convert("RGB")
    ground = Image.new("RGB", image.size, image.getpixel((0, 0)))
    left, top, right, bottom = ImageChops.difference(image, ground).getbbox() or (0, 0, *image.size)
    margin = (right - left) // 25
    framed = ground.resize((right - left + 2 * margin, bottom - top + 2 * margin))
    framed.paste(image, (margin - left, margin - top))
    framed.thumbnail((width, 2 * width), Image.Resampling.LANCZOS)
    return framed.quantize(96, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
