"""One random evening: play and faults in any order, then calm, and then the verdict."""

import collections
import contextlib
import json

from jackpoint.base.errors import Problem
from jackpoint.campaign import backups
from jackpoint.table.handovers import Handovers
from jackpoint_rules.contract import EXIT, GM
from tests.support.faults import tally, verdict
from tests.support.faults.disk import Disk
from tests.support.faults.world import Killed, World, copy

_HAPPENINGS = 40
# A schedule leaves out each of these with a chance of a third, so that the rest meet more often.
_FAULTS = {
    "command": 5,
    "weather": 3,
    "stall": 2,
    "freeze": 1,
    "replug": 4,
    "switch": 1,
    "foreign": 1,
    "reboot": 1,
    "cut_power": 3,
    "restart": 1,
    "kill": 3,
    "rewind": 3,
    "move": 2,
    "take_over": 1,
    "cancel": 0.3,
    "accept": 1,
    "back_up": 1.5,
    "restore": 1.5,
    "fill": 2,
    "erase": 0.3,
    "damage": 0.5,
}


class Schedule:
    def __init__(self, seed):
        self.world = World(seed, self._saw)
        self.chance = self.world.chance
        self.seen = {}
        """Every result that a player has seen, by its epoch and number: the deck, and the events."""
        self.destroyed = set()
        """Results whose only copy was on a deck that was then erased or damaged."""
        self.rolled_back = set()
        """Results that a restore took out of the campaign. The backup that it makes first has them."""
        self.gifts, self.backup, self.happened = {}, None, collections.Counter()

    def _saw(self, prop, epoch, number, events):
        fresh = (epoch, number) not in self.seen or (epoch, number) in self.destroyed
        verdict.require(fresh, f"lost: record {number} of {epoch} was rolled twice")
        self.seen[epoch, number] = prop, json.loads(json.dumps(events))

    def run(self):
        """Raises `verdict.Broken` if a promise is. Gives counts of what happened."""
        with self.world as world:
            for prop in world.props:
                world.plug(prop.usb, world.ours)
                prop.usb.seat.stage(tally.compiled("ours"))
            self._wait(8, 20)
            weights = {name: weight for name, weight in _FAULTS.items() if self.chance.random() > 1 / 3}
            for name in self.chance.choices([*weights, "play"], [*weights.values(), 14], k=_HAPPENINGS):
                try:
                    with contextlib.suppress(Problem):
                        getattr(self, name)(self.chance.choice(world.props))
                        self.happened[name] += 1
                except Killed:
                    world.restart_companion()
                self._wait(self.chance.choice((0, 1, 2, 4, 8, 16)), self.chance.choice((20, 20, 100, 450)))
            self._calm()
            self.happened += verdict.tally_up(self)
        return self.happened

    def _wait(self, steps, elapsed):
        for _ in range(steps):
            self.world.step(elapsed)

    def _settle(self):
        for _ in range(150):
            self._wait(4, 100)
            if not (why := verdict.unsettled(self.world)):
                return
        raise verdict.Broken(f"wedged: {why}")

    def _calm(self):
        """The faults stop, and each player finishes whatever run they hold or are handed."""
        world = self.world
        world.ours.db.fuse = None
        for prop in world.props:
            prop.disk.fuse = prop.disk.limit = None
            prop.frozen = False
            for line in prop.lines:
                line.noise, line.stalled = 0, False
                if line.seat and line.seat.campaign is world.foreign:
                    line.seat = None
            if not (prop.usb.seat or prop.wifi.seat):
                world.plug(self.chance.choice(prop.lines), world.ours)
            prop.run(0)
        for _ in range(20):
            self._settle()
            verdict.check_states(self)
            if not any(prop.live for prop in world.props):
                return
            for prop in world.props:
                if prop.live:
                    prop.choose(EXIT, 0)
        raise verdict.Broken("wedged: runs keep coming back")

    def _some_run(self):
        entries = self.world.ours.journals.latest(3)
        if not entries:
            raise Problem("no run yet")
        return self.chance.choice(entries)

    def play(self, prop):
        for _ in range(self.chance.randint(1, 6)):
            if prop.live:
                prop.choose(EXIT if self.chance.random() < 0.06 else tally.ROLL, 0)
            else:
                prop.choose(int(self.chance.random() < 0.85))

    def command(self, prop):
        entry = self._some_run()
        for _ in range(0 if entry.ended else self.chance.choice((1, 1, 2, 10))):
            gift = len(self.gifts) + 1
            self.gifts[gift] = None
            self.gifts[gift] = self.world.ours.outbox.post(entry.name, [GM, gift])

    def weather(self, prop):
        self.chance.choice(prop.lines).noise = self.chance.choice((0, 0.02, 0.1, 0.3))

    def stall(self, prop):
        self.chance.choice(prop.lines).stalled = self.chance.random() < 0.5

    def freeze(self, prop):
        prop.frozen = True
        self._wait(self.chance.randint(1, 12), 500)
        prop.frozen = False

    def replug(self, prop):
        line = self.chance.choice(prop.lines)
        self.world.plug(line, self.chance.choice((None, self.world.ours, self.world.ours)))
        if line.seat and self.chance.random() < 0.3:
            line.seat.stage(tally.compiled("ours"))

    def switch(self, prop):
        """A seat goes from USB to Wi-Fi or back, in the middle of its connection."""
        prop.usb.seat, prop.wifi.seat = prop.wifi.seat, prop.usb.seat

    def foreign(self, prop):
        self.world.plug(prop.usb, self.world.foreign)
        if self.chance.random() < 0.3:
            prop.usb.seat.stage(tally.compiled("foreign"))

    def reboot(self, prop):
        prop.boot()

    def cut_power(self, prop):
        prop.disk.fuse = self.chance.randrange(self.chance.choice((3, 20)))

    def restart(self, prop):
        self.world.restart_companion()

    def kill(self, prop):
        self.world.ours.db.fuse = self.chance.randrange(12)

    def rewind(self, prop):
        entry = self._some_run()
        back = self.chance.randint(max(0, entry.length - 8), max(0, entry.length - 1))
        Handovers(self.world.ours).rewind(entry.name, back, self.chance.random() < 0.5)

    def move(self, prop):
        Handovers(self.world.ours).move(self._some_run().name, prop.name)

    def take_over(self, prop):
        Handovers(self.world.ours).take_over(self._some_run().name, prop.name)

    def cancel(self, prop):
        Handovers(self.world.ours).cancel(self._some_run().name)

    def accept(self, prop):
        self.world.ours.journals.accept(self._some_run().name)

    def back_up(self, prop):
        self.backup = copy(self.world.ours.db)

    def restore(self, prop):
        if not self.backup:
            self.back_up(prop)
            raise Problem("no backup yet")
        self.rolled_back |= set(verdict.stored(self.world.ours))
        backups.roll_back(self.world.ours, copy(self.backup))

    def fill(self, prop):
        prop.disk.limit = None if prop.disk.limit else prop.disk.used() + self.chance.randrange(400)
        self.play(prop)

    def erase(self, prop):
        self.destroyed |= {key for key, (owner, _) in self.seen.items() if owner is prop}
        prop.disk = self.world.filesystem.disks[prop.name] = Disk()
        prop.boot()

    def damage(self, prop):
        """One byte of any file goes bad, as the deck finds when it next reads it."""
        files = prop.disk.files
        path = self.chance.choice([path for path in sorted(files) if files[path]] or [None])
        if path:
            at = self.chance.randrange(len(files[path]))
            files[path] = files[path][:at] + bytes([files[path][at] ^ 0x10]) + files[path][at + 1 :]
            self.destroyed |= {key for key in self.seen if key[0] in path}
            prop.boot()
