"""What a foe does with its turn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import words
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import PLAYER, SEEN
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.combat import damage, strikes
from jackpoint_rules.sr6.core import commands, conditions, persona, pooling
from jackpoint_rules.sr6.player import obstacles
from jackpoint_rules.sr6.technomancy import powers
from jackpoint_rules.sr6.words import labels, news, resonance, sheet, software, stats, verbs

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.kit.pools import Pool
    from jackpoint_rules.sr6.state import Run, Thing


_NEARLY_OUT: Final = 2  # boxes left, at which a spider runs


@saved_step
def act(run: Run, number: int) -> None:
    foe = run.thing(number)
    if foe.options & marks.OWN:
        powers.fight(run, foe)
        return
    if not is_able(run, foe):
        run.say(SEEN, news.STALLS, foe.name)
        return
    can_flee = foe.kind == software.SPIDER and not foe.marks & marks.LOCKED
    if can_flee and persona.boxes(foe) - foe.damage <= _NEARLY_OUT:
        damage.take_out(run, foe, news.FLEES)
        return
    for _ in range(2 if foe.kind == software.IC and run.house & marks.IC_ATTACKS_TWICE else 1):
        run.then(attack, number)


def noise(run: Run, foe: Thing) -> int:
    """The decker's jamming reaches only those who guard a PAN nearby."""
    return max(
        persona.shift(foe, stats.NOISE), persona.shift(run.decker, verbs.JAM_SIGNALS) * (not foe.system)
    )


def is_able(run: Run, foe: Thing) -> bool:
    is_cut_off = noise(run, foe) > foe.rating * (2 if foe.kind == software.IC else 1)
    is_stuck = conditions.has(foe, resonance.TRAP) or not persona.stat(run, foe, stats.DATA_PROCESSING)
    return not (is_cut_off or is_stuck)


def dice(run: Run, foe: Thing, skill: int, wits: int) -> Pool:
    pool = [(skill, persona.stat(run, foe, skill)), (wits, persona.stat(run, foe, wits))]
    if foe.kind == software.IC:
        pool = [(sheet.TWICE_RATING, 2 * foe.rating)]
    return pool + pooling.hindrance(run, foe) + [(stats.NOISE, -noise(run, foe))]


def _choice(run: Run, foe: Thing) -> int:
    """The word for its attack, or 0 for IC that has nothing left to do."""
    decker = run.decker
    if foe.kind != software.IC:
        if foe.options & marks.TRACES and not decker.options & marks.TRACED:
            return verbs.TRACE_ICON if decker.access else verbs.FORCE_ADMIN
        tars = foe.options & marks.TARS and persona.stat(run, decker, stats.DATA_PROCESSING)
        return verbs.TARPIT if tars else verbs.DATA_SPIKE
    breed = foe.breed
    if breed in software.DRAINING_IC:
        attribute = stats.MATRIX_ATTRIBUTES[software.DRAINING_IC.index(breed)]
        return breed * bool(persona.stat(run, decker, attribute))
    is_done = (
        (breed == software.TAR_BABY and foe.marks & marks.LOCKING)
        or (breed == software.TRACK and decker.options & marks.TRACED)
        or (breed == software.SPARKY and decker.mode == stats.AR)
        or (breed == software.CRASH and not decker.programs)
    )
    return 0 if is_done else breed


@saved_step
def attack(run: Run, number: int) -> None:
    decker, foe = run.decker, run.thing(number)
    word = foe in persona.foes(run) and _choice(run, foe)
    if not word or (decker.options & marks.TECHNOMANCER and powers.intervene(run, foe, word)):
        return
    if decker.options & marks.SAVED_MAJOR:
        decker.options ^= marks.SAVED_MAJOR
        answers: list[Phrase] = [(words.NO,), (verbs.FULL_DEFENSE,), (verbs.HIDE,), (verbs.JACK_OUT,)]
        if obstacles.to_hiding(run):
            answers.pop(2)
        run.ask(PLAYER, (labels.USE_SAVED, foe.name), answers, 0, react, [each[0] for each in answers])
    run.then(strikes.begin, number, word)


@saved_step
def react(run: Run, offered: list[int], answer: int) -> None:
    if answer:
        run.then(commands.carry_out, offered[answer], 0, 0, 0)
