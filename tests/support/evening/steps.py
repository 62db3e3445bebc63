"""One random evening with the whole companion. The promises are checked after every step."""

import collections
import contextlib
import copy
import itertools
import random
from dataclasses import dataclass, field
from unittest import mock

from jackpoint.base.errors import Problem
from jackpoint.campaign import archive, backups, consequences, replacement
from jackpoint.campaign.memory_lists import MemoryLists
from jackpoint.campaign.store import Campaign
from jackpoint.campaign.workshop import Workshop
from jackpoint.games.sr3.workshop import form_index
from jackpoint.games.sr3.workshop.working import Working, dice_from
from jackpoint.table import interventions
from jackpoint_rules.contract import GM
from tests.support.evening import memory, other_game, promises, sheets
from tests.support.evening.props import Prop
from tests.support.every_game import KIT_GAMES
from tests.support.preparing import change
from tests.support.wanderer import random_command

_WEIGHTS = {
    **{"prepare": 3, "rename": 7, "remove": 1.5, "reload": 1, "send": 3},
    **{"play": 10, "finish": 5, "intervene": 2, "undo": 4, "restart": 1},
    **{"order": 5, "undo_order": 1.5, "wait": 2, "forget": 1.5},
    **{"play_another_game": 4, "rename_in_another_game": 1.5},
    **{"back_up": 1.5, "restore": 1.5, "export": 1, "import_": 1},
}
_PATIENCE = 600


@dataclass
class Books:
    """What the campaign should hold, worked out apart from it. Sheets are given by their marks."""

    clock: int = 0
    orders: dict[int, list[int]] = field(default_factory=dict)
    """The nuyen of each order that a decker has given."""
    hosts: set[int] = field(default_factory=set)
    jobs: dict[str, tuple[int, list[int]]] = field(default_factory=dict)
    """The decker and the hosts of each scenario."""


class Evening:
    def __init__(self, seed, folder):
        self.chance, self.seed, self.folder = random.Random(seed), seed, folder
        self.books, self.marks = Books(), itertools.count(1)
        self.other_game = KIT_GAMES[seed % len(KIT_GAMES)]
        self.seen = {}
        self.sent = {}
        """By digest: the decker's mark, and each host's by the name that it was sent under."""
        self.recalled = {}
        """By digest: the files that the decker knew of from earlier runs."""
        self.forgotten = set()
        self.announced = set()
        """Results whose loss the GM was told of."""
        self.backup = self.exported = None
        self.happened = collections.Counter()

    def run(self, steps):
        ids = random.Random(self.seed)
        with mock.patch("secrets.token_hex", lambda size: ids.randbytes(size).hex()):
            self._open(Campaign.create(self.folder, "Evening"))
            other_game.prepare(self.campaign, self.other_game)
            self.props = [Prop(self.campaign, number, self.seed * 2 + number, self.seen) for number in (1, 2)]
            opening = ["prepare", "prepare", "back_up", "send", "export", "send"]
            try:
                for name in opening + self.chance.choices(list(_WEIGHTS), list(_WEIGHTS.values()), k=steps):
                    with contextlib.suppress(Problem):
                        getattr(self, name)()
                        self.happened[name] += 1
                    self._calm()
                    promises.check(self)
                self.happened["hauls"] = self.campaign.db.execute("SELECT count(*) FROM paydata").fetchone()[
                    0
                ]
            finally:
                self.campaign.db.close()
        return self.happened

    def _open(self, campaign):
        self.campaign = campaign
        campaign.db.execute("PRAGMA synchronous = OFF")

    def _calm(self):
        quiet = 0
        for _ in range(_PATIENCE):
            for prop in self.props:
                prop.step()
            quiet = quiet + 1 if all(prop.in_step for prop in self.props) else 0
            if quiet == 3:
                return
        raise AssertionError("the decks never caught up")

    def _one_of(self, things):
        if not things:
            raise Problem("there is none")
        return self.chance.choice(list(things))

    def _some_sheet(self):
        kept = self.chance.choice((self.campaign.deckers, self.campaign.systems))
        return kept, self._one_of(kept.all())

    def _free_name(self, kept, spare=0):
        known = sheets.DECKERS if kept.what == "decker" else sheets.HOSTS
        free = [name for name in known if not kept.find(name)]
        return self._one_of(free if len(free) > spare else [])

    def prepare(self):
        campaign, chance = self.campaign, self.chance
        with contextlib.suppress(Problem):
            campaign.deckers.add(
                sheets.decker(self._free_name(campaign.deckers, 1), mark := next(self.marks))
            )
            self.books.orders[mark] = []
        with contextlib.suppress(Problem):
            host = sheets.host(self._free_name(campaign.systems, 1), mark := next(self.marks))
            campaign.systems.bring([host], under=next(iter(campaign.systems.names()), None))
            self.books.hosts.add(mark)
        decker, hosts = self._one_of(campaign.deckers.all()), campaign.systems.all()[-2:]
        way_in = {"kind": "console", "system": self._one_of(hosts).name}
        job = {"name": chance.choice(sheets.JOBS), "decker": decker.name, "jackpoint": way_in}
        campaign.scenarios.save(
            job | {"systems": [each.name for each in hosts]}, campaign.scenarios.find(job["name"])
        )
        self.books.jobs[job["name"]] = sheets.mark_of(decker), list(map(sheets.mark_of, hosts))

    def rename(self):
        if self.chance.random() < 0.2:
            scenarios, old, new = (
                self.campaign.scenarios,
                self._one_of(self.books.jobs),
                self._one_of(sheets.JOBS),
            )
            scenarios.save(scenarios.data(old) | {"name": new}, old)
            self.books.jobs[new] = self.books.jobs.pop(old)
            return
        kept, sheet = self._some_sheet()
        change(kept, sheet.name, name=self._free_name(kept))

    def remove(self):
        kept, sheet = self._some_sheet()
        mark = sheets.mark_of(sheet)
        for job, (decker, hosts) in list(self.books.jobs.items()):
            if mark in (decker, *hosts):
                self.campaign.scenarios.remove(job)
                del self.books.jobs[job]
        told = " ".join(consequences.of(self.campaign, lambda: kept.remove(sheet.name)))
        nuyen = sum(self.books.orders.pop(mark, ()))
        assert not nuyen or f"{nuyen:,}¥" in told, "money went without a word"
        kept.remove(sheet.name)
        self.books.hosts.discard(mark)

    def reload(self):
        scenarios = self.campaign.scenarios
        scenarios.add(scenarios.standalone(self._one_of(self.books.jobs)), "download")

    def send(self):
        job, prop = (
            self._one_of(self.books.jobs),
            min(self.props, key=lambda each: (each.live, bool(each.game))),
        )
        (decker, hosts), present = self.books.jobs[job], sheets.by_mark(self.campaign.systems)
        compiled = self.campaign.scenarios.compile(job)
        self.sent[compiled.file().digest()] = decker, {present[mark].name: mark for mark in hosts}
        known = {name for *by, name in memory.listed(self.campaign) if by[0] == decker and by[1] in hosts}
        assert memory.known_at_the_start(compiled, hosts) == known
        assert not self.campaign.scenarios.sent(compiled.file().digest()).outdated
        self.recalled[compiled.file().digest()] = known
        self.happened["recalled"] += len(known)
        prop.seat.stage(compiled)
        self._calm()
        if not prop.live:
            prop.start()

    def play(self):
        prop = self.chance.choice(self.props)
        if not prop.live:
            self.send()
        for _ in range(self.chance.randint(4, 12)):
            if prop.live:
                prop.play(self.chance)

    def play_another_game(self):
        """Its runs are then played on, undone and restored by the same steps as any other."""
        prop, compiled = self.chance.choice(self.props), self.campaign.scenarios.compile(other_game.JOB)
        digest = compiled.file().digest()
        self.sent[digest], self.recalled[digest] = (None, {}), set()
        prop.seat.stage(compiled)
        self._calm()
        for _ in range(20):
            if prop.live:
                prop.play(self.chance, leaving=True)
        self._calm()
        prop.start()
        for _ in range(self.chance.randint(2, 10)):
            if prop.live:
                prop.play(self.chance)

    def rename_in_another_game(self):
        other_game.rename(self.campaign, self.other_game, self.chance)

    def finish(self):
        prop = self._one_of([prop for prop in self.props if prop.live])
        for _ in range(20):
            if prop.live:
                prop.play(self.chance, leaving=True)

    def intervene(self):
        prop = self._one_of([prop for prop in self.props if prop.live])
        if command := random_command(prop.game.rules, prop.game.state, self.chance, GM, evenly=True):
            prop.seat.command(interventions.checked(prop.seat, command[1:]))

    def undo(self):
        seat = self.chance.choice(self.props).seat
        for _ in range(self.chance.choice((1, 1, 2, 9))):
            seat.rewind(
                interventions.last_action(interventions.playing(seat.run)) - 1, self.chance.random() < 0.5
            )
            self._calm()

    def restart(self):
        self.campaign.db.close()
        self._open(Campaign(self.folder))
        for prop in self.props:
            prop.plug_in(self.campaign)

    def order(self):
        decker, amount = self._one_of(self.campaign.deckers.all()), self.chance.randint(1, 900)
        form, values = "credit", {"amount": amount, "reason": "Savings"}
        if self.chance.random() < 0.6:
            host = self._one_of(self.campaign.systems.names())
            form, values, amount = "buy-account", {"system": host, "price": amount, "days": 2}, -amount
        order = form_index.forms()[form].filled(values)
        Workshop(self.campaign, decker.name).give(order, Working(dice_from(1)), allow=True)
        self.books.orders[sheets.mark_of(decker)].append(amount)

    def undo_order(self):
        decker = self._one_of(self.campaign.deckers.all())
        Workshop(self.campaign, decker.name).undo()
        self.books.orders[sheets.mark_of(decker)].pop()

    def forget(self):
        file, number = self._one_of(memory.listed(self.campaign).items())
        MemoryLists(self.campaign).forget_items([number])
        assert file not in memory.listed(self.campaign)
        self.forgotten.add(file)

    def wait(self):
        self.campaign.clock.advance(minutes := self.chance.choice((5, 60, 1500)))
        self.books.clock += minutes

    def back_up(self):
        self.backup = backups.make(self.campaign), copy.deepcopy(self.books)

    def export(self):
        self.exported = archive.export(self.campaign.db), copy.deepcopy(self.books)

    def restore(self):
        path, books = self._one_of([self.backup] if self.backup else [])
        losses = backups.losses(self.campaign, path)
        self._go_back(losses, books, lambda choice: backups.restore(self.campaign, path, choice))

    def import_(self):
        source, books = self._one_of([self.exported] if self.exported else [])
        with contextlib.closing(archive.load(source, "export")) as db:
            losses = replacement.foresee(self.campaign, db)
            self._go_back(losses, books, lambda choice: archive.swap_in(db, self.campaign, choice))

    def _go_back(self, losses, books, replace):
        before, keep_runs = promises.stored(self), self.chance.random() < 0.5
        titles = {epoch: self.campaign.journals.get(epoch).title for epoch, _ in before}
        replace(replacement.Choice(keep_runs, losses.revision))
        self.books = copy.deepcopy(books)
        notices = " ".join(notice.detail for notice in self.campaign.journals.notices.all())
        for epoch, number in before - promises.stored(self):
            assert not keep_runs, "a run that was to be kept is gone"
            assert titles[epoch] in " ".join(losses.runs), "a run was lost without a warning"
            assert titles[epoch] in notices, "a run was lost without a notice"
            self.announced.add((epoch, number))
