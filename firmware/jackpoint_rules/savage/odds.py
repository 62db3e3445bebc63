"""The chance that a command's roll succeeds before any reroll, in whole numbers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.kit.odds import WHOLE
from jackpoint_rules.savage import marks, menus, modifiers
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.savage.modifiers import Modifiers
    from jackpoint_rules.savage.state import Run, Thing

_HIGHEST_TOTAL: Final = 40  # any more is too rare to count


def _roller(run: Run, word: int, target: Thing) -> Thing:
    roller: Thing = target if word == say.ASSIST else run.thing(run.decker.acting_through)
    return roller


def parts(run: Run, word: int, target: Thing) -> Modifiers:
    roller = _roller(run, word, target)
    others = ([] if roller.id else modifiers.of_this_turn(run)) + modifiers.against(word, target)
    return modifiers.whole(run, word, roller, say.ELECTRONICS if word == say.REPAIR else say.HACKING, others)


def _one_die(sides: int, needed: int) -> int:
    """Each whole die in the number needs an ace, and the last die the rest."""
    aces, rest = divmod(max(1, needed) - 1, sides)
    chance = WHOLE * (sides - rest) // sides
    for _ in range(aces):
        chance //= sides
    return chance


def _reaches(roller: Thing, roll: Modifiers, total: int) -> int:
    """A Wild Card keeps the better die, but fails on two ones whatever is added."""
    sides, needed = roll[0][1], total - sum([amount for _, amount in roll[1:]])
    if not roller.marks & marks.WILD_CARD:
        return _one_die(sides, needed)
    needed = max(2, needed)
    return WHOLE - (WHOLE - _one_die(sides, needed)) * (WHOLE - _one_die(marks.WILD_DIE, needed)) // WHOLE


def percent(run: Run, word: int, target: Thing, amount: int) -> int | None:
    """An Override succeeds if it gives control, or Shakes a hacker. None if it is against unknown dice."""
    roller, ours = _roller(run, word, target), parts(run, word, target)
    margin = marks.RAISE if word == say.OVERRIDE and target.kind != say.HACKER else 0
    is_opposed = word in (say.OVERRIDE, say.BACKDOOR)
    if is_opposed and not (run.open_numbers or menus.held(run, target)):
        return None
    if not is_opposed or marks.is_unskilled(target.kind, target.ratings):
        chance = _reaches(roller, ours, marks.TARGET + margin)
    else:
        trait = say.BACKDOOR_TRAITS[amount] if word == say.BACKDOOR else say.HACKING
        theirs, chance = modifiers.whole(run, say.RESIST, target, trait, []), 0
        for total in range(marks.TARGET, _HIGHEST_TOTAL):
            exactly = _reaches(roller, ours, total) - _reaches(roller, ours, total + 1)
            chance += exactly * (WHOLE - _reaches(target, theirs, total - max(0, margin - 1)))
        chance //= WHOLE
    return max(1, min(99, (100 * chance + WHOLE // 2) // WHOLE))
