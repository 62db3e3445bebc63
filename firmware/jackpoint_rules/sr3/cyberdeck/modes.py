"""Modes: one persona rating up by half and another down by half. A rating's tag is what its mode adds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import PLAYER, SEEN
from jackpoint_rules.sr3.words import gear, ops, sheet

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.sr3.state import Run, Thing


def _free(run: Run, but: int) -> list[int]:
    persona = run.decker.persona
    return [
        word
        for word in sheet.PERSONA_RATINGS
        if word != but and not run.decker.tag(word) and persona[sheet.PERSONA_RATINGS.index(word)] > 1
    ]


def change(run: Run, thing: Thing, amount: int) -> None:
    free = _free(run, 0)
    choices = (free if len(free) > 1 else []) + [gear.NORMAL]
    run.ask(PLAYER, (gear.RAISE_WHICH,), [(word,) for word in choices], 0, raise_one, choices)


@saved_step
def raise_one(run: Run, choices: Sequence[int], answer: int) -> None:
    word = choices[answer]
    if word == gear.NORMAL:
        for word in sheet.PERSONA_RATINGS:
            _shift(run, word, -run.decker.tag(word))
    else:
        rest = _free(run, word)
        run.ask(PLAYER, (gear.LOWER_WHICH,), [(other,) for other in rest], 0, lower_one, word, rest)


@saved_step
def lower_one(run: Run, raised: int, choices: Sequence[int], answer: int) -> None:
    persona = run.decker.persona
    _shift(run, raised, persona[sheet.PERSONA_RATINGS.index(raised)] // 2)
    _shift(run, choices[answer], -(persona[sheet.PERSONA_RATINGS.index(choices[answer])] // 2))


def _shift(run: Run, word: int, amount: int) -> None:
    persona, index = list(run.decker.persona), sheet.PERSONA_RATINGS.index(word)
    persona[index] = max(0, persona[index] + amount)
    run.decker.persona = persona
    run.decker.add(word, amount)
    run.say(SEEN, ops.LEARNED, (word,), persona[index])
