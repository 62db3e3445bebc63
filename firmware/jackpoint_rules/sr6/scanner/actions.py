"""Carries out a command that the menus have allowed, and moves the decker about."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import words
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import GM, SEEN
from jackpoint_rules.kit import noticing
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.scanner import analyze, menus, security, turns
from jackpoint_rules.sr6.words import sheet as say
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


def perform(run: Run, word: int, thing: Thing, amount: int) -> None:
    """Every command takes one turn, except Wait."""
    decker, seconds = run.decker, marks.TURN
    run.again = (word, thing.id, 0) if thing.id and word != say.ENTER else ()
    if run.storyline:
        _note_for_hints(run, word, thing)
    if word == kit.JACK_OUT:
        run.say(SEEN, kit.JACKED_OUT)
        run.finish()
        return
    if word == say.SCAN or run.again:
        analyze.perceive(run, word, thing.id)
    elif word == say.SEARCH:
        analyze.perceive(run, word, menus.listed(run, word)[amount].id)
    elif word == say.MOVE:
        move(run, menus.listed(run, word)[amount])
    elif word == say.ENTER and thing.marks & marks.GUARDED:
        question = (say.GETS_IN, decker.name, thing.name)
        run.say(SEEN, *question)
        run.ask(GM, question, [(words.YES,), (words.NO,)], 0, enter, thing.id)
    elif word == say.ENTER:
        enter(run, thing.id, 0)
    elif word == say.EXIT_HOST:
        _arrive(run, run.thing(decker.system).system)
    elif word == say.REBOOT:
        _reboot(run)
    elif word == say.HIDE:
        security.test_hiding(run)
    else:
        seconds = tuple(marks.WAITS.values())[amount]
        run.say(SEEN, say.WAITED)
    run.then(turns.advance, seconds)


def _note_for_hints(run: Run, word: int, thing: Thing) -> None:
    decker = run.decker
    if word == say.SCAN:
        decker.scans += 1
    elif word in (say.MOVE, say.ENTER, say.EXIT_HOST, say.REBOOT):
        decker.scans = 0
    for number in (decker.place, decker.system) if word == say.SCAN else (thing.id * (word == say.ENTER),):
        if number:
            run.thing(number).tried_at = run.seconds + 1


def _reboot(run: Run) -> None:
    run.say(SEEN, say.REBOOTED)
    for device in run.marked(say.DEVICE, marks.WORKABLE):
        run.happen(story.RELEASED, device.story_entry)
    _arrive(run, 0)
    for host in run.marked(say.HOST):
        host.remembers_until = 0


def move(run: Run, area: Thing) -> None:
    decker = run.decker
    decker.place = area.id
    run.say(SEEN, kit.YOU_ARE_IN, area.name)
    run.happen(story.ENTERED, area.story_entry)
    if not decker.system:
        decker.body_place = area.id
    elif run.patrol_due:
        run.patrol_due = run.seconds


@saved_step
def enter(run: Run, number: int, refused: int) -> None:
    if refused or run.thing(number).marks & marks.OFF:
        run.say(SEEN, say.KEPT_OUT, run.thing(number).name)
    else:
        _arrive(run, number)


def leave(run: Run) -> None:
    _arrive(run, 0)


def _arrive(run: Run, system: int) -> None:
    """Patrol IC cannot see out of its host, but still has a decker in sight who comes back in time."""
    decker = run.decker
    if decker.system:
        run.thing(decker.system).remembers_until = decker.watched_until
    areas = [area.id for area in run.marked(say.AREA) if area.system == system] + [0]
    decker.system, decker.place, decker.watched_until = system, areas[0] if system else decker.body_place, 0
    run.say(SEEN, kit.YOU_ARE_IN, run.thing(system or decker.body_place).name)
    run.patrol_due = 0
    if system:
        decker.watched_until = run.thing(system).remembers_until
        security.schedule_patrol(run)
    turns.settle(run)
    run.happen(story.ENTERED, run.thing(system).story_entry)
    noticing.enter(run, run.thing(decker.place))
