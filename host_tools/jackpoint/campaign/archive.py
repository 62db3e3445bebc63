"""Writes a whole campaign as one TOML file: a list of rows for each table of its database.

A NULL is left out, a BLOB is `{ base64 = ... }`, and a column declared as JSON is a table of its own.
The file names the migrations behind it, so one from an older Jackpoint is read as it was, then migrated.
It holds no key to a link or a deck, since it is meant to be read, edited and passed around.
"""

import base64
import contextlib
import itertools
import json
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from jackpoint.base import atomic_file, game_time, names, toml_file
from jackpoint.base.errors import Problem
from jackpoint.campaign import backups, database, export_checks, firefight, replacement, schema
from jackpoint.campaign.replacement import UNASKED, Choice
from jackpoint.campaign.store import Campaign
from jackpoint.games import campaign_rules

FORMAT = 2
LARGEST = 256 * 1024 * 1024
_LEFT_OUT = ("migrations", "replies")
_IN_EVERY_EXPORT = {"010-runs", "011-decks", "020-preparation"}
_SECRET = ("access", "decks.key")
_FIRST = ("campaign", "deckers", "systems", "scenarios", "nuyen", "paydata")  # what a person might read


class _Heading(BaseModel):
    model_config = ConfigDict(extra="allow")

    jackpoint: Literal["campaign"]
    format: int
    migrations: list[str]
    rows: dict[str, int] = {}
    checks: dict[str, str] = {}
    end: dict[str, Any] | None = None


class _Named(BaseModel):
    name: str


def _tables(db: sqlite3.Connection) -> dict[str, dict[str, str]]:
    """Each table's columns and their declared types."""
    found = [table for table in schema.tables(db) if table not in _LEFT_OUT]
    order = dict.fromkeys([*(table for table in _FIRST if table in found), *found])
    return {table: schema.columns(db, table) for table in order}


def _for_toml(value: Any, declared: str) -> Any:
    if isinstance(value, bytes):
        return {"base64": base64.b64encode(value).decode()}
    try:
        return json.loads(value) if declared.startswith("JSON") else value
    except ValueError as error:
        raise database.Damaged("a sheet in this campaign is damaged; go back to a backup") from error


def _for_sqlite(value: Any, declared: str) -> Any:
    if declared.startswith("JSON"):
        return json.dumps(value)
    return base64.b64decode(value["base64"], validate=True) if isinstance(value, dict) else value


def copy_of(db: sqlite3.Connection) -> database.Database:
    """The campaign at one moment, in memory, to export while play goes on. The caller closes it."""
    return database.in_memory(db)


def export(db: sqlite3.Connection) -> str:
    """Row by row: were all parsed at once, collecting garbage would grow faster than the data."""
    parts, rows = [], {}
    for table, columns in _tables(db).items():
        shown = {name: kind for name, kind in columns.items() if f"{table}.{name}" not in _SECRET}
        for count, row in enumerate(
            () if table in _SECRET else db.execute(f"SELECT * FROM {table} NOT INDEXED"), 1
        ):
            values = {
                name: _for_toml(row[name], kind) for name, kind in shown.items() if row[name] is not None
            }
            parts.append(f"[[{table}]]\n" + toml_file.write({table: values}).removeprefix(f"[{table}]\n"))
            rows[table] = count
    heading = {"jackpoint": "campaign", "format": FORMAT, "migrations": database.applied(db)}
    totals = {"rows": rows, "checks": export_checks.checks(db)}
    return "\n".join([toml_file.write(heading | totals), *parts, f"{export_checks.END}\n"])


def load(source: str, origin: str, warn: Callable[[str], None] = lambda warning: None) -> database.Database:
    """The campaign in a database in memory, which the caller closes. Nothing on disk is touched."""
    heading = _parse(source, origin)
    document = heading.model_extra or {}
    with contextlib.ExitStack() as cleanup:
        db = cleanup.enter_context(contextlib.closing(database.connect(":memory:", heading.migrations)))
        _fill(db, document, origin)
        export_checks.values(db, origin)
        if heading.format > 1:
            warnings = list(export_checks.against_heading(db, heading.rows, heading.checks, origin))
        else:
            warnings = list(export_checks.without_heading(db, document, origin))
        try:
            database.migrate(db)
        except sqlite3.Error as error:
            raise Problem(f"{origin} is damaged, and cannot be brought up to date: {error}") from error
        _check(db, origin)
        _tidy_sheets(db, origin)
        cleanup.pop_all()
    db.execute("PRAGMA foreign_keys = ON")
    for warning in warnings:
        warn(warning)
    return db


def _parse(source: str, origin: str) -> _Heading:
    try:
        data = toml_file.parse(source, origin)
        if data.get("jackpoint") != "campaign":
            raise Problem(f"{origin}: not an exported campaign")
        heading = toml_file.check(_Heading, data, origin)
    except Problem as problem:
        if export_checks.lacks_its_end(source):
            raise export_checks.no_end(origin) from problem
        raise
    if heading.format > FORMAT or set(heading.migrations) - set(database.MIGRATIONS):
        raise Problem(f"{origin} was written by a newer Jackpoint; upgrade to import it")
    if heading.format > 1 and heading.end is None:
        raise export_checks.no_end(origin)
    if not set(heading.migrations) >= _IN_EVERY_EXPORT:
        raise Problem(f"{origin} is damaged: its list of migrations is not as it was exported")
    return heading


def contents(db: sqlite3.Connection) -> dict[str, Any]:
    name, now = db.execute("SELECT name, clock FROM campaign").fetchone()
    sources = {table: table for table in ("deckers", "systems", "scenarios")} | {
        "runs": "journals WHERE present"
    }
    counts = {
        what: db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0] for what, rows in sources.items()
    }
    return {"name": name, "date": game_time.date(now)} | counts


def swap_in(db: sqlite3.Connection, campaign: Campaign, choice: Choice = UNASKED) -> Path:
    """Replaces the campaign's contents, after exporting them to a file in its folder."""

    def safeguard() -> Path:
        paths = (campaign.folder / f"before-import-{number}.toml" for number in itertools.count(1))
        backup = next(path for path in paths if not path.exists())
        try:
            atomic_file.write(backup, export(campaign.db))
        except database.Damaged:
            return backups.make(campaign, label="-before-import")
        except Problem as problem:
            raise Problem(f"nothing was imported: {problem}") from problem
        return backup

    return replacement.replace(campaign, db, choice, safeguard)


def _fill(db: sqlite3.Connection, document: dict[str, Any], origin: str) -> None:
    tables = _tables(db)
    db.execute("PRAGMA foreign_keys = OFF")  # tables come in any order, and are checked together
    with db:
        for table in tables:
            db.execute(f"DELETE FROM {table}")
        for table, rows in document.items():
            if table not in tables or not isinstance(rows, list):
                raise Problem(f"{origin}: a campaign has no list named '{table}'")
            for number, row in enumerate(rows, 1):
                try:
                    values = [_for_sqlite(value, tables[table][name]) for name, value in row.items()]
                    columns = ", ".join(f'"{name}"' for name in row)
                    db.execute(
                        f"INSERT INTO {table} ({columns}) VALUES ({', '.join('?' * len(row))})", values
                    )
                except KeyError as error:
                    raise Problem(f"{origin}: {table}[{number}]: unknown key {error}") from error
                except (sqlite3.Error, AttributeError, OverflowError, TypeError, ValueError) as error:
                    raise Problem(f"{origin}: {table}[{number}]: {error}") from error


def _check(db: sqlite3.Connection, origin: str) -> None:
    if broken := db.execute("PRAGMA foreign_key_check").fetchone():
        raise Problem(f"{origin}: a row of {broken[0]} refers to one of {broken[2]} that is missing")
    clocks = [row[0] for row in db.execute("SELECT clock FROM campaign")]
    if len(clocks) != 1 or not isinstance(clocks[0], int) or clocks[0] not in game_time.MINUTES:
        raise Problem(f"{origin}: it needs exactly one [[campaign]], whose clock is a count of minutes")
    firefight.load(db, origin)
    for name, source in db.execute("SELECT name, source FROM scenarios"):
        toml_file.parse(str(source), f"{origin}: scenarios: {name}")
    for ruleset, bench in db.execute(
        "SELECT ruleset, bench FROM workshop_benches JOIN deckers ON id = decker"
    ):
        if workshop := campaign_rules.of(ruleset).workshop:
            workshop.check_bench(json.loads(bench), f"{origin}: workshop_benches")


def _tidy_sheets(db: sqlite3.Connection, origin: str) -> None:
    """A sheet that was edited by hand is stored as the console would store it, and found by its new name."""
    for table in ("deckers", "systems"):
        for number, key, sheet, ruleset in db.execute(
            f"SELECT id, key, sheet, ruleset FROM {table}"
        ).fetchall():
            if not (rules := campaign_rules.of(ruleset).sheets):  # a maker's, which may yet be added here
                toml_file.check(_Named, json.loads(sheet), f"{origin}: {table}: {key}")
                continue
            model = rules.decker_model if table == "deckers" else rules.system_model
            checked = toml_file.check(model, json.loads(sheet), f"{origin}: {table}: {key}").written()
            try:
                with db:
                    query = f"UPDATE {table} SET key = ?, sheet = ? WHERE id = ?"
                    db.execute(query, (names.key(checked["name"]), json.dumps(checked), number))
            except sqlite3.IntegrityError as error:
                raise Problem(f"{origin}: two {table} are named '{checked['name']}'") from error
