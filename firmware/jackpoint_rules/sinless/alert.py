"""The run's one total of alert, what it sets off, and heat."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.contract import ALARM, CUE, SECRET, SEEN
from jackpoint_rules.sinless import limits, marks, menus, security
from jackpoint_rules.sinless.words import full, programs
from jackpoint_rules.sinless.words import sheet as say
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sinless.state import Run, Thing

_FOR_TRYING: Final = {
    say.ATTACK: 2,
    say.DISGUISE: 1,
    say.STEAL_KEY: 1,
    full.BY_STEALTH: 1,
    programs.ACID_BURN: 3,
    programs.ALERT_MONITOR: 1,
    programs.ANALYSIS_LOCUS: 2,
    programs.DE_REZ: 5,
    programs.ENCRYPT_FILE: 3,
    programs.DECOY: 10,
    programs.ELECTRIC_STRIKE: 15,
    programs.EMOTIONAL_INFLUENCE: 3,
    programs.REFRACTION_FIELD: 3,
    programs.SITUATIONAL_ADVANTAGE: 10,
    programs.SONIC_SICKNESS: 10,
    programs.TARGETED_DISRUPTION: 10,
    programs.VENT_GAS: 3,
    programs.VERMIN_CALL: 7,
}
_FOR_EACH_SUCCESS: Final = {
    say.FORCE_ACCESS: 2,
    full.BY_FORCE: 2,
    programs.CORRUPT_IFF: 1,
    programs.HYPNOTIC_PROJECTION: 2,
    programs.REFRACTION_FIELD: 1,
}
_A_SENSOR: Final = 2
_HOT_ABOVE: Final = 50
_TEAM_HEAT: Final = 4


def for_trying(run: Run, word: int, thing: Thing) -> int:
    if word == programs.CRACK_ENCRYPTION:  # once it is running, `upkeep` counts it
        slot = menus.slot(run, word)
        return 0 if slot and slot[marks.AIMED_AT] == thing.id else max(1, thing.file_security)
    return thing.hardening if word == programs.DEVICE_CONTROL else _FOR_TRYING.get(word, 0)


def for_each_success(word: int) -> int:
    return _FOR_EACH_SUCCESS.get(word, 0)


def change(run: Run, amount: int) -> None:
    decker = run.decker
    if amount:
        decker.alert_total = max(0, decker.alert_total + amount)
        monitored = menus.slot(run, programs.ALERT_MONITOR) or run.open_numbers
        run.say(SEEN if monitored else SECRET, full.ALERT_NOW, decker.alert_total)


def rise(run: Run, amount: int) -> None:
    if menus.slot(run, programs.RUN_SHADOW):
        one = run.house_bits & marks.SHADOW_TAKES_ONE
        amount -= 1 if one else limits.rating(run.decker, programs.SHADOW_PROTOCOLS)
    change(run, max(0, amount))


def sensed(run: Run) -> None:
    """Shadow Protocols hide nothing from a sensor daemon."""
    near = [thing for thing in run.marked(say.ICE) if thing.breed == full.SENSOR_DAEMON]
    change(
        run, _A_SENSOR * sum(menus.beside(run, each) and not each.marks & marks.SUPPRESSED for each in near)
    )


def upkeep(run: Run) -> None:
    """What running programs add as a turn begins."""
    for word, number, figure in run.decker.running:
        if word == programs.CRACK_ENCRYPTION:
            rise(run, max(1, run.thing(number).file_security))
        elif word == programs.CORRUPT_IFF:
            rise(run, figure)
    if run.team_due == run.turn:
        run.say(SEEN | ALARM | CUE, full.TEAM_ARRIVES)


def wakeable(run: Run) -> list[Thing]:
    return [host for host in run.marked(say.HOST) if host.wakes_at and not host.marks & marks.ALARMED]


def next_response(run: Run) -> Phrase:
    waiting = [each for each in run.marked(full.RESPONSE) if not each.marks & marks.GONE]
    waiting += [host for host in wakeable(run) if host.id == run.decker.system]
    if not waiting:
        return (full.NO_RESPONSE,)
    first = min(waiting, key=lambda each: (each.wakes_at, each.id))
    return (
        full.NEXT_RESPONSE,
        first.wakes_at,
        (full.HOST_WAKES, first.name) if first.kind == say.HOST else first.name,
    )


def review(run: Run) -> None:
    """A response fires once. A host wakes only while the decker is in it."""
    decker = run.decker
    for response in run.marked(full.RESPONSE):
        if response.wakes_at <= decker.alert_total and not response.marks & marks.GONE:
            _respond(run, response)
    host = run.thing(decker.system)
    if 0 < host.wakes_at <= decker.alert_total and not host.marks & marks.ALARMED:
        security.raise_alert(run)
    warm(run, 2 if decker.alert_total > _HOT_ABOVE else 0)


def _respond(run: Run, response: Thing) -> None:
    """The story knows the responses as the steps of the first host, which comes after the root."""
    response.marks |= marks.GONE
    run.say(CUE, full.RESPONDS, response.wakes_at, response.name)
    run.happen(story.STEP, run.thing(2).story_entry, response.story_step)
    for entity in map(run.thing, response.sends):
        if not entity.marks & (marks.SUPPRESSED | marks.GONE | marks.SHIFTED):
            entity.system, entity.passes_for = run.decker.system, 0
            entity.marks |= marks.RUNNING | marks.KNOWN
            run.say(SEEN | ALARM, say.WAKES, entity.name)
    security.start_trace(run, response.trace_turns)
    warm(run, response.heat)


def discovered(run: Run) -> None:
    run.thing(run.decker.system).marks |= marks.ALARMED
    warm(run, 1)


def warm(run: Run, least: int) -> None:
    decker = run.decker
    if least > decker.heat:
        decker.heat = least
        run.say(SEEN | CUE, full.HEAT_NOW, least)
    if decker.heat >= _TEAM_HEAT and not run.team_due:
        run.team_due = run.turn + run.dice.roll(2)
        run.say(CUE, full.TEAM_CALLED, run.team_due - run.turn)
