"""System tricks: bouncers, vanishing SANs and virtual machines. Analyze Subsystem finds trap doors."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, SECRET, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import ending, rolls, security
from jackpoint_rules.sr3.operations import logon
from jackpoint_rules.sr3.places import SECURITY_VALUE, SENSOR
from jackpoint_rules.sr3.words import shared, sheet, systems

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing

_BOUNCING: Final = -1
_TO_BREAK_OUT: Final = {sheet.BLUE: 1, sheet.GREEN: 2, sheet.ORANGE: 3, sheet.RED: 4}


def arm(run: Run) -> None:
    kind = run.system.tag(systems.VANISHING)
    if kind:
        run.visit.set(systems.CLOSES, run.dice.roll() + 1)
        run.say(CUE, systems.SAN_OPEN, (kind,), run.visit.tag(systems.CLOSES))
    run.every_turn(tick)


def set_off(run: Run) -> None:
    start_bouncing(run)
    run.tell(shared.BOUNCED)


def start_bouncing(run: Run) -> None:
    run.system.set(systems.BOUNCER, _BOUNCING)
    run.say(SECRET, systems.WILL_BOUNCE, run.system.name)


@saved_step
def tick(run: Run) -> None:
    system = run.system
    step = system.tag(systems.BOUNCER)
    if step == _BOUNCING and not run.visit.tag(systems.BOUNCED):
        _bounce(run)
    elif 0 < step <= run.tallies[system.tally_place]:
        set_off(run)
    if run.visit.tag(systems.CLOSES) and not run.visit.add(systems.CLOSES, -1):
        run.say(SEEN | ALARM | CUE, systems.SAN_CLOSES)
        ending.dump(run, False)


def _bounce(run: Run) -> None:
    system = run.system
    value = system.tag(systems.BOUNCER_VALUE)
    run.visit.set(systems.BOUNCED, 1)
    system.code, system.ratings = (
        system.tag(systems.BOUNCER_CODE),
        list(system.ratings[:SECURITY_VALUE]) + [value],
    )
    sensor = run.decker.persona[SENSOR]
    # A decker who has the old rating on screen cannot miss the change.
    noticed = system.seen[SECURITY_VALUE] or rolls.roll(
        run, (systems.SENSE_CHANGE,), sensor, [(sheet.SECURITY, value)] + rolls.burdens(run)
    )
    system.seen = list(system.seen[:SECURITY_VALUE]) + [value if noticed else 0]
    run.say(CUE | (SEEN | ALARM if noticed else 0), systems.BOUNCED, (sheet.RATED, (system.code,), value))


def freeze(run: Run, thing: Thing, net: int) -> None:
    run.visit.set(systems.CLOSES, 0)
    run.marks &= ~marks.VANISHING
    run.say(SEEN, systems.SAN_FROZEN)


def break_out(run: Run, link: Thing, net: int) -> None:
    """Any shortfall in net successes joins the tally."""
    real = security.opponent(run, link)
    short = _TO_BREAK_OUT[real.code] - net
    if short > 0:
        run.say(SEEN, systems.STILL_INSIDE)
        security.add_tally(run, short)
    else:
        run.say(SEEN, systems.BROKE_OUT)
        run.tallies[real.tally_place] += run.tallies[run.system.tally_place]
        run.tallies[run.system.tally_place] = 0
        logon.logon(run, link, net)
