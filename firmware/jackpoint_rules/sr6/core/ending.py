"""The ways in which a run ends: convergence, being dumped, passing out and jacking out."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import words
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, GM, SEEN
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.combat import wounds
from jackpoint_rules.sr6.core import leavings, persona
from jackpoint_rules.sr6.words import labels, news, stats
from jackpoint_rules.story import marks as story
from jackpoint_rules.story.places import PLOT

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


_DUMPSHOCK: Final = 3


@saved_step
def check(run: Run) -> None:
    """Ends the run if Overwatch or damage has come to that."""
    decker = run.decker
    if decker.options & marks.DUMPED:
        return
    stun = persona.track(persona.stat(run, decker, stats.WILLPOWER))
    if decker.overwatch >= marks.CONVERGENCE:
        run.say(SEEN | ALARM | CUE, news.CONVERGENCE, decker.name)
        located(run)
        if decker.options & marks.TECHNOMANCER:
            decker.stun = stun
        else:
            decker.damage = persona.boxes(decker)
        dump(run)
    elif decker.damage >= persona.boxes(decker):
        dump(run)
    elif decker.stun >= stun or decker.physical >= persona.track(persona.stat(run, decker, stats.BODY)):
        if persona.lockers(run) and decker.mode != stats.AR:
            run.say(SEEN | CUE, news.HELD_IN_VR, decker.name)
        _stop(run, False)


def located(run: Run) -> None:
    run.decker.options |= marks.TRACED
    run.happen(story.TRACED, PLOT)


def dump(run: Run) -> None:
    """The link is lost, which in VR is a shock."""
    decker = run.decker
    if decker.damage >= persona.boxes(decker):
        run.say(SEEN | ALARM | CUE, news.DECK_BRICKED, decker.name)
    _stop(run, decker.mode != stats.AR)


def _stop(run: Run, is_shocked: bool) -> None:
    run.cancel()
    run.decker.options |= marks.DUMPED
    if is_shocked:
        run.then(wounds.biofeedback, (news.DUMPSHOCK,), _DUMPSHOCK, 0)
    run.then(leavings.note, is_shocked)


def jack_out(run: Run, _: Thing, option: int, net: int) -> None:
    if net < 0:
        run.say(SEEN, news.STILL_LOCKED)
        return
    is_shocked = would_shock(run)
    run.say(SEEN, kit.JACKED_OUT)
    _stop(run, is_shocked)


def would_shock(run: Run) -> bool:
    """A decker who can switch to AR first does."""
    can_switch = not persona.lockers(run) and persona.stat(run, run.decker, stats.DATA_PROCESSING)
    return run.decker.mode != stats.AR and not can_switch


def call_for_help(run: Run, decker: Thing, option: int, net: int) -> None:
    run.ask(GM, (labels.PULLS_PLUG, decker.name), [(words.YES,), (words.NO,)], 0, unplug)


@saved_step
def unplug(run: Run, refused: int) -> None:
    if refused:
        run.say(SEEN, news.NOBODY_COMES)
    else:
        run.say(SEEN | CUE, news.UNPLUGGED, run.decker.name)
        dump(run)
