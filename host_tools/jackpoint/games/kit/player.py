"""Plays one run for a forecast, by doing whatever the deck's own hint for each goal says.

A hint is looked for in the menus: its words and names must all be on the way to a command. So a game whose
hints name its verbs needs only `risks`, and `synonyms` for the others:

    class Player(kit.Player):
        synonyms = {kit_words.GO_TO: [say.CONNECT]}

        def risks(self):
            return {"trace": say.TRACED in self.heard}

A worker imports the game's subclass, so keep it in a module that imports only this and the game's rules.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from jackpoint.games.forecasting.playing import MOST_COMMANDS, Sections, SeededDice
from jackpoint.games.kit.menu_search import Path, Search, tokens
from jackpoint_rules import hooks, loader
from jackpoint_rules.contract import EXIT, LABEL, PATH, PHRASE, PLAYER
from jackpoint_rules.kit import words as kit
from jackpoint_rules.menu import Menu
from jackpoint_rules.story import entries, library, marks
from jackpoint_rules.story.places import DETAILS, FACT, KIND, MARKS, NAME, SETTINGS, TARGET, VALUE, WATCHERS

Phrase = Sequence[Any]
Details = Sequence[Any]
"""A goal's, as `story.places` lays them out."""

_DOABLE = (*range(marks.FOUND, marks.RELEASED), marks.MET, marks.CRASHED)
_GRACEFUL_TRIES = 3
_IDLE_TURNS = 4


class Aim(NamedTuple):
    entry: int
    optional: bool


class Outcome(NamedTuple):
    achieved: list[bool]
    risks: Mapping[str, bool]
    tally: int
    turns: int
    finished: bool
    too_risky: list[int]
    unfound: list[int]
    """The place of each goal that was gone for, and whose thing never came into sight."""


class Player:
    synonyms: ClassVar[Mapping[int, Sequence[int]]] = {}
    """For a word of the hints that no menu has: the words that it may stand for. 0 is no word."""
    habits: Sequence[str] = ()
    """A sentence for whatever the subclass does of its own."""
    patience = 20
    """The commands that a goal gets without a new hint or a step of the story."""
    idle: Phrase = (kit.END_TURN,)
    """What to do while the menus bar the hint."""

    def __init__(self, ruleset: str, scenario: Sections, seed: str) -> None:
        self.rules, self.dice = loader.module(f"jackpoint_rules.{ruleset}"), SeededDice(seed)
        self.run = self.rules.start(scenario, self.dice)
        self.heard: set[int] = set()
        """The word of every event so far, secret or not."""
        self.goal: Details = ()
        self.commands, self.highest = 0, 0

    def risks(self) -> Mapping[str, bool]:
        """At the end: whether each of the game's mishaps came about, by a word for the chart."""
        return {}

    def tally(self) -> int:
        """After each command: the game's count of how near the decker is to being caught, if it has one."""
        return 0

    def turns(self) -> int:
        return int(self.run.turn)

    def steps(self, hint: Phrase | None) -> Sequence[Phrase]:
        """What to try, in order, each written as a hint is. Put a fight or a remedy before the hint here."""
        return [hint] if hint else []

    def straight(self, step: Phrase) -> Path | None:
        """The command for a step, if it can be had without looking through the menus, which is slow."""
        return None

    def pick(self, form: Menu) -> Sequence[Any]:
        """A row of a form that the hint leaves open: the goal's setting if it is there, or else the first."""
        wanted: Sequence[Any] = ()
        if self.goal and self.goal[FACT] == marks.SET:
            wanted = self.run.scenario.entry(self.goal[TARGET])[DETAILS][SETTINGS][self.goal[VALUE]][:1]
        return next((row for row in form.rows if set(wanted) & set(tokens(row[LABEL]))), form.rows[0])

    def answer(self, question: Phrase, answers: Any, default: int) -> int:
        """To a question for the player. One for the GM always gets its default."""
        return default

    def harm(self) -> float:
        """From 0 to 1. It is the share of the boxes in the deck's header that are filled."""
        filled, boxes = self.rules.view(self.run, PLAYER).boxes
        return float(filled / boxes) if boxes else 0

    def is_safe(self) -> bool:
        """Whether to go for a bonus, by what the player can see."""
        return True

    @classmethod
    def description(cls) -> list[str]:
        return [
            "Takes the job's goals in order, and for each does what the deck's own hint says.",
            "Leaves every form and question as the deck offers it. You are taken to give the usual answer.",
            *cls.habits,
            "If only a trigger reveals a thing, does what sets that trigger off.",
            f"Gives a goal up after {cls.patience} actions that bring nothing new, and later tries again.",
            "Goes for a bonus after the job, until a third of the damage track is newly filled.",
            "Leaves when two thirds of what was left of the track are filled, by the first way out.",
        ]

    @classmethod
    def play(cls, ruleset: str, scenario: Sections, aims: Sequence[Aim], seed: str) -> Outcome:
        return cls(ruleset, scenario, seed)._job(aims)

    def _job(self, aims: Sequence[Aim]) -> Outcome:
        run, self._first_harm, too_risky, tried = self.run, self.harm(), [], []
        goals = {place: run.scenario.entry(aim.entry)[DETAILS] for place, aim in enumerate(aims)}
        for optional in (False, True):
            wanted = [n for n, aim in enumerate(aims) if aim.optional == optional and goals[n][FACT] > 0]
            for place in wanted * (2 if wanted[1:] else 1):
                if not self._has(aims[place].entry) and self._can_go_on(optional):
                    tried.append(place)
                    self._reach(aims[place].entry, goals[place], optional, set())
            if optional and self._can_go_on(False) and not self._can_go_on(True):
                too_risky = [place for place in wanted if not self._has(aims[place].entry)]
        self._leave()
        unfound = [place for place in tried if not entries.has(run, goals[place][TARGET], marks.KNOWN)]
        achieved = [self._has(aim.entry) for aim in aims]
        return Outcome(achieved, self.risks(), self.highest, self.turns(), bool(run.over), too_risky, unfound)

    def _has(self, entry: int) -> bool:
        return bool(entries.has(self.run, entry, marks.DONE))

    def _can_go_on(self, optional: bool) -> bool:
        if self.run.over or self.commands >= MOST_COMMANDS:
            return False
        hurt = (self.harm() - self._first_harm) / (1 - self._first_harm or 1)
        return hurt < 1 / 3 and self.is_safe() if optional else hurt < 2 / 3

    def _reach(self, entry: int, goal: Details, optional: bool, triggers: set[int]) -> None:
        """`entry` is the goal or the trigger that tells when it is done."""
        self._pursue(entry, goal, optional)
        for trigger, errand in self._errands(goal[TARGET]):
            is_hidden = not entries.has(self.run, goal[TARGET], marks.KNOWN)
            if is_hidden and not (self._has(entry) or self._has(trigger) or trigger in triggers):
                self._reach(trigger, errand, optional, triggers | {trigger})
                if self._has(trigger):
                    self._pursue(entry, goal, optional)

    def _errands(self, target: int) -> Iterator[tuple[int, Details]]:
        """Each trigger that reveals the thing or a place, with what sets it off as if that were a goal."""
        every = self.run.scenario.entries
        for number, entry in enumerate(every[1:], 1):
            for fact, value, waiting in entry[WATCHERS]:
                if waiting > 0 and fact in _DOABLE and every[waiting][KIND] == marks.TRIGGER:
                    shown = [of for effect, of, _ in every[waiting][DETAILS] if effect == marks.REVEAL]
                    if any(each == target or every[each][KIND] == marks.PLACE for each in shown):
                        yield waiting, [fact, number, value, 0, entry[NAME], None]

    def _pursue(self, entry: int, goal: Details, optional: bool) -> None:
        run, left, waited, seen = self.run, self.patience, 0, set[object]()
        while left and waited < _IDLE_TURNS and not self._has(entry) and self._can_go_on(optional):
            self.goal, hint = goal, hooks.hint(run, goal)
            news = repr(hint), sum(run.storyline[MARKS])
            left = left - 1 if news in seen else self.patience
            seen.add(news)
            unread = library.unread(run, 1)
            command = tuple(unread[0][PATH]) if unread else self._command(self.steps(hint))
            waited = 0 if command else waited + 1
            if not (command or hint):
                return
            self._do(command or self._command([self.idle]))

    def _command(self, steps: Sequence[Phrase], start: Path = ()) -> Path | None:
        search = Search(lambda path: self.rules.choices(self.run, PLAYER, path), self.pick)
        for step in steps:
            if found := self.straight(step):
                return found
            wanted = frozenset(tokens(step))
            word = next((each for each in wanted if each in self.synonyms), None)
            meanings = self.synonyms[word] if isinstance(word, int) else (0,)
            for meaning in meanings:
                if found := search.find(frozenset(wanted - {word} | {meaning} - {0}), start):
                    return found
        return None

    def _leave(self) -> None:
        self.goal, tries = (), 0
        while not self.run.over and self.commands < MOST_COMMANDS:
            ways = [row[LABEL] for row in self.rules.choices(self.run, PLAYER, (EXIT,)).rows]
            chosen = self._command(ways if tries < _GRACEFUL_TRIES else ways[::-1], (EXIT,))
            if not (command := chosen or self._command([self.idle])):
                return
            self._do(command)
            tries += 1

    def _do(self, path: Path | None) -> None:
        """With the answers to all the questions that follow."""
        run = self.run
        while path and self.commands < MOST_COMMANDS:
            run.offered = True
            self.heard.update(event[PHRASE][0] for event in self.rules.apply(run, (PLAYER, *path), self.dice))
            self.commands, self.highest, path = self.commands + 1, max(self.highest, self.tally()), None
            if run.agenda and not run.over:
                asked, question, answers, default, _ = run.agenda[0]
                path = (self.answer(question, answers, default) if asked == PLAYER else 0,)
