"""Gives each board its page, with its wiring, its images and the manifests that ESP Web Tools reads."""

import json
from collections.abc import Mapping
from pathlib import Path

from hardware.site import pages
from jackpoint.base import toml_file
from jackpoint.base.errors import Problem
from jackpoint.boards import drawing, profiles
from jackpoint.boards.chips import Chip
from jackpoint.boards.profile import Profile
from jackpoint.build import deck_image, firmware
from jackpoint.maker.flash import images
from jackpoint.maker.terminal import Terminal

_MODULES = {"ssd1306": "0.96 in display (SSD1306)", "sh1106": "1.3 in display (SH1106)"}


def micropythons(folder: Path | None, terminal: Terminal) -> dict[str, bytes]:
    """Each that some board takes, by its name. They come from `folder`, or else from MicroPython's site."""
    found = {}
    for name, chip in {each.chip.image: each.chip for each in profiles.built_in().values()}.items():
        with terminal.step(f"Getting MicroPython for {name}") as progress:
            if folder:
                found[name] = images.read(_one_for(chip, folder), chip)
            else:
                advice = "Fetch it some other way, and name its folder with --images."
                found[name] = images.official(chip, progress, advice)
        for warning in images.warnings(found[name], chip):
            terminal.warn(warning)
    return found


def _one_for(chip: Chip, folder: Path) -> Path:
    """After the build's name comes a date. A variant's name would come before that."""
    if not (files := sorted(folder.glob(f"{chip.image}-[0-9]*.bin"))):
        raise Problem(f"{folder} has no {chip.image}-{images.RELEASE}.bin")
    return next((file for file in files if images.RELEASE in file.name), files[-1])


def _with_each_display(profile: Profile) -> dict[str, Profile]:
    if profile.display_on_board:
        return {profile.display.controller: profile}
    texts = {name: profiles.as_toml(profile, display={"controller": name}) for name in _MODULES}
    return {name: toml_file.validate(Profile, text, profile.base) for name, text in texts.items()}


def _manifest(profile: Profile, image: str) -> dict[str, object]:
    """It has no `new_install_prompt_erase`: the image replaces everything, so there is no choice to offer."""
    return {
        "name": f"Jackpoint for the {profile.board.title}",
        "version": firmware.release(),
        "new_install_improv_wait_time": 0,  # a deck does not speak Improv
        "builds": [{"chipFamily": profile.chip.title, "parts": [{"path": image, "offset": 0}]}],
    }


def write(site: Path, profile: Profile, micropython: Mapping[str, bytes]) -> None:
    folder, chip = site / "boards" / profile.base, profile.chip
    drawing.write(profile, folder)
    choices = []
    for display, variant in _with_each_display(profile).items():
        image, manifest = f"jackpoint-{profile.base}-{display}.bin", f"{display}.json"
        files = firmware.image(variant.board_json())
        (folder / image).write_bytes(deck_image.of_a_new_deck(chip, micropython[chip.image], files))
        (folder / manifest).write_text(json.dumps(_manifest(variant, image), indent=2), "utf-8")
        choices.append({"title": _MODULES[display], "image": image, "manifest": manifest})
    pages.write(site, f"boards/{profile.base}/index.html", "board.html", profile=profile, choices=choices)
