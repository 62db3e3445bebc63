"""Writes on a system's sheet what a run has left there, and takes it off again after a rewind."""

import json
from collections.abc import Iterator
from typing import Any

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.campaign.systems import Systems
from jackpoint.games.campaign_rules import Json, Scar

Path = list[str | int]


def _parts(holder: Any, path: Path) -> Iterator[tuple[Path, Json]]:
    """Every table in it that has a name, with the keys that lead there."""
    for key, part in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if isinstance(part, dict) and "name" in part:
            yield [*path, key], part
        if isinstance(part, dict | list):
            yield from _parts(part, [*path, key])


def _named(sheet: Json, part: str) -> list[tuple[Path, Json]]:
    if not part:
        return [([], sheet)]
    return [(path, each) for path, each in _parts(sheet, []) if names.key(each["name"]) == names.key(part)]


def _store(systems: Systems, number: int, sheet: Json) -> bool:
    """False, with nothing changed, if the sheet would no longer be valid."""
    try:
        systems.store(number, systems.check(sheet, sheet["name"]).written())
    except Problem:
        return False
    return True


def leave(systems: Systems, number: int, journal: str, scar: Scar) -> bool:
    """False if the sheet has no such part any more. Its `part` is as the GM spells it."""
    for place in range(len(_named(systems.load(number), scar.part))):
        sheet = systems.load(number)
        path, part = _named(sheet, scar.part)[place]
        before, part[scar.key] = part.get(scar.key), scar.value
        if _store(systems, number, sheet):
            after = _named(systems.load(number), scar.part)[place][1].get(scar.key)
            undo = json.dumps([scar.part, path, scar.key, before, after])
            systems.db.execute("INSERT INTO scars VALUES (?, ?, ?)", (number, journal, undo))
            return True
    return False


def take_back(systems: Systems, journal: str) -> None:
    """A value that the GM has changed since stands. A part that has been renamed is told by its place."""
    query = "SELECT system, undo FROM scars WHERE journal = ? ORDER BY rowid DESC"
    for number, undo in systems.db.execute(query, (journal,)).fetchall():
        kept, (name, path, key, before, after) = systems.numbered(number), json.loads(undo)
        sheet = kept.load(number)
        found = _named(sheet, name) or [each for each in _parts(sheet, []) if each[0] == path]
        if part := next((part for _, part in found if part.get(key) == after), None):
            part.pop(key, None)
            part.update({} if before is None else {key: before})
            _store(kept, number, sheet)
