"""The system's half of a System Test, its outcome, and the tally that it feeds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import inline, saved_step
from jackpoint_rules.contract import SECRET, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls, verbs
from jackpoint_rules.sr3.places import TRIGGER
from jackpoint_rules.sr3.state import IC
from jackpoint_rules.sr3.systems import sections, sheaf
from jackpoint_rules.sr3.uplink import contact
from jackpoint_rules.sr3.words import ops, settings, sheet, utilities

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, System, Thing


def opponent(run: Run, thing: Thing) -> System:
    """A test on a link is opposed by the system behind it."""
    return sections.peek(run, thing.to) if thing.to else run.system


def rating(system: System, word: int) -> int:
    alerted = system.alert != sheet.NO_ALERT and word != sheet.SECURITY
    return system.ratings[sheet.SYSTEM_RATINGS.index(word)] + (2 if alerted else 0)


def believed(run: Run, system: System, word: int) -> int:
    """A rating as the player last learned it, or 0."""
    return rating(system, word) if run.open_numbers else system.seen[sheet.SYSTEM_RATINGS.index(word)]


@saved_step
def oppose(run: Run, number: int, value: int, cover: int, successes: int) -> None:
    noticed = notice(run, number, value, cover)
    conclude(run, number, to_beat(run, noticed, successes), successes)


@inline
def to_beat(run: Run, noticed: int, successes: int) -> int:
    """The decker wins ties, but needs a success."""
    return (
        noticed
        if successes and not (successes == noticed and run.settings.tag(settings.HOST_WINS_TIES))
        else successes + 1
    )


def notice(run: Run, number: int, value: int, cover: int) -> int:
    """The system's half of the test."""
    system, program = opponent(run, run.thing(number)), run.thing(run.using)
    hacked_card = run.system.realm == marks.OFFLINE and not run.uplink.way
    sleaze = contact.black_box(run).rating if hacked_card else None
    cover += program.tag(utilities.SNEAK) - program.tag(utilities.NOISE)
    detection = [(sheet.DETECTION, rolls.detection_factor(run, sleaze) + cover)]
    dice = rating(system, sheet.SECURITY) + value
    noticed = rolls.roll(run, (ops.SECURITY_TEST, system.name), dice, detection)
    add_tally(run, noticed, system)
    for ic in run.ic_with(marks.WATCHES):
        IC[ic.type].watch(run, ic)
    return noticed


@saved_step
def conclude(run: Run, number: int, against: int, successes: int) -> None:
    operation, thing = verbs.find(run.doing), run.thing(number)
    run.gross, net = successes, successes - against
    run.say(SEEN, ops.SUCCEEDS if net >= 0 else ops.FAILS)
    for ic in run.ic_with(marks.GUARDS):
        if ic.guards in (number, verbs.tested(operation, thing)):
            net = IC[ic.type].react(run, ic, thing, net)
    if net >= 0:
        operation.effect(run, thing, net)


def add_tally(run: Run, amount: int, system: System | None = None) -> None:
    if amount:
        place = (system or run.system).tally_place
        amount += run.traced
        run.tallies[place] += amount
        run.say(SEEN if run.open_numbers else SECRET, ops.TALLY_RISES, amount, run.tallies[place])


@saved_step
def check_sheaf(run: Run) -> None:
    system = run.system
    if (
        system.fired < len(system.sheaf)
        and system.sheaf[system.fired][TRIGGER] <= run.tallies[system.tally_place]
    ):
        sheaf.fire(run)
