"""The decker's dice for an action, part by part."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import conditions, persona
from jackpoint_rules.sr6.core.action import A_LINKED, S_LINKED
from jackpoint_rules.sr6.words import resonance, sheet, software, stats, verbs

if TYPE_CHECKING:
    from jackpoint_rules.kit.pools import Pool
    from jackpoint_rules.sr6.core.action import Action
    from jackpoint_rules.sr6.state import Run, Thing


_BOXES_A_DIE: Final = 3
_WORDS: Final = 2048  # more than SR6 has
_SWAPPED: Final = (
    verbs.SET_BOMB,
    verbs.HASH_CHECK,
    verbs.ERASE_SIGNATURE,
    verbs.TRACE_ICON,
    verbs.DISARM_BOMB,
)
# The program that gives each of these two more dice.
_HELPED_BY: Final = {verbs.ENCRYPT_FILE: software.ENCRYPTION, verbs.CRACK_FILE: software.DECRYPTION}


def attempt(word: int, number: int) -> int:
    """What `Decker.failed` holds for a failure. Hide is one attempt, whoever it is from."""
    return word + _WORDS * number * (word != verbs.HIDE)


def hindrance(run: Run, thing: Thing) -> Pool:
    """What comes off all its tests but for soaking."""
    lost = thing.damage // _BOXES_A_DIE + thing.stun // _BOXES_A_DIE
    if thing.id:
        return [(stats.WOUNDS, -lost)]
    lost += run.decker.physical // _BOXES_A_DIE
    return [(stats.WOUNDS, -lost), (stats.SUSTAINING, -2 * len(conditions.sustained(run)))]


def noise(run: Run, thing: Thing) -> int:
    """Between the decker and this. Only the largest source counts, and a cable has none."""
    decker = run.decker
    far = persona.network(run, thing) if thing.id else run.thing(decker.system)
    if thing.kind in software.FOES:
        far = persona.ward(run, thing)
    loudest = max(far.noise, decker.noise, run.thing(decker.body_place).noise)
    if far.options & marks.WIRED or (decker.boost == verbs.SIGNAL_SCREAM and loudest < marks.NO_SIGNAL):
        return 0
    if loudest >= marks.NO_SIGNAL:
        return loudest
    return max(
        0, loudest + persona.shift(decker, stats.NOISE) - 2 * persona.runs(decker, software.SIGNAL_SCRUBBER)
    )


def link(run: Run, actor: Thing, action: Action) -> int:
    """The word for the attribute that it is linked to, or 0."""
    word = action.named
    if word in (verbs.HIDE, verbs.TRACE_ICON):
        program = software.STEALTH if word == verbs.HIDE else software.TRACE
        return stats.SLEAZE if run.house & marks.HIDE_AND_TRACE_LINKED or persona.runs(actor, program) else 0
    return stats.ATTACK if action.traits & A_LINKED else stats.SLEAZE if action.traits & S_LINKED else 0


def unbalanced(run: Run, actor: Thing, action: Action) -> tuple[int, int]:
    linked = link(run, actor, action)
    higher = max(persona.stat(run, actor, stats.ATTACK), persona.stat(run, actor, stats.SLEAZE))
    return stats.LINKED, persona.stat(run, actor, linked) - higher if linked else 0


def of_the_decker(run: Run, action: Action, thing: Thing, option: int, way: int) -> Pool:
    decker, word = run.decker, action.named
    skill, wits = action.rolled
    if run.house & marks.SWAPPED_SKILLS and word in _SWAPPED:
        skill = stats.ELECTRONICS if skill == stats.CRACKING else stats.CRACKING
    if decker.boost == verbs.TECHNOBABBLE and wits == stats.LOGIC:
        wits = stats.CHARISMA
    pool = [(skill, persona.stat(run, decker, skill)), (wits, persona.stat(run, decker, wits))]
    pool += _help(run, word, thing, way)
    if word == verbs.SEARCH:
        pool.append((stats.ROLLS_MADE, -run.thing(option).attempts))
    elif word == verbs.PROBE and thing.probe and not run.house & marks.PROBE_ONCE:
        pool.append((stats.ROLLS_MADE, -thing.probe[marks.ROLLS]))
    pool.append((sheet.RETRIES, marks.RETRY * decker.failed.count(attempt(word, thing.id))))
    pool.append(unbalanced(run, decker, action))
    if word != verbs.JACK_OUT:
        pool.append((stats.NOISE, -noise(run, thing)))
    return pool[:2] + [part for part in pool[2:] + hindrance(run, decker) if part[1]]


def _help(run: Run, word: int, thing: Thing, way: int) -> Pool:
    decker = run.decker
    found = [(stats.SPECIALTY, 3 if word in decker.expertise else 2 * (word in decker.specialties))]
    if word in (verbs.SCAN, verbs.STUDY):
        found.append((stats.KEEN_EYE, persona.stat(run, decker, stats.KEEN_EYE)))
    elif word == verbs.BACKDOOR_ENTRY:
        found.append((stats.PROBED, thing.probe[marks.NET_HITS]))
    elif word in _HELPED_BY and persona.runs(decker, _HELPED_BY[word]):
        found.append((_HELPED_BY[word], 2))
    if way == marks.OVERCLOCKED:
        found.append((software.OVERCLOCK, 2))
    if decker.boost == verbs.ADD_EDGE:
        found.append((stats.EDGE, persona.stat(run, decker, stats.EDGE)))
    return found + [(resonance.DIAGNOSTICS, persona.shift(decker, resonance.DIAGNOSTICS))]
