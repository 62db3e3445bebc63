"""Keeps the campaign's deckers and systems of every game, each in the model that a scenario uses."""

import copy
import json
import sqlite3
from collections.abc import Callable, Iterator
from typing import Any, Generic, Self, TypeVar

from jackpoint.base import names, toml_file
from jackpoint.base.errors import Problem
from jackpoint.campaign import revisions
from jackpoint.campaign.identities import Identities
from jackpoint.games import campaign_rules, titles
from jackpoint.games.scenario import DEFAULT_RULESET
from jackpoint.games.sheet_rules import Sheet, SheetRules

S = TypeVar("S", bound=Sheet)

DECKERS, SYSTEMS = "deckers", "systems"


def becoming(old: str, new: str | None) -> Callable[[str], str | None]:
    wanted = names.key(old)
    return lambda name: new if names.key(name) == wanted else name


class Sheets(Generic[S]):
    """People find these by name, and scenarios and runs by a lasting id.

    Each of these holds the sheets of one game, at first the default one. `of` and `holding` give the others.
    A name is taken for the whole campaign, and so is an id.

    `renamed(old, new)` is called before a name changes, with None for a removal, and may refuse it.
    """

    table: str
    what: str

    def __init__(
        self, db: sqlite3.Connection, settle: Callable[[], None], renamed: Callable[[str, str | None], None]
    ) -> None:
        self.db = db
        self.settle = settle
        self.renamed = renamed
        self.ruleset = DEFAULT_RULESET

    def of(self, ruleset: str) -> Self:
        other = copy.copy(self)
        other.ruleset = ruleset
        return other

    def holding(self, name: str) -> Self:
        """Those of the game that has a sheet of this name."""
        return self.of(self._game_of(name) or names.look_up(name, self._games_by_name(), self.what))

    def numbered(self, number: int) -> Self:
        """Those of the game that has the sheet with this id."""
        return self.of(
            self.db.execute(f"SELECT ruleset FROM {self.table} WHERE id = ?", (number,)).fetchone()[0]
        )

    def games(self) -> list[Self]:
        """One for each game that has any, unless its ruleset has been removed."""
        held = {row[0] for row in self.db.execute(f"SELECT DISTINCT ruleset FROM {self.table}")}
        found = [
            self.of(ruleset) for ruleset in sorted(held, key=lambda each: (each != DEFAULT_RULESET, each))
        ]
        return [each for each in found if each.is_usable]

    def is_taken(self, name: str) -> bool:
        """In any game."""
        return bool(self._game_of(name))

    def _game_of(self, name: str) -> str | None:
        query = f"SELECT ruleset FROM {self.table} WHERE key = ?"
        return next((str(row[0]) for row in self.db.execute(query, (names.key(name),))), None)

    def _games_by_name(self) -> dict[str, str]:
        query = f"SELECT json_extract(sheet, '$.name'), ruleset FROM {self.table} ORDER BY key"
        return dict(self.db.execute(query).fetchall())

    @property
    def is_usable(self) -> bool:
        return bool(campaign_rules.of(self.ruleset).sheets)

    @property
    def rules(self) -> SheetRules:
        return campaign_rules.sheets_of(self.ruleset)

    @property
    def model(self) -> type[Any]:
        raise NotImplementedError

    def check(self, sheet: dict[str, Any], origin: str) -> S:
        checked: S = toml_file.check(self.model, sheet, origin)
        return checked

    def _ids(self) -> dict[str, int]:
        query = f"SELECT json_extract(sheet, '$.name'), id FROM {self.table} WHERE ruleset = ? ORDER BY key"
        return {row[0]: row[1] for row in self.db.execute(query, (self.ruleset,))}

    def names(self) -> list[str]:
        return list(self._ids())

    def find(self, name: str) -> int | None:
        query = f"SELECT id FROM {self.table} WHERE key = ? AND ruleset = ?"
        row = self.db.execute(query, (names.key(name), self.ruleset)).fetchone()
        return int(row[0]) if row else None

    def id(self, name: str) -> int:
        if not (number := self.find(name)) and (other := self._game_of(name)):
            raise Problem(
                f"{name} is a {self.what} of {titles.title(other)}, not of {titles.title(self.ruleset)}"
            )
        return number or names.look_up(name, self._ids(), self.what)

    def uid(self, name: str) -> str:
        return str(
            self.db.execute(f"SELECT uid FROM {self.table} WHERE id = ?", (self.id(name),)).fetchone()[0]
        )

    def name_of(self, uid: str) -> str | None:
        query = f"SELECT json_extract(sheet, '$.name') FROM {self.table} WHERE uid = ?"
        return next((str(row[0]) for row in self.db.execute(query, (uid,))), None)

    def revision(self, name: str) -> str:
        """Differs once anything has changed the sheet: an edit, an order or a run."""
        self.settle()
        return revisions.of(self.uid(name), self._as_edited(name))

    def expect(self, name: str, revision: str | None) -> None:
        """Refuses to go on if the sheet is no longer the one that the user saw."""
        revisions.expect(revision, lambda: self.find(name) and self.revision(name), name)

    def seen(self, name: str, revision: str | None) -> Self:
        """As `holding`, once `expect` has passed."""
        self.of(self._game_of(name) or self.ruleset).expect(name, revision)
        return self.holding(name)

    def _as_edited(self, name: str) -> dict[str, Any]:
        return self.load(self.id(name))

    def written(self, mentioning: str = "") -> Iterator[tuple[int, dict[str, Any]]]:
        """Each sheet's id and the sheet, unchecked. Those that cannot be `mentioning` a name are left out."""
        self.settle()
        query = f"SELECT id, sheet FROM {self.table} WHERE ruleset = ? ORDER BY key"
        rows = self.db.execute(query, (self.ruleset,)).fetchall()
        wanted = (row for row in rows if not mentioning or names.may_hold(row["sheet"], mentioning))
        return ((number, json.loads(text)) for number, text in wanted)

    def load(self, number: int) -> dict[str, Any]:
        row = self.db.execute(f"SELECT sheet FROM {self.table} WHERE id = ?", (number,)).fetchone()
        sheet: dict[str, Any] = json.loads(row[0])
        return sheet

    def store(self, number: int, sheet: dict[str, Any]) -> None:
        query = f"UPDATE {self.table} SET key = ?, sheet = ? WHERE id = ?"
        self.db.execute(query, (names.key(sheet["name"]), json.dumps(sheet), number))

    def get(self, name: str) -> S:
        self.settle()
        return self.check(self.load(self.id(name)), name)

    def all(self) -> list[S]:
        return [self.get(name) for name in self.names()]

    def add(self, sheet: S) -> None:
        self._refuse_a_namesake(sheet.name, None)
        self.save(sheet)

    def save(self, sheet: S, replacing: str | None = None) -> None:
        """Adds it, or overwrites the one of the same name, or of the name that it is `replacing`."""
        with self.db:
            self.settle()  # an edit comes after the runs that have ended
            number = self.id(replacing) if replacing else self.find(sheet.name)
            self._refuse_a_namesake(sheet.name, number)
            if number is None:
                query = f"INSERT INTO {self.table} (key, sheet, ruleset) VALUES (?, ?, ?)"
                self.db.execute(query, (names.key(sheet.name), json.dumps(sheet.written()), self.ruleset))
                Identities(self.db, self.ruleset).adopt(self.table, self.uid(sheet.name), sheet.name)
                return
            self._follow_parts(self.load(number), sheet.written())
            before = self.load(number)["name"]
            if before != sheet.name:
                self.renamed(before, sheet.name)
            self.store(number, sheet.written())
            if before != sheet.name:
                self._follow(before, sheet.name)

    def remove(self, name: str) -> None:
        with self.db:
            self.settle()
            number = self.id(name)
            name = self.load(number)["name"]
            self.renamed(name, None)
            self.db.execute(f"DELETE FROM {self.table} WHERE id = ?", (number,))
            self._follow(name, None)

    def _refuse_a_namesake(self, name: str, number: int | None) -> None:
        if not names.key(name):
            raise Problem(f"'{name}' needs a letter or a digit to be found by")
        if self.find(name) not in (None, number):
            raise Problem(f"the campaign already has a {self.what} named '{name}'")
        if (other := self._game_of(name)) not in (None, self.ruleset):
            game = titles.title(other or "")
            raise Problem(
                f"the campaign already has a {self.what} named '{name}', in {game}; rename one of them"
            )

    def _follow(self, old: str, new: str | None) -> None:
        """Changes the other sheets that mention this one."""

    def _follow_parts(self, before: dict[str, Any], after: dict[str, Any]) -> None:
        """Lets what is remembered of the things on a sheet follow their new names."""


class Deckers(Sheets[Sheet]):
    table, what = DECKERS, "decker"

    @property
    def model(self) -> type[Any]:
        return self.rules.decker_model
