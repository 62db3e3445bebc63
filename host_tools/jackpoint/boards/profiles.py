"""Finds a profile by name, by chip or in a maker's file, and writes such files."""

import functools
from pathlib import Path
from typing import Any

import tomlkit

from jackpoint.base import names, toml_file
from jackpoint.boards import pins
from jackpoint.boards.profile import FORMAT, Profile, shipped

DEFAULT = "devkit-30"
_OPTIONAL = {
    "piezo": "pin = {}",
    "neopixel": "pin = {}",
    "outputs": 'maglock = {{ pin = {}, active = "high" }}',
    "datajack": "pin = {}",
}


@functools.cache
def built_in() -> dict[str, Profile]:
    """Plain boards come before those with a display of their own."""
    found = {name: Profile.model_validate({"format": FORMAT, "base": name}) for name in shipped()}
    return dict(sorted(found.items(), key=lambda item: item[1].display_on_board))


def for_chip(chip: str) -> dict[str, Profile]:
    return {name: profile for name, profile in built_in().items() if profile.chip.id == names.key(chip)}


def load(name_or_path: str | Path) -> Profile:
    path = Path(name_or_path)
    if path.suffix.casefold() == ".toml" or len(path.parts) > 1 or path.is_file():
        return read(path)
    return names.look_up(str(name_or_path), built_in(), "board")


def read(path: Path) -> Profile:
    return toml_file.validate(Profile, toml_file.read_text(path), str(path))


def _with_nones_said(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_nones_said(inner) for key, inner in value.items()}
    return "none" if value is None else value


def as_toml(profile: Profile, **changes: dict[str, Any]) -> str:
    """A file for a maker to edit, which gives `profile` with these tables' keys changed."""
    tables = profile.model_dump(mode="json", exclude={"format", "base"})
    base = built_in()[profile.base].model_dump(mode="json")
    tables["board"] = {key: value for key, value in tables["board"].items() if value != base["board"][key]}
    tables["display"]["address"] = tomlkit.value(f"0x{profile.display.address:X}")
    document = tomlkit.document()
    document.add(tomlkit.comment('Pins are GPIO numbers, or labels as printed on the board, such as "D4".'))
    document.update(format=FORMAT, base=profile.base)
    for name, table in tables.items():
        values = (table or {}) | changes.get(name, {})
        if values:
            document[name] = _with_nones_said(values)
    text = tomlkit.dumps(document)
    written = toml_file.validate(Profile, text, "the new profile")
    spare = written.free_pins()
    absent = [table for table in _OPTIONAL if table not in document]
    for table, gpio in zip(absent, spare, strict=False):
        text += f"\n# [{table}]\n# {_OPTIONAL[table].format(gpio)}\n"
    taken = {*spare[: len(absent)], *(use.gpio for use in written.uses())}
    able = [gpio for gpio in pins.for_a_battery(written.board) if gpio not in taken]
    if able and not written.battery:
        text += f"\n# [battery]\n# pin = {able[0]}\n"
    return text
