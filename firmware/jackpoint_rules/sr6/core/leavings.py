"""Notes what a run leaves on the decker and on each host, for the campaign, and ends it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, SEEN
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import persona
from jackpoint_rules.sr6.words import news, resonance, stats

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run


_SHOCK_MINUTES: Final = 10


@saved_step
def note(run: Run, is_shocked: bool) -> None:
    run.test = None
    _on_the_decker(run, is_shocked)
    for thing in run.things:
        left = thing.probe and thing.probe[marks.OPEN_UNTIL] - run.seconds
        if left and left > 0 and not run.house & marks.BACKDOORS_CLOSE_OFFLINE:
            thing.keep(news.KEPT_BACKDOOR, thing.probe[marks.NET_HITS], left // marks.MINUTE)
        if thing.marks & marks.ALARMED and thing.marks & marks.KNOWN:
            thing.keep(news.KEPT_ALARM)
        if thing.marks & marks.SIGNED and thing.marks & marks.KNOWN and _is_living(run):
            thing.keep(resonance.KEPT_SIGNATURE)
        if thing.options & marks.OWN and thing.options & marks.REGISTERED and thing.tasks:
            thing.keep(resonance.KEPT_SPRITE, thing.rating, thing.tasks)
    run.finish()


def _is_living(run: Run) -> bool:
    return bool(run.decker.options & marks.TECHNOMANCER)


def _on_the_decker(run: Run, is_shocked: bool) -> None:
    decker = run.decker
    willpower = persona.stat(run, decker, stats.WILLPOWER)
    if decker.physical >= persona.track(persona.stat(run, decker, stats.BODY)):
        run.say(SEEN | ALARM | CUE, news.DYING, decker.name)
    elif decker.stun >= persona.track(willpower):
        run.say(SEEN | ALARM | CUE, news.KNOCKED_OUT, decker.name)
    if decker.damage:
        decker.keep(
            news.KEPT_BRICKED if decker.damage >= persona.boxes(decker) else news.KEPT_DAMAGE, decker.damage
        )
    if decker.stun:
        decker.keep(news.KEPT_STUN, decker.stun, min(decker.stun, decker.fading))
    if decker.physical:
        decker.keep(news.KEPT_PHYSICAL, decker.physical, min(decker.physical, decker.burn))
    if is_shocked:
        decker.keep(news.KEPT_SHOCK, max(1, _SHOCK_MINUTES - willpower))
        if run.house & marks.DUMPSHOCK_SLOWS:
            decker.keep(news.KEPT_SLOWED)
    if decker.options & marks.TRACED:
        decker.keep(news.KEPT_TRACED)
