"""Rewinds, moves, takes over and amends runs. Each makes a new epoch that waits for a deck.

A handover changes nothing until a deck lists the new epoch. So one that is cancelled, refused, or lost with
a restored backup needs no undoing, and one that a deck took is found whatever became of its row here.
"""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from jackpoint.base.errors import Problem
from jackpoint.campaign.decks import Decks
from jackpoint.campaign.journal_rows import Entry, run_of
from jackpoint.campaign.store import Campaign
from jackpoint.games.scenario import Compiled
from jackpoint.table import kept_dice, old_firmware
from jackpoint.table.mirror import Mirror
from jackpoint_deck.store import snapshots
from jackpoint_rules.contract import END, FLAGS

REWIND, AMEND, MOVE, TAKE_OVER = "rewind", "amend", "move", "take over"


@dataclass(frozen=True)
class Handover:
    name: str
    kind: str
    parent: str
    deck: str
    digest: str
    stamp: str
    seen: int | None
    """How long the parent was when the new epoch was made from it. A move has none until it is let go."""
    base: int | None
    segment: str | None
    outcome: str
    reason: str | None


class Handovers:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.db = campaign.db
        self.journals = campaign.journals

    def waiting(self) -> list[Handover]:
        query = "SELECT * FROM handovers WHERE outcome = 'waiting' ORDER BY rowid"
        return [Handover(*row) for row in self.db.execute(query)]

    def get(self, name: str) -> Handover:
        return Handover(*self.db.execute("SELECT * FROM handovers WHERE name = ?", (name,)).fetchone())

    def describe(self, handover: Handover) -> str:
        entry, target = self.journals.get(handover.parent), Decks(self.db).find(handover.deck)
        deck = target.title if target else handover.deck
        if handover.kind == REWIND:
            waiting = f"Rewinding {entry.title} to record {handover.base}: waiting for {deck}"
            if not target:
                return f"{waiting}, which is gone. Withdraw this, and rewind it onto another deck"
            if other := self.playing_on(handover.deck, entry.run):
                return f"{waiting} to finish {other.title}. Or withdraw this, and rewind it onto a free deck"
            return f"{waiting}. If it is lost, withdraw this and choose another" if entry.ended else waiting
        if handover.kind == AMEND:
            return f"Changing the scenario of {entry.title}: waiting for {deck}"
        if handover.kind == MOVE and handover.seen is None:
            return f"Moving {entry.title} to {deck}: waiting for its present deck to let go"
        return f"Moving {entry.title} to {deck}: waiting for that deck to be linked and between runs"

    def playing_on(self, deck: str, besides: str) -> Entry | None:
        """The run that a deck took up last, if that is another run than this, and is unfinished."""
        query = "SELECT name FROM journals WHERE deck = ? ORDER BY rowid DESC LIMIT 1"
        row = self.db.execute(query, (deck,)).fetchone()
        last = self.journals.get(row[0]) if row else None
        return last if last and last.present and not last.ended and last.run != besides else None

    def rewind(self, run: str, record: int, keep_dice: bool = False, deck: str = "") -> Handover:
        """Go back to just after a record, on the deck that has the run or else on `deck`.

        With `keep_dice`, the faces that are undone come up again.
        """
        entry = self.journals.get(run_of(run))
        if not 0 <= record < entry.length:
            have = f"choose from 0 to {entry.length - 1}" if entry.length else "nothing has been played yet"
            raise Problem(f"{entry.title} cannot go back to record {record}: {have}")
        decks = Decks(self.db)
        target = decks.get(deck) if deck else decks.find(entry.deck)
        if not target:
            raise Problem(
                f"The deck that played {entry.title} is gone. Rewind it on the Decks page, onto another deck."
            )
        with self.db:
            faces = kept_dice.after(self.campaign, entry, record) if keep_dice else []
            return self.prepare(self._post(REWIND, entry, target.id), record, faces)

    def amend(self, run: str, compiled: Compiled, edit: Callable[[Any], None]) -> Handover:
        """Carry on with another scenario, in which the sections keep their numbers. `edit` gets the state."""
        entry = self._unfinished(run_of(run))
        with self.db:
            digest = self.campaign.scenarios.keep(compiled).file().digest()
            return self.prepare(self._post(AMEND, entry, entry.deck, digest), edit=edit)

    def move(self, run: str, deck: str) -> Handover:
        """The present deck lets go first, so nothing is lost."""
        entry, target = self._unfinished(run_of(run)), Decks(self.db).get(deck)
        if target.id == entry.deck:
            raise Problem(
                f"{entry.title} is already on {target.title}; if the deck has lost it, take it over"
            )
        return self._post(MOVE, entry, target.id)

    def take_over(self, run: str, deck: str) -> Handover:
        """Go on from what the campaign holds, without the present deck. `run` may name an earlier epoch."""
        entry, target = self._unfinished(run), Decks(self.db).get(deck)
        with self.db:
            self._state(entry, entry.length)
            self.cancel(run)
            return self._post(TAKE_OVER, entry, target.id)

    def cancel(self, run: str) -> bool:
        mine = [handover for handover in self.waiting() if run_of(handover.name) == run_of(run)]
        for handover in mine:
            self._close(handover, "cancelled", None)
        return bool(mine)

    def withdraw(self, run: str) -> None:
        if not self.cancel(run):
            raise Problem(f"nothing is waiting to happen to {self.journals.get(run).title}")

    def refuse(self, handover: Handover, reason: str) -> str:
        text = f"Could not {handover.kind} {self.journals.get(handover.parent).title}. {reason}"
        with self.db:
            self._close(handover, "refused", reason)
            self.journals.notices.post(f"refused {run_of(handover.name)}", text, handover.parent)
        return text

    def prepare(
        self,
        handover: Handover,
        record: int | None = None,
        faces: list[int] | None = None,
        edit: Callable[[Any], None] = lambda state: None,
        untold: bool = False,
    ) -> Handover:
        """Write the new epoch's first segment, from its parent as that now stands, with its kept `faces`.

        If it is `untold`, the deck is not sent the last record's events, whose words it may not know.
        """
        entry = self.journals.get(handover.parent)
        base = entry.length if record is None else record
        mirror = self._state(entry, base)
        edit(mirror.state)
        kept, applied = self.journals.carried(entry.name, base)
        last = self.journals.records(entry.name, base - 1, base)
        events = last[0].events if last else []
        if mirror.state.over or any(event[FLAGS] & END for event in events):
            raise Problem("The run has ended.")
        compiled = self.campaign.scenarios.compiled(handover.digest)
        if mirror.state.storyline and compiled and not compiled.has_story:
            old_firmware.strip_state(mirror.state)
            events = []  # they may have the story's words
        if untold:
            events = []
        origin = [mirror.scenario.campaign, handover.digest, entry.name, base, handover.stamp]
        about = {"origin": origin, "records": base, "kept": kept, "applied": applied}
        faces = self.journals.kept_faces(entry.name, base) if faces is None else faces
        segment = b"".join(snapshots.segment(mirror.state, about | {"faces": faces, "events": events}))
        with self.db:
            query = "UPDATE handovers SET seen = ?, base = ?, segment = ? WHERE name = ?"
            self.db.execute(query, (entry.length, base, segment.decode(), handover.name))
        return self.get(handover.name)

    def _state(self, entry: Entry, record: int) -> Mirror:
        """It is replayed in the epoch that played it, whose scenario may be another."""
        played = entry
        for _ in self.journals.epochs(entry.run):
            if record < played.base:
                played = self.journals.find(played.parent) or played
        mirror = Mirror(self.campaign, played.name, record)
        if not mirror.state:
            raise Problem(
                f"the state of {entry.title} at record {record} is not known; try an earlier record"
            )
        return mirror

    def _unfinished(self, run: str) -> Entry:
        entry = self.journals.get(run)
        if entry.ended:
            raise Problem(f"{entry.title} has ended; rewind it to play on")
        return entry

    def _post(self, kind: str, entry: Entry, deck: str, digest: str = "") -> Handover:
        """The stamp is the time, so that the GM's latest decision wins even after a backup is restored."""
        run = run_of(entry.name)
        for other in self.waiting():
            if run_of(other.name) == run:
                raise Problem(f"{self.describe(other)}. Wait for that, or cancel it")
        query = (
            "SELECT stamp FROM handovers WHERE name LIKE ?1 || '.%'"
            " UNION SELECT stamp FROM journals WHERE run = ?1"
        )
        latest = max(int(row[0].rstrip("+") or "0", 16) for row in self.db.execute(query, (run,)))
        name, stamp = f"{run}.{secrets.token_hex(4)}", f"{max(time.time_ns() // 1000, latest + 1):014x}"
        with self.db:
            query = (
                "INSERT INTO handovers (name, kind, parent, deck, digest, stamp) VALUES (?, ?, ?, ?, ?, ?)"
            )
            self.db.execute(query, (name, kind, entry.name, deck, digest or entry.digest, stamp))
        return self.get(name)

    def _close(self, handover: Handover, outcome: str, reason: str | None) -> None:
        with self.db:
            query = "UPDATE handovers SET outcome = ?, reason = ? WHERE name = ? AND outcome = 'waiting'"
            self.db.execute(query, (outcome, reason, handover.name))
