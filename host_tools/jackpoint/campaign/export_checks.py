"""Tells a whole export from one that is cut or damaged, while leaving room for edits by hand.

Since format 2 the heading counts each table's rows, has a check on those that a deck wrote, and the file ends
with a mark. Format 1 has none of those, so it is judged by whether its rows need others that are absent.
"""

import hashlib
import re
import sqlite3
from collections.abc import Iterator, Mapping
from typing import Any

from jackpoint.base.errors import Problem
from jackpoint.campaign import schema

END = "[end]"
_AS_PLAYED = ("compiled", "journals", "records", "snapshots", "ledger")
_HOLDING_JSON = {
    "compiled": ("spellings",),
    "ledger": ("phrase",),
    "memories": ("value",),
    "outbox": ("command",),
    "records": ("record",),
    "scars": ("undo",),
    "settlements": ("undo",),
    "snapshots": ("state", "kept", "applied", "faces"),
    "workshop_changes": ("working", "news", "edits", "entries"),
}
_WITHOUT_ITS_PLAY = """
    SELECT title FROM journals WHERE NOT EXISTS (SELECT 1 FROM snapshots WHERE journal = name)
    OR length > max(
        coalesce((SELECT max(number) FROM records WHERE journal = name), 0),
        (SELECT max(at) FROM snapshots WHERE journal = name)
    )
"""


def incomplete(origin: str, why: str) -> Problem:
    return Problem(f"{origin} is incomplete: {why}. Copy it again, or use another export or a backup.")


def no_end(origin: str) -> Problem:
    return incomplete(origin, f"it stops before the line {END}, which closes an export")


def lacks_its_end(source: str) -> bool:
    """For a file that cannot even be parsed."""
    return bool(re.search(r"^format = 2\b", source[:4096], re.MULTILINE)) and f"\n{END}" not in source


def checks(db: sqlite3.Connection) -> dict[str, str]:
    """They do not depend on the order of the rows."""
    found = {}
    for table in _AS_PLAYED:
        plain = [
            f'"{name}"' for name, kind in schema.columns(db, table).items() if not kind.startswith("JSON")
        ]
        rows = db.execute(f"SELECT {', '.join(plain)} FROM {table}") if plain else ()
        total = sum(int.from_bytes(hashlib.sha256(ascii(tuple(row)).encode()).digest()[:8]) for row in rows)
        found[table] = f"{total % 2**64:016x}"
    return found


def against_heading(
    db: sqlite3.Connection, rows: Mapping[str, int], written: Mapping[str, str], origin: str
) -> Iterator[str]:
    """Gives warnings."""
    for table, check in checks(db).items():
        if written.get(table, check) != check:
            raise Problem(
                f"{origin} is damaged: its [[{table}]] are not as they were exported. "
                f"If you changed them on purpose, delete the line '{table}' under [checks]."
            )
    for table in schema.tables(db):
        if (count := db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]) < rows.get(table, 0):
            yield (
                f"{origin} had {rows[table]} of [[{table}]] when it was exported, and has {count} now. "
                "Unless they were removed on purpose, the file is damaged."
            )


def without_heading(db: sqlite3.Connection, document: dict[str, Any], origin: str) -> Iterator[str]:
    """For format 1, which wrote every column that is never NULL, and a run's snapshots after its records."""
    for table, rows in document.items():
        always = [row[1] for row in db.execute(f"PRAGMA table_info({table})") if row[3]]
        if absent := [name for name in always if rows and name not in rows[-1]]:
            raise incomplete(origin, f"the last of its [[{table}]] has no '{absent[0]}'")
    if run := db.execute(_WITHOUT_ITS_PLAY).fetchone():
        raise incomplete(origin, f"part of a run of {run[0]} is missing")
    if db.execute("SELECT 1 FROM settlements WHERE journal NOT IN (SELECT name FROM journals)").fetchone():
        raise incomplete(origin, "a run that has left its mark is missing")
    yield (
        f"{origin} is in an earlier format, which does not mark its end, so a cut cannot always be told. "
        "Check that the deckers, their money, the workshop and the scenarios are all there."
    )


def values(db: sqlite3.Connection, origin: str) -> None:
    """SQLite stores text in a column of numbers without a word."""
    for table in schema.tables(db):
        for column, declared in schema.columns(db, table).items():
            kind = {"INTEGER": "a whole number", "TEXT": "text", "BLOB": "base64"}.get(declared)
            wrong = f"typeof(\"{column}\") NOT IN ('{declared.lower()}', 'null')"
            if kind and db.execute(f"SELECT 1 FROM {table} WHERE {wrong}").fetchone():
                raise Problem(f"{origin}: in [[{table}]], every '{column}' must be {kind}")
            garbled = f'SELECT 1 FROM {table} WHERE "{column}" NOT NULL AND NOT json_valid("{column}")'
            if column in _HOLDING_JSON.get(table, ()) and db.execute(garbled).fetchone():
                raise Problem(f"{origin} is damaged: in [[{table}]], a '{column}' cannot be read")
    for digest, data in db.execute("SELECT digest, data FROM compiled"):
        if not hashlib.sha256(data).hexdigest().startswith(digest):
            raise Problem(f"{origin} is damaged: one of its [[compiled]] scenarios does not fit its digest")
