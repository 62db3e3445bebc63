"""Leaving the grid. Only a Logoff that succeeds cleans up behind the decker."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import ALARM, CUE, KEEP, SECRET, SEEN
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sinless import marks
from jackpoint_rules.sinless.words import full
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.sinless.state import Run, Thing


def log_off(run: Run, decker: Thing, successes: int) -> None:
    run.say(SEEN, say.LOGGED_OFF if successes else say.LOGGED_OFF_BADLY)
    _finish(run, successes > 0)


def jack_out(run: Run) -> None:
    run.say(SEEN, kit.JACKED_OUT)
    _finish(run, False)


def dump(run: Run, why: int = say.DUMPED) -> None:
    run.say(SEEN | ALARM | CUE, why, run.decker.name)
    _finish(run, False)


def _finish(run: Run, clean: bool) -> None:
    """At a terminal, what happened to the avatar never reaches its user."""
    decker = run.decker
    if not clean:
        run.thing(decker.system).keep(say.LEFT_TRACES)
    if run.full:
        _keep_the_rest(run)
    elif decker.damage and decker.interface != say.TERMINAL:
        decker.keep(say.TOOK_HARM, decker.damage)
    run.finish()


def _keep_the_rest(run: Run) -> None:
    """The alert stays a secret to the end."""
    decker = run.decker
    if decker.physical or decker.stun:
        decker.keep(full.LEFT_HURT, decker.physical, decker.stun)
    if decker.damage:
        decker.keep(full.LEFT_DAMAGED, decker.damage)
    if decker.alert_total or decker.heat:
        run.say(SECRET | KEEP, full.LEFT_ALERT, decker.name, decker.alert_total, decker.heat)
    for thing in run.things:
        if thing.marks & marks.STOLEN:
            thing.keep(full.LEFT_WITH_KEY)
        if thing.marks & marks.ALARMED:
            run.say(SECRET | KEEP, full.LEFT_ALARMED, thing.name, decker.alert_total)
