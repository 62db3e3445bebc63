"""Sends a deck what the campaign has waiting: its name, a release, a handover, a command, a scenario.

All but the scenario is read from the database each time, so a lost connection or a restart loses none of it,
and another process can add to it. One thing is asked at a time.
"""

from collections.abc import Callable
from typing import Any

from jackpoint.base.errors import Problem
from jackpoint.campaign.decks import Decks
from jackpoint.campaign.journal_rows import Entry
from jackpoint.campaign.store import Campaign
from jackpoint.games.scenario import Compiled
from jackpoint.table import handovers, old_firmware, old_handovers
from jackpoint.table.follower import Follower
from jackpoint.table.handovers import Handover, Handovers
from jackpoint.table.stale_news import StaleNews
from jackpoint.table.wire import Wire, digest, told
from jackpoint_deck import words
from jackpoint_link import messages
from jackpoint_rules.contract import GM, PEER

_PAUSE_MS = 3000  # after a refusal that time may cure
_NEWS = {handovers.REWIND: words.REWOUND, handovers.AMEND: 0}
_PASSING = (words.TRY_AGAIN, words.NOT_SAVED, words.ONLY_EXIT, words.DAMAGED_IN_TRANSIT)


class PendingRequests:
    def __init__(self, campaign: Campaign, wire: Wire, follower: Follower) -> None:
        self.campaign = campaign
        self.wire = wire
        self.follower = follower
        self.decks, self.handovers = Decks(campaign.db), Handovers(campaign)
        self._stale_news = StaleNews(self.handovers)
        self.wanted: Compiled | None = None
        self.begin()

    def begin(self) -> None:
        self.busy = False
        self.pause_ms = 0
        self._done: set[object] = set()  # asked for in this connection, and not to be asked for twice
        self._doubted: set[str] = set()  # handovers for which the deck's own copy of the scenario will not do

    def attend(self) -> None:
        if self.busy or self.pause_ms:
            return
        about = self.wire.about
        playing = about["playing"]
        self._settings(about)
        # Not before the deck's records are in: they show which commands it has applied already.
        caught_up = not self.follower.is_ours(playing) or self.follower.holds(playing)
        if not self.busy and caught_up and not about["safe"]:
            self._runs(about["deck"], playing)
        if not self.busy and self.wanted:
            self._stage(self.wanted)

    def _ask(
        self, what: int, arguments: list[Any], refused: Callable[[list[Any]], None], name: str = ""
    ) -> None:
        def then(refusal: list[Any] | None) -> None:
            self.busy = False
            if refusal and refusal[0] in _PASSING:
                self.follower.notice, self.pause_ms = f"The deck says: {told(refusal)}", _PAUSE_MS
                self._done.clear()
            if refusal:
                refused(refusal)
                return
            # Other decks' news is owed until its record is in, since damage on the deck may yet lose that.
            if what == messages.COMMAND and arguments[1][0] == GM:
                self.campaign.outbox.applied(arguments[0], name)
            if self.follower.notice.startswith("The deck "):
                self.follower.notice = ""

        self.busy = True
        self.wire.ask(what, arguments, then, name)

    def _once(self, what: int, *arguments: Any, key: object = None) -> None:
        if not self.busy and (what, arguments, key) not in self._done:
            self._done = {done for done in self._done if not (isinstance(done, tuple) and done[0] == what)}
            self._done.add((what, arguments, key))
            self._ask(what, list(arguments), lambda refusal: None)

    def _settings(self, about: dict[str, Any]) -> None:
        known = self.decks.find(about["deck"])
        if about["crash"]:
            self._once(messages.CLEAR_CRASH, key=about["crash"])
        if known and known.renaming:
            self._once(messages.RENAME, known.name)
        if known and known.revoked and about["wifi"] == words.UNPAIRED:
            self.decks.forget_key(known.id, confirmed=True)
        elif known and known.revoked:
            self._once(messages.UNPAIR, key=known.key)

    def _runs(self, deck: str, playing: str) -> None:
        entry = self.campaign.journals.find(playing) if self.follower.is_ours(playing) else None
        self.follower.notice = old_handovers.screen(self.handovers, self.wire.about) or self.follower.notice
        if old_firmware.is_old(self.wire.about):
            self.follower.notice = old_handovers.suit(self.handovers, deck) or self.follower.notice
        waiting = self.handovers.waiting()
        for handover in waiting:
            unprepared = handover.kind == handovers.MOVE and handover.seen is None
            if unprepared and handover.parent != playing and self._has_no_more_of(handover.parent, deck):
                self._prepared(handover)
        # A take-over by another deck is one-sided: until it happens, this one plays on.
        leaving = [
            handover
            for handover in waiting
            if handover.parent == playing and (handover.kind != handovers.TAKE_OVER or handover.deck == deck)
        ]
        for handover in waiting:
            free = self.wire.about["free"] or handover.parent == playing
            if handover.deck == deck and free and not self.busy and handover.name not in self._done:
                self._hand_over(handover, playing)
        if entry and (not entry.present or any(handover.kind == handovers.MOVE for handover in leaving)):
            self._once(messages.RELEASE, playing)
        elif entry and not leaving and not self.busy:
            self._command(entry)

    def _has_no_more_of(self, epoch: str, deck: str) -> bool:
        """The campaign holds all that this deck has of it, which is nothing if the deck has been erased."""
        if epoch in self.follower.listed:
            return self.follower.holds(epoch)
        return self.campaign.journals.get(epoch).deck == deck

    def _prepared(self, handover: Handover) -> Handover | None:
        try:
            return self.handovers.prepare(handover)
        except Problem as problem:
            self.follower.notice = self.handovers.refuse(handover, str(problem))
            return None

    def _hand_over(self, waiting: Handover, playing: str) -> None:
        parent = self.campaign.journals.get(waiting.parent)
        stale = waiting.kind == handovers.TAKE_OVER and waiting.seen != parent.length
        handover = self._prepared(waiting) if stale else waiting
        if not handover or not handover.segment or handover.name in self.follower.listed:
            return
        if handover.seen != parent.length or not (parent.present or handover.kind == handovers.TAKE_OVER):
            self.follower.notice = self.handovers.refuse(handover, told([words.PLAYED_ON]))
            return
        if handover.deck != parent.deck:
            try:
                handover = old_handovers.under_its_rules(self.handovers, handover, self.wire.about["rules"])
            except Problem as problem:
                self.follower.notice = old_handovers.refuse(self.handovers, handover, str(problem))
                return
        assert handover.segment
        in_place = playing == parent.name
        if not in_place or handover.digest != parent.digest or handover.name in self._doubted:
            compiled = self.campaign.scenarios.compiled(handover.digest)
            assert compiled
            self.wire.ask(messages.KEEP_FILE, [self.wire.send_file(compiled.data), False])

        def refused(refusal: list[Any]) -> None:
            """If the player has played on, the records will say so."""
            if refusal[0] == words.SET_ASIDE:
                self.follower.notice = self.handovers.refuse(handover, told(refusal))
            self._done.discard(handover.name)
            self._doubted.add(handover.name)
            self.pause_ms = 0 if in_place and refusal[0] == words.PLAYED_ON else _PAUSE_MS

        self._done.add(handover.name)
        expected = [playing, handover.seen] if in_place else ["", 0]
        epoch = [
            handover.name,
            handover.base,
            handover.digest,
            *expected,
            _NEWS.get(handover.kind, words.HANDED),
        ]
        self._ask(messages.BEGIN_EPOCH, [self.wire.send_file(handover.segment.encode()), *epoch], refused)

    def _command(self, run: Entry) -> None:
        """One at a time, since the deck remembers only the last few ids."""
        outbox, playing = self.campaign.outbox, run.name
        waiting = outbox.waiting(playing)
        if not waiting or (playing, waiting[0][0]) in self._done:
            return
        if not (first := self._stale_news.next_command(run)):
            return
        command_id, command = first
        if command[0] == PEER and not self._stale_news.may_send(run, *first, self.wire.about["rules"]):
            return

        def refused(refusal: list[Any]) -> None:
            mirror = self.follower.mirror
            if refusal[0] not in _PASSING:
                reason = mirror.text.render(refusal) if mirror else told(refusal)
                outbox.refused(playing, command_id, reason)
                if command[0] == GM:
                    self.follower.notice = f"The deck refused: {reason}"

        self._done.add((playing, command_id))
        self._ask(messages.COMMAND, [playing, command], refused, command_id)

    def _stage(self, compiled: Compiled) -> None:
        if refusal := old_firmware.lacks_rules(self.wire.about, compiled):
            self.wanted, self.follower.notice = None, refusal
            return
        if old_firmware.is_old(self.wire.about) and compiled.has_story:
            self.wanted = compiled = old_firmware.without_story(self.campaign, compiled)
            self._done.discard(digest(compiled.data))
        wanted = digest(compiled.data)
        if self.wire.about["staged"] == wanted:
            self.wanted = None
            self._done.discard(wanted)
        elif wanted not in self._done:
            self._done.add(wanted)
            self._ask(messages.KEEP_FILE, [self.wire.send_file(compiled.data), True], lambda refusal: None)

    def stage(self, compiled: Compiled) -> None:
        self.wanted = compiled
        self._done.discard(digest(compiled.data))
