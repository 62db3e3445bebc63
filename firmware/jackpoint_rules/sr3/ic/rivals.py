"""Security deckers and knowbots. Their weapons are IC that they carry, tagged with the utility's word."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.contract import CUE, GM, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import decker_attacks, icon_damage, wounds
from jackpoint_rules.sr3.core import rolls
from jackpoint_rules.sr3.core.book_tables import BOXES_FOR
from jackpoint_rules.sr3.ic import construct, tactics
from jackpoint_rules.sr3.state import IC, Kind, Thing
from jackpoint_rules.sr3.systems import new_things, sheaf
from jackpoint_rules.sr3.words import advanced, combat, fighting, gear, sheet, systems, utilities

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run

_NEARLY_DOWN: Final = 8
ACTS_AS: Final = {
    sheet.ATTACK: combat.KILLER,
    utilities.BLACK_HAMMER: combat.LETHAL,
    utilities.KILLJOY: combat.NON_LETHAL,
    utilities.POISON: combat.CRIPPLER,
    utilities.RESTRICT: combat.CRIPPLER,
    utilities.REVEAL: combat.CRIPPLER,
    utilities.BLINDER: combat.CRIPPLER,
    utilities.HOG: utilities.HOG,
    utilities.TRACK: combat.TRACE,
}


def rate(rival: Thing) -> None:
    """The usual ratings for its MPCP. A knowbot writes any operational utility that it needs."""
    for word in sheet.PERSONA_RATINGS:
        rival.set(word, max(1, 3 * rival.rating // 4))
    rival.set(sheet.COMPUTER, rival.rating)
    rival.set(sheet.ARMOR, rival.rating // 2)
    rival.set(gear.INITIATIVE_DICE, 2)
    rival.set(utilities.VALIDATE, rival.rating if rival.type == combat.KNOWBOT else 0)


def weapon(owner: int, word: int, rating: int, level: int) -> Thing:
    made = Thing(kind=marks.IC, type=ACTS_AS[word], rating=rating, carrier=owner, marks=marks.CARRIED)
    made.level = utilities.ERODES.get(word, level)
    made.step, made.tags = marks.UNLISTED, [(sheet.ATTACK, word)]
    return made


def arm(run: Run, rival: Thing, word: int, rating: int, level: int) -> Thing:
    """Give it a weapon, in place of any other of that kind."""
    for old in construct.weapons(run, rival):
        if old.tag(sheet.ATTACK) == word:
            old.marks |= marks.GONE
    return new_things.make(run, weapon(rival.id, word, rating, level))


def equip(run: Run, rival: Thing) -> None:
    rate(rival)
    arm(run, rival, sheet.ATTACK, rival.rating, sheet.MODERATE)


def act(run: Run, rival: Thing) -> None:
    """It runs when nearly down, mends when badly hurt, raises the alarm, hampers the intruder, and fights."""
    system, armed = run.system, construct.weapons(run, rival)
    opens = rival.tag(utilities.VALIDATE) and not rival.tag(fighting.LAST_ACTION)
    wanted = (
        (fighting.LOG_OFF, True, rival.type == combat.SECURITY_DECKER and rival.damage >= _NEARLY_DOWN),
        (
            advanced.USE_MEDIC,
            rival.tag(utilities.MEDIC) and rival.damage,
            rival.damage >= BOXES_FOR[sheet.SERIOUS],
        ),
        (fighting.SOUND_ALARM, system.alert != sheet.ACTIVE_ALERT, rival.damage),
        (fighting.BOUNCE, system.tag(systems.BOUNCER) > 0, rival.damage),
        (advanced.EXPOSE_ICON, run.corrected, opens and rival.type == combat.SECURITY_DECKER),
        (advanced.RESTRICT_ICON, True, opens),
        (advanced.POSITION, True, rival.tag(fighting.MISSED) and armed),
    )
    moves = [word for word, possible, _ in wanted if possible]
    sensible = [word for word, possible, wise in wanted if possible and wise]
    first = rival.add(fighting.NEXT_WEAPON, 1) - 1
    sensible += [armed[first % len(armed)].id] if armed else [advanced.PARRY]
    moves = [weapon.id for weapon in armed] + moves + [advanced.PARRY, fighting.DO_NOTHING]
    if rival.tag(fighting.GM_RUNS):
        answers = [(move if move in tactics.MOVES else run.thing(move).tag(sheet.ATTACK),) for move in moves]
        run.ask(
            GM,
            (fighting.WHAT_NOW, run.label(rival, True)),
            list(answers),
            moves.index(sensible[0]),
            tactics.make,
            rival.id,
            moves,
        )
    else:
        run.then(tactics.make, rival.id, sensible[:1], 0)


def feel(run: Run, rival: Thing, program: Thing, power: int, successes: int) -> None:
    """Black Hammer or Killjoy. A user resists with half the MPCP, and a knowbot has no user."""
    level = icon_damage.usual_level(run, program)
    if rival.type != combat.KNOWBOT:
        resisted = rolls.roll(
            run, (combat.RESISTS, run.label(rival, True)), max(3, rival.rating // 2), [(sheet.POWER, power)]
        )
        hurt, boxes = wounds.staged(run, level, successes, resisted)
        if hurt:
            run.say(
                SEEN | CUE, fighting.USER_HIT, (hurt,), min(marks.BOXES, rival.add(fighting.HURT_USER, boxes))
            )
    if rival.tag(fighting.HURT_USER) >= marks.BOXES:
        run.say(SEEN | CUE, fighting.USER_DOWN)
        sheaf.remove(run, rival)
    else:
        decker_attacks.wound(run, rival, program, power, level, successes)


IC[combat.SECURITY_DECKER] = IC[combat.KNOWBOT] = Kind(
    traits=marks.PROACTIVE | marks.CUNNING | marks.PERSONA, act=act
)
IC[combat.PEER] = Kind(traits=marks.PERSONA)
