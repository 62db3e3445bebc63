"""A virtual deck at the table, whose player is after paydata and remembers all that the deck has shown."""

import json
from types import SimpleNamespace

from jackpoint.table.place import Place
from jackpoint.table.seat import Seat
from jackpoint.virtual.deck import VirtualDeck
from jackpoint_rules import sr3
from jackpoint_rules.contract import DO, OPEN, PLAYER
from jackpoint_rules.sr3.words import ops
from tests.support.wanderer import every_menu, random_command

_WANTED = (ops.DOWNLOAD, ops.LOCATE_FILE, ops.LOGON_HOST)
_START = (1,)


class Prop:
    def __init__(self, campaign, number, seed, seen):
        """`seen` gets the events of each result, by its epoch and number."""
        self.number, self.seed, self.seen = number, seed, seen
        self.flash = campaign.folder / f"decks/virtual-{number}"
        self.plug_in(campaign)

    def plug_in(self, campaign):
        """As when the companion starts. Each start has other dice, or a run's id would come twice."""
        self.seed += 1000
        self.device, self.seat = VirtualDeck(self.flash, self.seed), Seat(campaign)
        self.place = Place(self.number, self.device, self.seat)
        self.device.deck.extras.append(SimpleNamespace(tick=lambda elapsed: None, told=self._told))

    def _told(self, events):
        self.seen[self.game.journal.name, self.game.records] = json.loads(json.dumps(events))

    @property
    def game(self):
        return self.device.deck.store.game

    @property
    def live(self):
        return bool(self.game and not self.game.state.over)

    def step(self):
        self.device.deck.tick(40)
        self.device.run(10)
        self.seat.feed(self.device.transfer(self.seat.poll(50)))

    @property
    def in_step(self):
        seat, sync, campaign = self.seat, self.device.deck.sync, self.seat.campaign
        if not (seat.wire.ready and sync.channel.up and seat.channel.salt == sync.channel.salt):
            return False
        if sync.outbox or sync.channel.unacked or seat.channel.unacked or seat.wanted or seat.pending:
            return False
        entry = self.game and campaign.journals.find(self.game.journal.name)
        return not self.game or (
            entry and entry.length == self.game.records and not campaign.outbox.waiting(entry.name)
        )

    def choose(self, path):
        self.device.deck.navigator.pending = tuple(path)
        self.device.run(10)

    def start(self):
        self.choose(_START)

    def play(self, chance, leaving=False):
        rules, state = self.game.rules, self.game.state
        command = None if leaving or state.agenda or chance.random() < 0.25 else self._wanted(chance)
        command = command or random_command(rules, state, chance, leaving=leaving)
        if command := command or random_command(rules, state, chance, evenly=True):
            self.choose(command[1:])

    def _wanted(self, chance):
        if self.game.rules is not sr3:
            steps = [
                path for _, _, kind, path in self.game.rules.shortcuts(self.game.state, True) if kind == DO
            ]
            return [PLAYER, *steps[0]] if steps else None
        rows = [row for _, rows, _ in every_menu(sr3, self.game.state).values() for row in rows]
        for verb in _WANTED:
            if offered := [row for row in rows if row[0] in (DO, OPEN) and row[3][0] == verb]:
                kind, _, _, path = chance.choice(offered)
                return [PLAYER, *path, *[0] * (kind == OPEN)]
        return None
