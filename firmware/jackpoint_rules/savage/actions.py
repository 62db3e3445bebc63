"""Carries out a command that the menus have allowed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.kit import words as kit
from jackpoint_rules.savage import cybercombat, logon, marks, turns
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.savage.state import Run, Thing


def perform(run: Run, word: int, thing: Thing, amount: int) -> None:
    decker = run.decker
    if say.FIREWALL <= word <= say.REPAIR:
        _act(run, word, thing, amount)
    elif word == say.CONNECT:
        run.simple -= 1
        logon.connect(run, thing)
    elif word == say.ASSIST:
        thing.acted, decker.to = run.turn, 0
        cybercombat.begin(run, word, thing, decker, 0, [])
    elif word in (say.ACT_THROUGH, say.AS_MYSELF):
        decker.to = thing.id
    elif word == say.USE:
        thing.effect = thing.topic[amount]
        run.say(SEEN | CUE, kit.SETS, thing.name, thing.effect)
    elif word == say.MULTI_ACTION:
        run.passes = run.simple = amount + 1
    elif word == say.UNSHAKE:
        decker.pool -= 1
        decker.marks &= ~marks.SHAKEN
        run.say(SEEN, say.RECOVERS, decker.name)
    elif word == say.OFFER_BENNIES:
        decker.step = say.ON_FAILURE + amount
    elif word == kit.END_TURN:
        run.simple = 0
    else:
        logon.leave(run, word == kit.JACK_OUT)
    if not run.over:
        run.then(turns.settle)


def _act(run: Run, word: int, target: Thing, amount: int) -> None:
    """A captured program's action is its own: it costs the decker none, and takes no multi-action penalty."""
    decker, actor = run.decker, run.thing(run.decker.to)
    modifiers = []
    if actor.id:
        actor.acted, decker.to = run.turn, 0
    else:
        run.simple -= 1
        run.again = () if word == say.FIREWALL else (word, target.id, amount)
        modifiers = [(say.MULTI, 2 - 2 * run.passes), (say.ASSIST, decker.modifier)]
        decker.modifier = 0
    if say.BREACH <= word <= say.OVERRIDE:
        logon.raise_alert(run)
    cybercombat.begin(run, word, actor, target, amount, modifiers)
