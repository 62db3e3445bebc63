"""Opens a campaign's file, and brings it up to date with the scripts in `migrations/`.

They run once each, in the order of their names. Never edit or rename one that has been released.
"""

import contextlib
import sqlite3
import time
from collections.abc import Collection, Iterator
from pathlib import Path
from types import TracebackType
from typing import Literal, Self

from jackpoint.base.errors import Problem
from jackpoint.campaign import schema, storage_faults

MIGRATIONS = {script.stem: script for script in sorted((Path(__file__).parent / "migrations").glob("*.sql"))}
_PATIENCE_SECONDS = 5
_CACHE_KB = 16_000  # at most. A rename reads every sheet, and SQLite's usual 2,000 holds only 400 hosts


class Damaged(Problem):
    """The file is not a campaign's, or is no longer whole."""


class Database(sqlite3.Connection):
    """`with db:` may nest. The outermost block is the transaction.

    It takes the write lock at once, so what is read inside it still holds when it writes, although the
    console and several commands may all be at work.
    """

    _depth = 0

    def __enter__(self) -> Self:
        if not self.in_transaction:
            self.execute("BEGIN IMMEDIATE")
        self._depth += 1
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> Literal[False]:
        self._depth -= 1
        return False if self._depth else super().__exit__(kind, error, trace)

    @contextlib.contextmanager
    def trial(self) -> Iterator[None]:
        """Whatever is done inside is taken back, to learn what a change would do."""
        with self:
            self.execute("SAVEPOINT trial")
            try:
                yield
            finally:
                if self.in_transaction:  # a full disk ends the whole transaction by itself
                    self.execute("ROLLBACK TO trial")
                    self.execute("RELEASE trial")


def connect(path: Path | str, migrations: Collection[str] = MIGRATIONS, existing: bool = False) -> Database:
    """An `existing` file must hold a campaign already."""
    if existing and not Path(path).stat().st_size:  # SQLite would delete its log unread
        raise Damaged(f"{path} is empty")
    try:
        with contextlib.ExitStack() as cleanup:
            db = sqlite3.connect(path, _PATIENCE_SECONDS, check_same_thread=False, factory=Database)
            cleanup.callback(db.close)
            db.row_factory = sqlite3.Row
            if existing and not holds_campaign(db):
                raise Damaged(f"{path} holds no campaign")
            _write_ahead(db)
            # FULL, because a deck may delete a record once it has been acknowledged.
            db.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
            db.execute(f"PRAGMA cache_size = -{_CACHE_KB}")
            db.execute("CREATE TABLE IF NOT EXISTS migrations (name TEXT PRIMARY KEY)")
            upgrade(db, path, migrations)
            cleanup.pop_all()
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if storage_faults.is_damage(error):
            raise Damaged(f"{path} is damaged") from error
        explained = storage_faults.explain(error, f"{path} cannot be opened")
        raise Problem(explained or f"{path} cannot be opened as a campaign: {error}") from error
    return db


def in_memory(db: sqlite3.Connection) -> Database:
    """A copy, which the caller closes. `db` must not be in the middle of writing."""
    copy = connect(":memory:", ())
    db.backup(copy)
    return copy


def holds_campaign(db: sqlite3.Connection) -> bool:
    return {"campaign", "migrations"} <= set(schema.tables(db)) and bool(
        db.execute("SELECT 1 FROM campaign").fetchone()
    )


def _write_ahead(db: sqlite3.Connection) -> None:
    """SQLite does not wait for the lock that this takes, as when two processes open a copied backup."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if storage_faults.code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def upgrade(db: sqlite3.Connection, path: Path | str, migrations: Collection[str] = MIGRATIONS) -> None:
    if set(applied(db)) - set(MIGRATIONS):
        raise Problem(f"{path} was written by a newer Jackpoint; upgrade to open it")
    migrate(db, migrations)


def applied(db: sqlite3.Connection) -> list[str]:
    return [row["name"] for row in db.execute("SELECT name FROM migrations ORDER BY name")]


def migrate(db: sqlite3.Connection, migrations: Collection[str] = MIGRATIONS) -> None:
    for name in sorted(set(migrations) - set(applied(db))):
        # The name goes in first, which fails if another process has run the script since it was looked for.
        begin = f"BEGIN IMMEDIATE; INSERT INTO migrations VALUES ('{name}')"
        try:
            db.executescript(f"{begin}; {MIGRATIONS[name].read_text('utf-8')}; COMMIT;")
        except sqlite3.Error:
            db.rollback()
            if name not in applied(db):
                raise
