"""Opens a campaign: a folder with its database, and the flash of its virtual decks."""

import contextlib
import functools
import sqlite3
from pathlib import Path
from types import TracebackType
from typing import Self

from jackpoint.base import discovery
from jackpoint.campaign import campaign_file
from jackpoint.campaign.clock import Clock
from jackpoint.campaign.database import Database
from jackpoint.campaign.handouts import Handouts
from jackpoint.campaign.journals import Journals
from jackpoint.campaign.outbox import Outbox
from jackpoint.campaign.purses import Paydata, Purse
from jackpoint.campaign.run_effects import RunEffects
from jackpoint.campaign.scenarios import Scenarios
from jackpoint.campaign.settlement import Settlement
from jackpoint.campaign.sheets import Deckers
from jackpoint.campaign.story_renames import FollowedSystems
from jackpoint.campaign.systems import Systems
from jackpoint.games import titles
from jackpoint.games.scenario import DEFAULT_RULESET

FILE = campaign_file.FILE


class Campaign:
    def __init__(self, folder: Path, db: Database | None = None) -> None:
        """With a `db`, such as a copy in memory, the folder's own file is not opened."""
        self.folder = folder
        self.db = db or campaign_file.open_in(folder)
        self.id, self.name = self.db.execute("SELECT id, name FROM campaign").fetchone()
        self.scenarios = Scenarios(self)
        self.run_effects = RunEffects(self.db)
        self.journals = Journals(self.db, self.run_effects)
        self.outbox = Outbox(self.db)
        self.handouts = Handouts(self.db)
        settle = Settlement(self).settle
        self.clock = Clock(self.db, settle, self.catch_up)
        self.deckers = Deckers(self.db, settle, functools.partial(self.scenarios.follow, "decker"))
        self.systems: Systems = FollowedSystems(
            self.db, settle, functools.partial(self.scenarios.follow, "systems")
        )
        self.nuyen = Purse(self.db, self.deckers, self.clock)
        self.paydata = Paydata(self.db, self.deckers, self.clock)

    @classmethod
    def create(cls, folder: Path, name: str) -> Self:
        with contextlib.closing(campaign_file.blank(name)) as db:
            return cls.copy_of(db, folder)

    @classmethod
    def copy_of(cls, db: sqlite3.Connection, folder: Path) -> Self:
        campaign_file.write_to(db, folder)
        return cls(folder)

    def become(self, db: sqlite3.Connection) -> None:
        """Replace everything with another campaign's contents."""
        campaign_file.overwrite(self.db, db)
        self.id, self.name = self.db.execute("SELECT id, name FROM campaign").fetchone()

    @property
    def edition(self) -> int:
        """Differs after a backup has been restored, by any process."""
        return int(self.db.execute("PRAGMA user_version").fetchone()[0])

    @property
    def ruleset(self) -> str:
        """The game that pages open on, and that commands make sheets for. It may hold others too."""
        (chosen,) = self.db.execute("SELECT ruleset FROM campaign").fetchone()
        return str(chosen) if chosen == DEFAULT_RULESET or chosen in titles.installed() else DEFAULT_RULESET

    def choose_ruleset(self, name: str) -> None:
        with self.db:
            self.db.execute("UPDATE campaign SET ruleset = ?", (titles.named(name),))

    def catch_up(self) -> None:
        """A module of this package that defines `catch_up` is called when time has passed or a run is due."""
        with self.db:
            for module in discovery.modules_with("jackpoint.campaign", "catch_up"):
                module.catch_up(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        self.db.close()
