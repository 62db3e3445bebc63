"""What the buttons do on a result: an offer, the next blow of a fight, or the next step of the job."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules import scenes
from jackpoint_rules.contract import DO, KIND, OPEN, PATH
from jackpoint_rules.kit import words as say
from jackpoint_rules.kit.paths import WORD
from jackpoint_rules.scenes import DOWN, OK, UP

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Path, Row
    from jackpoint_rules.kit.parts import Run


def offer(spends: int, answer: int, keeps: int, other_answer: int) -> list[scenes.Shortcut]:
    """Each is the word for a button, and its answer to the question. OK never spends."""
    return [scenes.shortcut(UP, (spends,), DO, (answer,)), scenes.shortcut(OK, (keeps,), DO, (other_answer,))]


def step(row: Row | None, rolled: Sequence[int] = ()) -> list[scenes.Shortcut]:
    """A command whose verb is `rolled` first shows its form, so that OK rolls nothing unseen."""
    if not row:
        return []
    kind, label, _, path = row
    if kind == DO and path[WORD] in rolled:
        kind, path = OPEN, path[:-1]
    return [scenes.shortcut(OK, label, kind, path)]


def in_a_fight(
    run: Run, attacks: list[tuple[Any, Path]], again: Sequence[Row], job: list[scenes.Shortcut]
) -> list[scenes.Shortcut]:
    """`attacks` has each foe, with the form for an attack on it. `again` has the row that repeats one.

    OK keeps to the job until the player has chosen to fight.
    """
    if not attacks:
        return job
    aimed = [foe.id for foe, _ in attacks]
    if again and run.again[1] in aimed:
        _, path = attacks[(aimed.index(run.again[1]) + 1) % len(aimed)]
        found = [scenes.shortcut(OK, (say.TO_ATTACK_AGAIN,), again[0][KIND], again[0][PATH])]
        if aimed[1:]:
            return found + [scenes.shortcut(DOWN, (say.TO_CHANGE_FOE,), OPEN, path)]
        return found + [scenes.shortcut(DOWN, (say.TO_THE_JOB,), kind, to) for _, _, kind, to in job]
    return job + [scenes.shortcut(DOWN if job else OK, (say.TO_FIGHT,), OPEN, attacks[0][1])]
