"""Plays one game at random on the laptop's Python, and checks every screen and every step of it."""

import dataclasses
import random
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from jackpoint.maker.ruleset_kit import leaks, offers, phrases
from jackpoint.maker.ruleset_kit.calls import Calls, Menus, menu_data, stored, view_data
from jackpoint.maker.ruleset_kit.findings import Finding, Found, Kind, Place, Report
from jackpoint.maker.ruleset_kit.offers import Offer
from jackpoint.maker.ruleset_kit.watching import Call
from jackpoint_rules.contract import END, EXIT, FLAGS, GM, PLAYER
from jackpoint_rules.dice import Dice

LONGEST = 150
_TO_LEAVE = 50  # commands
_MOST_SIDES = 255  # a journal keeps a face in one byte
_RECALLED = 6


class Asked(NamedTuple):
    """One call of the rules, for MicroPython to make again."""

    request: list[Any]
    answer: Any
    place: Place
    events: list[Place]
    after: str


@dataclasses.dataclass
class Game:
    calls: Calls
    words: phrases.Phrases
    secrets: Callable[[Any], Iterable[str]]
    report: Report
    title: str
    chance: random.Random
    asked: list[Asked] = dataclasses.field(default_factory=list)
    picked: list[str] = dataclasses.field(default_factory=list)
    ended_by_itself: bool = False

    def _after(self) -> str:
        steps = ["..."] * (len(self.picked) > _RECALLED) + self.picked[-_RECALLED:]
        return f"In {self.title}, " + (f"after: {' > '.join(steps)}" if steps else "at the start")

    def _note(self, findings: Iterable[Finding]) -> None:
        for finding in findings:
            self.report.add(dataclasses.replace(finding, after=self._after()))

    def _fault(self, kind: Kind, message: str, place: Place) -> None:
        self._note([Finding(kind, message, *place)])

    def _answer(self, request: list[Any], call: Call, data: Callable[[Any], Any], shown: Any = None) -> None:
        """`shown` gives the phrases in the call's value, and `data` all of it."""
        try:
            if shown:
                self._note(self.words.check(shown(call.value), call.lines or [call.last]))
            self.asked.append(Asked(request, stored(data(call.value)), call.last, call.events, self._after()))
        except (AttributeError, IndexError, TypeError, ValueError) as error:
            raise Found(
                Finding("crash", f"a deck cannot use what `{request[0]}` gives: {error}", *call.last)
            ) from error

    def _dice(self, chance: random.Random) -> Dice:
        def draw(sides: int) -> int:
            if type(sides) is not int or not 1 <= sides <= _MOST_SIDES:
                raise ValueError(f"a die has from 1 to {_MOST_SIDES} sides, and this one has {sides}")
            return chance.randint(1, sides)

        return Dice(draw)

    def _look(self, run: Any, who: int) -> Menus:
        """Opens every menu that `who` can."""
        view = self.calls.watcher.call(self.calls.rules.view, run, who)
        self._answer(["view", who], view, view_data, phrases.of_view)
        way_out = [(EXIT,)] * (who == PLAYER and not run.agenda and not run.over)
        menus = self.calls.menus(run, who, (), *way_out)
        for path, call in menus.items():
            self._answer(["choices", who, path], call, menu_data, phrases.of_menu)
        self._note(offers.faults(self.calls, run, who, menus))
        return menus

    def _one_helps(self, snapshot: Any, others: list[Offer]) -> bool:
        for offer in others:
            run = self.calls.restored(snapshot)
            self.calls.watcher.call(self.calls.rules.apply, run, offer.command, self._dice(self.chance))
            if run.over or offers.of_the_player(self.calls, run, self.chance).onward:
                return True
        return False

    def _choose(self, run: Any, snapshot: Any, leaving: bool) -> Offer:
        top = self._look(run, PLAYER)[()]
        gms = list(offers.in_menus(GM, self._look(run, GM), self.chance))
        for secret in self._secrets(run):
            self._note(leaks.Leaks(self.calls).on_screen(snapshot, secret))
        onward, story, exits = offers.of_the_player(self.calls, run, self.chance)
        others = gms + story
        if not onward and not self._one_helps(snapshot, others):
            message = "the run is not over, but the player can do nothing" + " except leave" * bool(exits)
            raise Found(Finding("dead end", message, *top.last))
        if exits and (leaving or self.chance.random() < 0.02):
            return self.chance.choice(exits)
        if onward and (not others or self.chance.random() >= 0.25):
            return self.chance.choice(onward)
        own = [offer for offer in gms if not offer.is_the_storys]
        return self.chance.choice(own if own and self.chance.random() < 0.5 else others)

    def _secrets(self, run: Any) -> list[str]:
        call = self.calls.watcher.call(lambda run: [] if run.over else list(self.secrets(run)), run)
        for secret in call.value:
            try:
                [getattr(holder, secret.rpartition(".")[2]) for holder in leaks.holders(run, secret)]
            except AttributeError as error:
                raise Found(
                    Finding("mistake", f"the secret {secret!r} is no field of the run", *call.last)
                ) from error
        self.report.secrets = sorted({*self.report.secrets, *call.value})
        return list(call.value)

    def _step(self, run: Any, before: Any, command: list[Any]) -> tuple[Call, Any]:
        watcher, apply, dice = self.calls.watcher, self.calls.rules.apply, self._dice(self.chance)
        hidden = self._secrets(run)
        call = watcher.call(apply, run, command, dice)
        self.report.commands += 1
        self._answer(["apply", command, list(dice.faces)], call, lambda events: self._told(call))
        after = self.calls.snapshot(run, call)
        self.calls.check_replay(before, command, dice.faces, call, after)
        for secret in set(hidden) & set(self._secrets(run)):
            self._note(leaks.Leaks(self.calls).in_events(before, secret, command, dice.faces, call))
        if run.over != any(event[FLAGS] & END for event in call.value):
            message = (
                "`run.over = True` and an event with the flag END belong together, and here one is missing"
            )
            self._fault("warning", message, watcher.last_with(".over", call.lines) or call.last)
        return call, after

    def _told(self, call: Call) -> Any:
        for event, place in zip(call.value, [*call.events, *[call.last] * len(call.value)], strict=False):
            self._note(self.words.check(phrases.of_event(event), [place]))
        return call.value

    def play(self) -> None:
        try:
            dice = self._dice(self.chance)
            call = self.calls.watcher.call(self.calls.rules.start, self.calls.scenario, dice)
            run = call.value
            self._answer(["start", list(dice.faces)], call, lambda run: run.over)
            snapshot = self.calls.snapshot(run, call)
            while not run.over:
                if len(self.picked) == LONGEST + _TO_LEAVE:
                    raise Found(
                        Finding("dead end", "the player tries to leave, and the run goes on", *call.last)
                    )
                command, label, leaves = self._choose(run, snapshot, len(self.picked) >= LONGEST)
                self.picked.append("GM: " * (command[0] == GM) + self.words.label(label))
                call, snapshot = self._step(run, snapshot, command)
                self.ended_by_itself = run.over and not leaves
            for who in (PLAYER, GM):
                self._look(run, who)
        except Found as found:
            self._note(found.args)
