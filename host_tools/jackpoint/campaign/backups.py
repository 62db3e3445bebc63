"""Makes and restores copies of a campaign's database, safely even while a console is serving it."""

import contextlib
import itertools
import secrets
import sqlite3
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from jackpoint.base.errors import Problem
from jackpoint.campaign import database
from jackpoint.campaign.store import FILE, Campaign

FOLDER = "backups"
_SUFFIX = ".sqlite"
# Who is let in is not rolled back: that would bring revoked keys back to life, and lose new ones.
_KEPT = ("decks", "access")


@dataclass(frozen=True)
class Backup:
    name: str
    made: str
    kilobytes: int


def listed(campaign: Campaign) -> list[Backup]:
    """Those in the campaign's own folder, latest first."""
    found = [(path.stat(), path.name) for path in (campaign.folder / FOLDER).glob(f"*{_SUFFIX}")]
    return [
        Backup(name, f"{datetime.fromtimestamp(stat.st_mtime):%Y-%m-%d %H:%M}", stat.st_size // 1024)
        for stat, name in sorted(found, key=lambda each: each[0].st_mtime_ns, reverse=True)
    ]


def make(campaign: Campaign, path: Path | None = None, label: str = "") -> Path:
    """The file appears whole or not at all, and never in place of another."""
    if not path or path.is_dir():
        folder, stem = path or campaign.folder / FOLDER, f"{datetime.now():%Y-%m-%d-%H%M%S}{label}"
        folder.mkdir(exist_ok=True)
        names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
        path = next(free for name in names if not (free := folder / f"{name}{_SUFFIX}").exists())
    if path.exists():
        raise Problem(f"{path} already exists; choose another name")
    draft = path.with_name(f"{path.name}.part")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(0o600)  # it holds the decks' keys
        campaign.db.execute("VACUUM INTO ?", (str(draft),))
    except (OSError, sqlite3.Error) as error:
        draft.unlink(missing_ok=True)
        raise Problem(f"cannot write {path}: {getattr(error, 'strerror', error)}") from error
    draft.rename(path)
    return path


def _load(path: Path) -> database.Database:
    """Checked, and brought up to date, in memory."""
    if not path.is_file():
        raise Problem(f"there is no backup {path}")
    db = database.connect(":memory:", ())
    try:
        with contextlib.closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as file:
            file.backup(db)
        if db.execute("PRAGMA quick_check").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("it is damaged")
        db.execute("SELECT id FROM campaign")
        database.upgrade(db, path)
    except sqlite3.Error as error:
        raise Problem(f"{path} is not a campaign's backup: {error}") from error
    return db


def restore(campaign: Campaign, path: Path) -> Path:
    """Gives the backup that it first made of the campaign as it stood."""
    with contextlib.closing(_load(path)) as db:
        identity, name = db.execute("SELECT id, name FROM campaign").fetchone()
        if identity != campaign.id:
            raise Problem(f"{path} is a backup of another campaign, {name}; restore it to an empty folder")
        safety = make(campaign, label="-before-restore")
        roll_back(campaign, db)
    return safety


def roll_back(campaign: Campaign, db: sqlite3.Connection) -> None:
    """`db` is an earlier copy of this campaign, and is changed. Every seat then starts its sync again."""
    with db:
        # A deck may have taken one since, and finished with it. An epoch must never be begun twice.
        db.execute("UPDATE handovers SET outcome = 'cancelled' WHERE outcome = 'waiting'")
        for (table,) in db.execute("SELECT name FROM sqlite_master WHERE name IN (?, ?)", _KEPT).fetchall():
            db.execute(f"DELETE FROM {table}")
            for row in campaign.db.execute(f"SELECT * FROM {table}"):
                db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", tuple(row))
    db.execute(f"PRAGMA user_version = {secrets.randbits(31)}")
    campaign.become(db)


def restore_to(folder: Path, path: Path) -> Path | None:
    """As `restore`, but the folder may be empty, or hold a campaign that cannot be opened, which is kept."""
    with contextlib.closing(_load(path)) as db:
        damaged = None
        if (folder / FILE).exists():
            if _is_sound(folder):
                with Campaign(folder) as campaign:
                    return restore(campaign, path)
            damaged = folder / f"damaged-{datetime.now():%Y-%m-%d-%H%M%S}{_SUFFIX}"
            for part in folder.glob(f"{FILE}*"):
                part.rename(damaged.with_name(damaged.name + part.name.removeprefix(FILE)))
        Campaign.copy_of(db, folder).db.close()
    return damaged


def _is_sound(folder: Path) -> bool:
    with contextlib.closing(sqlite3.connect(folder / FILE)) as db:
        try:
            whole = db.execute("PRAGMA quick_check").fetchone()[0] == "ok"
            return whole and bool(
                db.execute("SELECT 1 FROM sqlite_master WHERE name = 'campaign'").fetchone()
            )
        except sqlite3.OperationalError as error:  # busy or forbidden, which is no sign of damage
            raise Problem(f"{folder / FILE} cannot be opened: {error}") from error
        except sqlite3.DatabaseError:
            return False
