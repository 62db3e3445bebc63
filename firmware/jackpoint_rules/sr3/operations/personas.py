"""Against a persona: Scan Icon, Analyze and Block Operation, Restrict Icon, Invalidate Account."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls, system_test
from jackpoint_rules.sr3.ic import construct
from jackpoint_rules.sr3.operations import fiction
from jackpoint_rules.sr3.words import advanced, combat, fighting, gear, ops, shared, sheet, utilities

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing

_FACTS = (
    sheet.BOD,
    sheet.EVASION,
    sheet.MASKING,
    sheet.SENSOR,
    gear.INITIATIVE_DICE,
    sheet.ARMOR,
    utilities.MEDIC,
)


def scan(run: Run, icon: Thing, pool: int) -> None:
    modifiers = [(sheet.MASKING, icon.tag(sheet.MASKING)), (sheet.SLEAZE, icon.tag(sheet.SLEAZE))]
    modifiers += [(utilities.SCANNER, -run.utility(utilities.SCANNER))] + rolls.computer_hindrances(run)
    step = scanned if icon.type else fiction.rolled
    rolls.decker_roll(run, (run.doing,), run.decker.computer + pool, modifiers, 0, step, icon.id)


@saved_step
def scanned(run: Run, number: int, successes: int) -> None:
    """Each scan goes on from where the last one stopped."""
    rival = run.thing(number)
    facts = [(sheet.MPCP, rival.rating)]
    facts += [(weapon.tag(sheet.ATTACK), weapon.rating) for weapon in construct.weapons(run, rival)]
    facts += [(word, rival.tag(word)) for word in _FACTS]
    first = rival.add(advanced.SCAN_ICON, successes) - successes
    for index in range(first, first + min(successes, len(facts))):
        word, value = facts[index % len(facts)]
        rival.marks |= marks.RATING_KNOWN
        run.say(SEEN, ops.LEARNED, (word,), value)
    if not successes:
        run.say(SEEN, ops.FAILS)


def snoop(run: Run, rival: Thing, net: int) -> None:
    run.say(
        SEEN, ops.LEARNED, (fighting.LAST_ACTION,), (rival.tag(fighting.LAST_ACTION) or fighting.DO_NOTHING,)
    )
    if net > 1 and rival.tag(gear.RESTRICTED):
        run.say(SEEN, ops.LEARNED, (advanced.RESTRICT_ICON,), rival.tag(gear.RESTRICTED))


def block(run: Run, rival: Thing, net: int) -> None:
    left = fiction.successes(run, net)
    rival.set(fighting.BLOCKED, max(0, left - rival.tag(gear.RESTRICTED) - rival.tag(gear.EXPOSED)))
    for word in (gear.RESTRICTED, gear.EXPOSED):
        undone = min(left, rival.tag(word))
        run.visit.add(word, -undone)
        rival.add(word, -undone)
        left -= undone
    run.say(SEEN, fighting.UNBLOCKED, rival.tag(gear.RESTRICTED) + rival.tag(gear.EXPOSED))


def detection_factor(run: Run, rival: Thing) -> int:
    return max(
        0, (rival.tag(sheet.MASKING) + rival.tag(sheet.SLEAZE) + 1) // 2 - rival.tag(advanced.EXPOSE_ICON)
    )


def aim(run: Run, rival: Thing, pool: int) -> None:
    system_test.make(run, rival, pool, [(sheet.DETECTION, detection_factor(run, rival))])


def restrict(run: Run, rival: Thing, net: int) -> None:
    """Restrict Icon, against its System Tests or against its Detection Factor."""
    word, amount = run.doing, fiction.successes(run, net)
    told = fighting.EXPOSED_IT if word == advanced.EXPOSE_ICON else fighting.RESTRICTED_IT
    run.say(SEEN, told, rival.add(word, amount))
    if rival.type == combat.PEER and run.corrected:
        run.tell(shared.ACTS_ON, run.decker.name, rival.name, word, "", amount)


def suffer(run: Run, rival: Thing, word: int, amount: int) -> None:
    """The same, done to the decker. It lasts until it is blocked, or the rival is gone."""
    burden = gear.EXPOSED if word == advanced.EXPOSE_ICON else gear.RESTRICTED
    rival.add(burden, amount)
    total = run.visit.add(burden, amount)
    if burden == gear.EXPOSED:
        run.say(SEEN | ALARM, fighting.EXPOSES, run.label(rival), max(0, rolls.detection_factor(run)))
    else:
        run.say(SEEN | ALARM, fighting.RESTRICTS, run.label(rival), total)


def invalidate(run: Run, rival: Thing, net: int) -> None:
    rival.set(fighting.INTRUDING, 1)
    run.say(SEEN | CUE, fighting.NOW_INTRUDER, run.label(rival))
