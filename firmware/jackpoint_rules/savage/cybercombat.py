"""Firewall, Cracking, Backdoor Hack, Override, Repair, Assist and Support, the same for both sides."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.savage import contests, marks, modifiers, rolls, wounds
from jackpoint_rules.savage.words import full
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.savage.modifiers import Modifiers
    from jackpoint_rules.savage.state import Run, Thing

_MOST_ASSIST: Final = 4


def attempt(run: Run, word: int, actor: Thing, target: Thing, amount: int, added: Modifiers) -> None:
    """For a Backdoor Hack, `amount` picks the trait that the target must resist with."""
    added = added + modifiers.against(word, target)
    trait = say.ELECTRONICS if word == say.REPAIR else say.HACKING
    wanted = marks.TARGET + (marks.RAISE if word == say.OVERRIDE else 0)
    rolls.roll(run, word, actor, trait, wanted, added, act, word, actor.id, target.id, amount)


@saved_step
def act(run: Run, word: int, actor: int, number: int, amount: int, total: int) -> None:
    target, raised = run.thing(number), total >= marks.TARGET + marks.RAISE
    if word == say.ASSIST:
        _assist(run, total)
    elif word == say.SUPPORT:
        run.say(SEEN | CUE, full.SUPPORTED, run.thing(actor).name, _help(total))
    elif total < marks.TARGET:
        run.say(SEEN, *((say.IT_FAILS,) if actor else (say.FAILS, (word,))))
    elif word == say.FIREWALL:
        target.firewall = max(target.firewall, 4 if raised else 2)
        run.say(SEEN, say.WALL_UP, target.name, target.firewall)
    elif word == say.BREACH:
        target.firewall = 0
        run.say(SEEN, say.WALL_DOWN, target.name)
    elif word == say.REPAIR:
        target.marks &= ~(marks.OUT | marks.LOCKED_OUT)
        run.say(SEEN | CUE, say.REPAIRED, target.name)
    elif word == say.CRACK:
        wounds.cracked(run, actor, target)
    elif marks.is_unskilled(target.kind, target.ratings):
        contests.win(run, word, actor, number, total - marks.TARGET)
    else:
        trait = say.BACKDOOR_TRAITS[amount] if word == say.BACKDOOR else say.HACKING
        rolls.roll(run, say.RESIST, target, trait, total, [], count, word, actor, number, total)


@saved_step
def count(run: Run, word: int, actor: int, number: int, total: int, theirs: int) -> None:
    """The defender wins a tie. Raises are counted from the defender's total."""
    if theirs >= total:
        run.say(SEEN, say.RESISTS, run.thing(number).name)
    else:
        contests.win(run, word, actor, number, total - theirs)


def _help(total: int) -> int:
    return -2 if total == marks.CRITICAL else max(0, min(2, total // marks.RAISE))


def _assist(run: Run, total: int) -> None:
    decker, bonus = run.decker, _help(total)
    decker.assist_bonus = min(_MOST_ASSIST, decker.assist_bonus + bonus)
    run.say(SEEN, *((say.ASSISTED, decker.assist_bonus) if bonus else (say.NO_HELP,)))
