"""Keeps deckers' accounts with their system when it is renamed, and closes them when it is removed.

The workshop's history changes too, or an undo would bring the old name back.
"""

import json
import sqlite3
from collections.abc import Iterator
from typing import Any

from jackpoint.base import edits, names
from jackpoint.campaign import sheets
from jackpoint.games import campaign_rules
from jackpoint.games.campaign_rules import Json
from jackpoint.games.sheet_rules import SheetRules
from jackpoint.games.system_ways import Becomes


def follow(db: sqlite3.Connection, ruleset: str, old: str, new: str | None) -> None:
    rules, becomes = campaign_rules.sheets_of(ruleset), sheets.becoming(old, new)
    theirs = "IN (SELECT id FROM deckers WHERE ruleset = ?)"
    for table, key, column in (("deckers", "id", "sheet"), ("workshop_benches", "decker", "bench")):
        for number, text in db.execute(
            f"SELECT {key}, {column} FROM {table} WHERE {key} {theirs}", (ruleset,)
        ).fetchall():
            before = {column: json.loads(text)}
            if (after := rules.with_accounts(before, becomes)) != before:
                db.execute(
                    f"UPDATE {table} SET {column} = ? WHERE {key} = ?", (json.dumps(after[column]), number)
                )
    query = f"SELECT id, edits FROM workshop_changes WHERE decker {theirs}"
    for number, text in db.execute(query, (ruleset,)).fetchall():
        if not names.may_mention(text, old):
            continue
        changed = [each for edit in json.loads(text) for each in _followed(rules, edit, becomes)]
        if (written := json.dumps(changed)) != text:
            db.execute("UPDATE workshop_changes SET edits = ? WHERE id = ?", (written, number))


def _followed(rules: SheetRules, edit: edits.Edit, becomes: Becomes) -> Iterator[edits.Edit]:
    keys, *values = edit
    sides = [_within(keys, value) for value in values]
    before, after = (rules.with_accounts(side, becomes) for side in sides)
    yield from [edit] if [before, after] == sides else edits.between(before, after)


def _within(keys: list[str], value: Any) -> Json:
    return {keys[0]: _within(keys[1:], value) if keys[1:] else value}
