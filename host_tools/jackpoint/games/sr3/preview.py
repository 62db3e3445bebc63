"""Puts all of a system's sheet into words, for the GM to check before it is stored.

The notation gives the figures. Every other field is listed by its name, so a new one needs no edit here.
"""

from collections.abc import Iterator
from typing import Any

from jackpoint.base.model import Model
from jackpoint.games.sheet_text import in_words, label, under
from jackpoint.games.sr3.sheets import notation
from jackpoint.games.sr3.sheets.system import Bomb, Device, File, Ic, Rival, Step, System, Worm

_GUARDS = {"name", "scramble", "bomb", "worm"}
_IN_THE_NOTATION: dict[type[Model], set[str]] = {
    System: {"name", "code", "security", "access", "control", "index", "files", "slave", "links", "scramble"}
    | {"sheaf", "data", "devices", "worms", "bouncer", "one_way", "vanishing", "ultraviolet", "notes"},
    Step: {"step", "alert", "ic", "deckers"},
    Ic: {"type", "rating", "attribute", "effect", "utility", "options", "trap", "payload"},
    Rival: {"kind", "mpcp"},
    File: _GUARDS | {"size", "paydata"},
    Device: _GUARDS,
    Bomb: {"type", "rating"},
    Worm: {"type", "rating", "subsystem"},
}
_WORDED = {
    ("briefed", False): "Not briefed: only Locate Paydata or the GM leads to it",
    ("public", True): "Public: the decker knows its ratings",
    ("sculpted", True): "Sculpted",
}


def _rest(part: Model) -> Iterator[str]:
    """What the notation leaves out."""
    for key, value in part.written().items():
        if key in _IN_THE_NOTATION[type(part)]:
            continue
        if isinstance(value, bool) and (key, value) in _WORDED:
            yield _WORDED[key, value]
        elif isinstance(part, System) and key == "trap_doors":
            yield from (f"Trap door in {door.subsystem.title()} to {door.to}" for door in part.trap_doors)
        else:
            yield f"{label(key)}: {value.upper() if key == 'kind' else in_words(value)}"


def _of_ic(listed: list[Ic]) -> Iterator[str]:
    for ic in listed:
        yield from (f"{ic.type.title()}-{ic.rating}. {line}" for line in _rest(ic))
        yield from _of_ic(ic.trap + ic.payload)


def _of_step(step: Step) -> list[str]:
    rivals = (f"{each.kind.title()}-{each.mpcp}. {line}" for each in step.deckers for line in _rest(each))
    return [*_of_ic(step.ic), *rivals, *_rest(step)]


def _of_thing(thing: File | Device) -> list[str]:
    guards = (guard for guard in (thing.bomb, thing.worm) if guard)
    return [*(f"{guard.type.title()}. {line}" for guard in guards for line in _rest(guard)), *_rest(thing)]


def summary(system: System) -> dict[str, Any]:
    """`notation.summary`, with the `details` of the system and of each step, file and device."""
    bare = {
        key: [each.model_copy(update={"notes": ""}) for each in getattr(system, key)]
        for key in ("sheaf", "data", "devices")
    }
    found = notation.summary(system.model_copy(update=bare))
    worms = (f"{worm.type.title()}. {line}" for worm in system.worms for line in _rest(worm))
    return found | {
        "details": [*_rest(system), *worms],
        "sheaf": [
            row | {"details": _of_step(step)} for row, step in zip(found["sheaf"], system.sheaf, strict=True)
        ],
        "file_details": [_of_thing(file) for file in system.data],
        "device_details": [_of_thing(device) for device in system.devices],
    }


def text(system: System) -> str:
    """As `notation.text`, with the details indented under what they are about."""
    parts = summary(system)
    lines = [system.name, *under(parts["stat_line"], parts["details"])]
    for step in parts["sheaf"]:
        lines += under(f"{step['step']:<4}{step['events']}".rstrip(), step["details"])
    for kind in ("file", "device"):
        for line, details in zip(parts[f"{kind}s"], parts[f"{kind}_details"], strict=True):
            lines += under(f"{kind.title()}: {line}", details)
    lines += [f"Note: {note}" for note in parts["notes"]]
    return "\n".join(lines + [f"Link: {name}" for name in parts["links"]])
