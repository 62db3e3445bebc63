"""Many random SR3 runs, and what they covered."""

import collections

from jackpoint_rules import sr3, words
from jackpoint_rules.contract import EXIT, GM, INFO, OPEN, PLAYER
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import verbs
from jackpoint_rules.sr3.state import IC
from jackpoint_rules.sr3.words import combat, shared, utilities
from tests.support import worlds
from tests.support.wanderer import every_menu
from tests.support.wandering import TEXT, Wander, wander

STEPS = 80
SHARED_EVERY = 8
"""One world in so many has two players in it."""
_READS_EVERY = 60


class _Reader(Wander):
    """Also reads every question, and now and then every menu and the GM's view."""

    def step(self, leaving=False):
        if self.state.agenda or not self.steps or self.chance.randrange(_READS_EVERY) == 0:
            for _, rows, _ in every_menu(sr3, self.state).values():
                # The first line of a form only repeats the name that was picked.
                self.lines |= {
                    TEXT.render(row[1]): row[1] for row in rows if row[0] != INFO or row[1][0] != words.NAME
                }
            for _, entries in sr3.view(self.state, GM).panels:
                assert all(TEXT.render(entry[0]) for entry in entries)
        trapped = self.state.marks & (marks.HOOKED | marks.ULTRAVIOLET) and not self.state.agenda
        for kind, _, _, path in sr3.choices(self.state, PLAYER, (EXIT,)).rows if trapped else ():
            if kind == OPEN and not self.tried[path[0]]:  # these ways out are seldom on offer at a run's end
                self.tried[path[0]] += 1
                return self.play([PLAYER, *path, 0])
        return super().step(leaving)


class Survey:
    def __init__(self, seeds):
        self.runs = self.records = 0
        self.verbs, self.woken, self.lines = set(), set(), {}
        self.worlds, self._tried = 0, collections.Counter()
        self.play(seeds)

    def play(self, seeds):
        tried = self._tried
        for seed in seeds:
            self.worlds += 1
            described = [worlds.described(seed) for _ in range(1 + (seed % SHARED_EVERY == 0))]
            decks = []
            for number, (world, name) in enumerate(zip(described, ("Wren", "Moth"), strict=False)):
                world["decker"]["name"] = name
                decks.append(_Reader(worlds.Scenario.model_validate(world), 2 * seed + number, tried))
                decks[-1].lines = self.lines
            try:
                for deck in wander(decks, STEPS):
                    self._count(deck)
            except Exception as error:
                error.add_note(f"in world {seed}")
                raise

    def _count(self, deck):
        self.runs += 1
        self.records += len(deck.steps)
        for step in deck.steps:
            self.verbs |= {step.command[1]} if step.command[0] == PLAYER else set()
            for _, phrase, *_ in step.events:
                if phrase[0] in (combat.WAKES, shared.PEER_HERE):
                    self.woken.add(phrase[1][1][0] if isinstance(phrase[1][1], list) else combat.PEER)

    def unused_verbs(self):
        every = {row.word for aim in range(marks.SELF + 1) for row in verbs.table_for(aim).TABLE}
        return sorted(TEXT.render((word,)) for word in every - self.verbs)

    def unmet_ic(self):
        """Scramble IC and worms guard things, and so never wake."""
        waking = {kind for kind, row in IC.items() if not row.traits & marks.WORM}
        return sorted(waking - {combat.SCRAMBLE, utilities.HOG, combat.REPORT} - self.woken)

    def unexplained(self):
        return sorted(line for line, phrase in self.lines.items() if not TEXT.help(phrase))
