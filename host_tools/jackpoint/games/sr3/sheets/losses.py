"""Lists what a sheet had, and the one that takes its place lacks."""

from collections.abc import Iterator
from typing import Any

from jackpoint.base import names
from jackpoint.games.sheet_text import gone, texts_gone

Json = dict[str, Any]

_TEXTS = (
    ("data", "contents", "the contents of"),
    ("devices", "feed", "the feed of"),
    ("devices", "settings", "the settings of"),
    ("data", "notes", "your notes on"),
    ("devices", "notes", "your notes on"),
)


def _named(sheet: Json, key: str, field: str = "name") -> list[str]:
    return [part[field] for part in sheet.get(key, ())]


def _texts(before: Json, after: Json) -> Iterator[str]:
    for key, field, what in _TEXTS:
        yield from texts_gone(what, field, before.get(key, ()), after.get(key, ()))


def _speaks(part: Any) -> set[str]:
    """All that a sheaf has for the player to read."""
    if isinstance(part, dict):
        own = {part[key] for key in ("message", "description", "says") if part.get(key)}
        return own | set(part.get("answers", ())) | _speaks(list(part.values()))
    return set().union(*map(_speaks, part)) if isinstance(part, list) else set()


def of_system(before: Json, after: Json) -> Iterator[str]:
    for what, key in (("file", "data"), ("device", "devices"), ("user", "users")):
        yield from gone(what, _named(before, key), _named(after, key))
    if before.get("sheaf") and before["sheaf"] != after.get("sheaf"):
        yield "its present sheaf" if after.get("sheaf") else "its sheaf"
    if lines := len(_speaks(before.get("sheaf")) - _speaks(after.get("sheaf"))):
        yield f"{lines} of the lines that its steps and defenders have for the player"
    if before.get("description") and before["description"] != after.get("description"):
        yield "its description"
    yield from _texts(before, after)
    if before.get("notes") and before["notes"] != after.get("notes"):
        yield "your notes on it"
    for door in _named(before, "trap_doors", "to"):
        if names.key(door) not in map(names.key, _named(after, "trap_doors", "to")):
            yield f"its trap door to {door}"
    for way in before.get("one_way", ()):
        if names.key(way) not in map(names.key, after.get("one_way", ())):
            yield f"its one-way link to {way}"
    if before.get("virtual_in") and not after.get("virtual_in"):
        yield f"its place as a virtual machine in {before['virtual_in']}"


def of_decker(before: Json, after: Json) -> Iterator[str]:
    def programs(sheet: Json) -> list[str]:
        return [f"{program['name']} {program['rating']}" for program in sheet.get("programs", ())]

    yield from gone("program", programs(before), programs(after))
    for system in before.get("accounts", ()):
        if names.key(system) not in map(names.key, after.get("accounts", ())):
            yield f"the account on {system}"
    for track in ("stun", "physical"):
        if (boxes := before.get(track, 0)) > after.get(track, 0):
            yield f"the record of {boxes} box{'es' * (boxes > 1)} of {track.title()} damage"
