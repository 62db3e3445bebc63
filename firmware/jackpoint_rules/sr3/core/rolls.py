"""SR3's dice: the Rule of Six, target numbers, wounds and the Detection Factor."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, overload

from jackpoint_rules import api
from jackpoint_rules.building import inline
from jackpoint_rules.contract import OPEN_TARGET, SECRET, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import own_dice
from jackpoint_rules.sr3.core.book_tables import BOXES_FOR
from jackpoint_rules.sr3.places import LEVEL, MASKING, WORD
from jackpoint_rules.sr3.words import gear, settings, sheet

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run
    from jackpoint_rules.state import Arguments

    Modifiers = list[tuple[int, int]]

LOWEST_TARGET: Final = 2


def target_number(modifiers: Modifiers) -> int:
    total = 0
    for modifier in modifiers:
        total += modifier[1]
    return max(LOWEST_TARGET, total)


def roll(run: Run, label: Phrase, count: int, modifiers: Modifiers, flags: int = SECRET) -> int:
    """Roll, record how, and count the successes.

    Every six explodes, whether it matters or not, so the faces say nothing of a secret target.
    """
    target, faces, successes = target_number(modifiers), [0] * count, 0
    for die in range(count):
        faces[die] = face = run.dice.explode()
        successes += face >= target
    shown: Modifiers = []
    for modifier in modifiers:
        if modifier[1] or not shown:
            shown.append(modifier)
    run.events.append(api.roll_event(flags, label, faces, target, successes, shown))
    return successes


@overload
def decker_roll(
    run: Run,
    label: Phrase,
    count: int,
    modifiers: Modifiers,
    flags: int,
    step: Callable[[Run, *Arguments, int], None],
    /,
    *arguments: *Arguments,
) -> None: ...
@overload
def decker_roll(
    run: Run, label: Phrase, count: int, modifiers: Modifiers, flags: int, step: str, /, *arguments: Any
) -> None: ...
def decker_roll(run: Run, label: Phrase, count: int, modifiers: Modifiers, flags: int, *step: Any) -> None:  # type: ignore[misc]
    """A roll of the player's. Its successes become the last argument of `step`."""
    flags |= SEEN | (OPEN_TARGET if run.open_numbers else 0)
    if run.nudge:
        modifiers, run.nudge = modifiers + [(settings.NUDGE, run.nudge)], 0
    if run.settings.tag(settings.REAL_DICE) or run.decker.tag(gear.KARMA):
        own_dice.roll(run, label, count, modifiers, flags, step, 0, 0)
    else:
        run.then(*(step + (roll(run, label, count, modifiers, flags),)))


def penalty(boxes: int) -> int:
    """What one damage track adds to target numbers and takes from Initiative."""
    return (
        (boxes >= BOXES_FOR[sheet.LIGHT])
        + (boxes >= BOXES_FOR[sheet.MODERATE])
        + (boxes >= BOXES_FOR[sheet.SERIOUS])
    )


def wounds(run: Run) -> tuple[int, int]:
    decker = run.decker
    return sheet.WOUNDS, penalty(decker.icon) + penalty(decker.stun) + penalty(decker.physical)


def hindrances(run: Run, spared: Sequence[int] = (gear.RESTRICTED, gear.INCOMPATIBLE)) -> Modifiers:
    """What makes the persona's own tests harder. A System Test is `spared` nothing."""
    found = [wounds(run)]
    for tag in list(run.decker.tags) + list(run.visit.tags):
        if tag[WORD] in gear.BURDENS and not (run.corrected and tag[WORD] in spared):
            found.append((tag[WORD], tag[LEVEL]))
    return found


@inline
def computer_hindrances(run: Run) -> Modifiers:
    """For a Computer Test that is no System Test."""
    return hindrances(run, (gear.RESTRICTED,))


@inline
def burdens(run: Run) -> Modifiers:
    """For a test that wounds do not hinder, such as a utility's own."""
    return hindrances(run)[1:] if run.corrected else []


@inline
def mpcp(run: Run) -> int:
    """For any test of it or against it. A reality filter takes a point while it is on."""
    return run.decker.mpcp - (run.corrected and run.decker.tag(gear.FILTER))


def detection_factor(run: Run, sleaze: int | None = None) -> int:
    if run.marks & marks.ICONLESS:
        return 1
    if sleaze is None:
        sleaze = run.utility(sheet.SLEAZE)
    halves = run.decker.persona[MASKING] + sleaze + 1 + run.decker.tag(sheet.DETECTION)
    return halves // 2 - len(run.marked(marks.IC, marks.SUPPRESSED)) - run.visit.tag(gear.EXPOSED)
