"""`make hardware`: the wiring diagrams, the enclosure's meshes, the bill of materials and the guide."""

import argparse
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from anyascii import anyascii
from pydantic import TypeAdapter, ValidationError

from hardware import openscad
from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.boards import drawing, profiles
from jackpoint.boards.profile import Profile

HERE = Path(__file__).parent
EXAMPLE = HERE / "example-profile.toml"

# Each view of the guide: the camera's tilt and turn in degrees, and the picture's width.
_VIEWS = {
    "deployed": ((58, 24), 900),
    "folded": ((60, -35), 600),
    "exploded": ((68, 18), 480),
    "on_the_bed": ((35, 0), 900),
    "under_lid": ((35, 10), 600),
    "on_carrier": ((40, 15), 480),
    "in_shell": ((32, -12), 600),
    "with_battery": ((28, 12), 600),
}


def settings_for(profile: Profile, assignments: list[str]) -> dict[str, object]:
    """What the profile says about the enclosure, and then what the maker does."""
    settings: dict[str, object] = {
        "board": profile.base,
        "buttons": len(profile.buttons.wired()),
        "display": 1.3 if profile.display.controller == "sh1106" else 0.96,
    }
    customizer = openscad.SOURCE.read_text("utf-8").partition("[Hidden]")[0]
    defaults = dict(re.findall(r"^(?!part )(\w+) = (.+?);", customizer, re.MULTILINE))
    for assignment in assignments:
        typed, _, value = assignment.partition("=")
        name = names.look_up(typed, {name: name for name in defaults}, "setting")
        settings[name] = _like(defaults[name], value, name)
    return settings


def _like(default: str, value: str, name: str) -> object:
    if default.startswith('"'):
        return anyascii(value)
    sizes = tuple[float, float, float] if default.count(",") > 1 else tuple[float, float]
    kind = {"[": sizes, "t": bool, "f": bool}.get(default[0], float)
    try:
        return TypeAdapter(kind).validate_json(value)
    except ValidationError as error:
        raise Problem(f"{name} takes a value such as {default}, not '{value}'") from error


def build(board: str, assignments: list[str], out: Path) -> Iterator[Path | str]:
    profile = profiles.load(board)
    settings = settings_for(profile, assignments)
    own = {} if profile is profiles.built_in()[profile.base] else {Path(board).stem: profile}
    for name, wired in (profiles.built_in() | own).items():
        drawing.write(wired, out / "wiring" / name)
    yield out / "wiring"
    for name in ("README.md", "bom.csv", EXAMPLE.name):
        yield Path(shutil.copy(HERE / name, out))
    if profile.display_on_board:
        yield f"No enclosure: it takes a separate display, and the {profile.board.title} has its own."
        return
    meshes, images = out / "enclosure", out / "images"
    meshes.mkdir(exist_ok=True)
    images.mkdir(exist_ok=True)
    for part in openscad.PARTS:
        yield openscad.mesh(part, meshes, settings)
    pictured = profiles.load(EXAMPLE) if board == profiles.DEFAULT else profile
    (images / "wiring.svg").write_text(drawing.svg(pictured), "utf-8")
    for view, (angles, width) in _VIEWS.items():
        openscad.picture(view, meshes, settings, angles, width).save(images / f"{view}.png", optimize=True)
        yield images / f"{view}.png"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("settings", nargs="*", metavar="SETTING=VALUE", help="see enclosure/deck.scad")
    parser.add_argument("--board", default=profiles.DEFAULT, help="a built-in profile, or your own file")
    parser.add_argument("--out", type=Path, default=Path("build/hardware"))
    arguments = parser.parse_intermixed_args()
    try:
        for made in build(arguments.board, arguments.settings, arguments.out):
            print(made, flush=True)
    except (Problem, OSError) as problem:
        sys.exit(f"error: {problem}")


if __name__ == "__main__":
    main()
