"""What a test comes to before it is rolled: its limit, its target number and the successes that it needs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.sinless import devices, marks, menus
from jackpoint_rules.sinless.words import full, programs
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.kit.pools import Pool
    from jackpoint_rules.sinless.state import Decker, Run, Thing

_SITE_PENALTIES: Final = (0, 1, 2, 4)
_COVERING: Final = 2  # the penalty for using one skill in place of the other
_FAR: Final = 40  # metres of influence, from which it is harder to extend
_FURTHER: Final = 20
_BONUS_HEAT: Final = 2
_EASING_HEAT: Final = 3
_BOXES_A_PENALTY: Final = 3


def target(run: Run) -> int:
    return run.difficulty - (run.decker.heat >= _EASING_HEAT)


def dice_left(run: Run) -> int:
    return run.mcp_left + run.focus


def _skill(decker: Decker, word: int) -> tuple[int, int]:
    """The rating that is rolled, and the penalty if it covers for the other."""
    own, other = decker.hacking, decker.warfare
    if word in programs.BY_WARFARE:
        own, other = other, own
    macro = say.LOCATE if word == full.FIND_USER else word
    if decker.ratings and macro in say.MACROS:
        own = decker.ratings[say.MACROS.index(macro)] or own
    return (own, 0) if own else (other, _COVERING)


def rating(decker: Decker, word: int) -> int:
    """Of the software that a test uses."""
    if word in programs.PROGRAMS:
        return decker.programs[programs.PROGRAMS.index(word)]
    return decker.hacking_program


def reckon(run: Run, word: int) -> tuple[int, int, int]:
    """Skill and software, what penalties take off that limit, and the bonus dice that they have left."""
    decker, host = run.decker, run.thing(run.decker.system)
    skill, penalty = _skill(decker, word)
    penalty += _SITE_PENALTIES[host.site] - menus.penalty(run)
    penalty += decker.physical // _BOXES_A_PENALTY + decker.stun // _BOXES_A_PENALTY
    if word in (full.BY_FORCE, full.BY_STEALTH) and host.influence >= _FAR:
        penalty += 2 + 2 * ((host.influence - _FAR) // _FURTHER)
    bonus = int(decker.heat >= _BONUS_HEAT)
    return skill + rating(decker, word), max(0, penalty - bonus), max(0, bonus - penalty)


def spend(run: Run, dice: int, bonus: int) -> Pool:
    """Takes these dice, or as many as are left, from the MCP and then from Focus."""
    own = min(dice, run.mcp_left)
    focus = min(dice - own, run.focus)
    run.mcp_left -= own
    run.focus -= focus
    return [(say.FOCUS, focus), (full.MCP, own), (full.BONUS, bonus)]


def is_software(word: int) -> bool:
    """Whether a core can take the action. The basic hacks on a NAN are the Hacking program's."""
    return word in programs.PROGRAMS or word in (programs.RUN_SHADOW, full.BY_FORCE, full.BY_STEALTH)


def cost(word: int, amount: int) -> int:
    """In simple actions."""
    if word in (say.ENCRYPT, programs.STOP, programs.UNLOAD):
        return 0
    slow = word == say.SET_UP or (word == say.IN_THE_FLESH and amount) or is_software(word)
    return marks.ACTIONS_A_TURN if slow and word != programs.ANALYSIS_LOCUS else 1


def must_wait(run: Run, word: int, thing: Thing, amount: int) -> bool:
    """With no action or no dice left for it, it waits for the next turn."""
    short = cost(word, amount) > run.actions_left and not (run.cores_left and is_software(word))
    return short or (is_rolled(run, word, thing) and not dice_left(run))


def is_rolled(run: Run, word: int, thing: Thing) -> bool:
    if word == say.CONNECT:
        return menus.seems(thing) == say.POINTER
    if word == say.STEAL_KEY:
        return not thing.marks & marks.SUPPRESSED
    if word == full.FIND_USER:
        return not run.thing(run.decker.system).influence
    if word in (say.CONTROL, say.WRITE) and menus.has_hold(run, programs.DEVICE_CONTROL, thing):
        return False
    return (is_software(word) and word != programs.RUN_SHADOW) or (word in say.MACROS and word != say.KEY)


def is_gathered(word: int, thing: Thing) -> bool:
    """Whether its successes add up from one test to the next."""
    if word in (say.CONTROL, say.WRITE):
        return menus.seems(thing) == say.PHYSICAL
    return word in (programs.ANALYSIS_LOCUS, programs.CRACK_ENCRYPTION, programs.DEVICE_CONTROL)


def needed(run: Run, word: int, thing: Thing) -> int:
    """The successes that a test needs. The number is negative while the player does not know it."""
    if word == full.FIND_USER:
        word, thing = say.ANALYZE, run.thing(run.decker.system)
    known = run.open_numbers or (thing.marks & marks.ANALYZED and word != programs.ANALYSIS_LOCUS)
    if is_gathered(word, thing):
        begun = thing.gathering_for == word
        left = max(1, devices.whole(run, word, thing) - begun * thing.gathered)
        return left if known or begun else -left
    if word in say.RESISTED and thing.id:
        return thing.security if known else -thing.security
    return 1
