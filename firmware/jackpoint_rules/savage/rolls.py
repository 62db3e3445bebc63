"""Trait rolls: aces, the Wild Die, critical failures and Bennies.

A *test* is `[verb, roller's id, wanted total, modifiers, step]`, plain data that can wait at a question.
Its first modifier is the trait and its die. Its total becomes the last argument of its step.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import api
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, NUMERALS, OWN_SCORE, PLAYER, SECRET, SEEN
from jackpoint_rules.savage import bennies, marks, menus, modifiers
from jackpoint_rules.savage.words import full
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from collections.abc import Callable

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.savage.modifiers import Modifiers
    from jackpoint_rules.savage.state import Run, Thing
    from jackpoint_rules.state import Arguments

# The parts of a test.
_VERB: Final = 0
_ROLLER: Final = 1
_MODIFIERS: Final = 3
_STEP: Final = 4

_HIGHEST_ENTRY: Final = 60


def roll(
    run: Run,
    word: int,
    thing: Thing,
    trait: int,
    wanted: int,
    added: Modifiers,
    step: Callable[[Run, *Arguments, int], None],
    *arguments: *Arguments,
) -> None:
    """Roll a trait, with the roller's own troubles added to the modifiers."""
    shown = modifiers.whole(run, word, thing, trait, added)
    if full.CALCULATING in [cause for cause, _ in shown]:
        thing.marks |= marks.HAS_CALCULATED
    begin(run, [word, thing.id, wanted, shown, (step,) + arguments], marks.CRITICAL, 0)


@saved_step
def begin(run: Run, test: list[Any], best: int, keep: int) -> None:
    """Throw the dice, unless the player would `keep` the `best` total so far."""
    if keep:
        run.then(*(list(test[_STEP]) + [best]))
        return
    if best != marks.CRITICAL:
        run.decker.bennies = max(0, run.decker.bennies - 1)
    throw(run, test, best)


def _ask_for(run: Run, question: Phrase, default: int, *step: Any) -> None:
    run.ask(PLAYER, question, -_HIGHEST_ENTRY if run.rules else _HIGHEST_ENTRY, default, *step)


def throw(run: Run, test: list[Any], best: int) -> None:
    thing = run.thing(test[_ROLLER])
    _, die = test[_MODIFIERS][0]
    if _rolled_by_player(run, thing) and run.decker.marks & marks.REAL_DICE:
        _ask_for(run, (say.ROLL_TRAIT, (test[_VERB],), die), die // 2 + 1, wild, test, best)
    else:
        face = run.dice.explode(die)
        count(run, test, best, face, run.dice.explode(marks.WILD_DIE) if thing.marks & marks.WILD_CARD else 0)


@saved_step
def wild(run: Run, test: list[Any], best: int, face: int) -> None:
    """No die comes to a multiple of its sides, so the full rules ask again."""
    if run.full and not face % test[_MODIFIERS][0][1]:
        run.say(SEEN, say.ACED)
        throw(run, test, best)
    elif run.thing(test[_ROLLER]).marks & marks.WILD_CARD:
        _ask_for(run, (say.ROLL_WILD,), marks.WILD_DIE // 2, count, test, best, face)
    else:
        run.then(count, test, best, face, 0)


@saved_step
def count(run: Run, test: list[Any], best: int, face: int, wild_face: int) -> None:
    """A reroll keeps the better total, but a critical failure always stands."""
    if run.full and wild_face and not wild_face % marks.WILD_DIE:
        run.say(SEEN, say.ACED)
        wild(run, test, best, face)
        return
    word, number, wanted, shown, _ = test
    thing, decker = run.thing(number), run.decker
    faces = [max(1, face), max(1, wild_face)] if thing.marks & marks.WILD_CARD else [max(1, face)]
    change = sum(amount for _, amount in shown[1:])
    total = marks.CRITICAL if faces == [1, 1] else max(faces) + change
    flags = (
        SEEN if _rolled_by_player(run, thing) or (run.open_numbers and thing.marks & marks.KNOWN) else SECRET
    )
    label = (say.ROLLS, thing.name, (word,)) if number else (word,)
    successes = max(0, total // marks.RAISE)
    shown = [each for each in shown if each[1]]  # `bennies` notes a reroll there, with no amount
    run.events.append(
        api.roll_event(flags | NUMERALS | OWN_SCORE, label, faces, marks.TARGET - change, successes, shown)
    )
    if total == marks.CRITICAL:
        run.say(flags | CUE, say.CRITICAL_FAILURE)
    else:
        run.say(flags, say.TOTAL, (say.WORKING, total, max(faces), change) if change else total)
        total = max(total, best)
    if run.full:
        run.then(bennies.after_a_roll, test, total)
        return
    offered = decker.offer_bennies == say.ALWAYS or (
        decker.offer_bennies == say.ON_FAILURE and total < wanted
    )
    # A Benny ends Shaken outright, so none is offered for the roll to recover.
    if offered and decker.bennies and not number and total != marks.CRITICAL and word != say.RECOVER:
        answers = [(say.REROLL, decker.bennies), (say.KEEP, total)]
        run.ask(PLAYER, (say.SPEND_BENNY, (word,), total, wanted), list(answers), 1, begin, test, total)
    else:
        begin(run, test, total, 1)


def _rolled_by_player(run: Run, thing: Thing) -> bool:
    return not thing.id or (
        thing.kind != say.SYSTEM and menus.held(run, thing) and menus.in_sight(run, thing)
    )
