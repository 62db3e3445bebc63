"""Carries out a command that the menus have allowed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import SEEN
from jackpoint_rules.kit import words as kit
from jackpoint_rules.savage import (
    cybercombat,
    files,
    holding,
    logon,
    marks,
    modifiers,
    rounds,
    systems,
    tasks,
    turns,
)
from jackpoint_rules.savage.words import full
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.savage.state import Run, Thing


def perform(run: Run, word: int, thing: Thing, amount: int) -> None:
    decker = run.decker
    if word == say.CONNECT:
        run.actions_left -= 1
        logon.connect(run, thing)
    elif word == say.ASSIST:
        thing.acted, decker.acting_through = run.turn, 0
        cybercombat.attempt(run, word, thing, decker, 0, [])
    elif word in (say.ACT_THROUGH, say.AS_MYSELF):
        decker.acting_through = thing.id
    elif word == say.USE:
        systems.use(run, thing, amount)
    elif word in (say.READ, kit.WATCH):
        systems.read(run, thing)
    elif word == say.MULTI_ACTION:
        run.actions_declared = run.actions_left = amount + 1
    elif word == say.UNSHAKE:
        decker.bennies -= 1
        decker.marks &= ~marks.SHAKEN
        run.say(SEEN, say.RECOVERS, decker.name)
    elif word == say.OFFER_BENNIES:
        decker.offer_bennies = say.BENNY_OFFERS[amount]
    elif word == full.HOLD:
        holding.hold(run)
    elif word == full.BEGIN_TASK:
        tasks.begin(run, thing)
    elif word == kit.END_TURN:
        run.actions_left = 0
    elif word in (say.DISCONNECT, kit.JACK_OUT):
        logon.leave(run, word == kit.JACK_OUT)
    else:
        _act(run, word, thing, amount)
    if not run.over:
        run.then(rounds.settle if run.full else turns.settle)


def _act(run: Run, word: int, target: Thing, amount: int) -> None:
    """A captured program's action is its own: it costs the decker none, and takes no multi-action penalty."""
    decker, actor = run.decker, run.thing(run.decker.acting_through)
    added = []
    if actor.id:
        actor.acted, decker.acting_through = run.turn, 0
    else:
        run.actions_left -= 1
        run.again = () if word in (say.FIREWALL, say.WORK, say.SUPPORT) else (word, target.id, amount)
        added = modifiers.of_this_turn(run)
        decker.assist_bonus = 0
    if word in say.ATTACKS:
        logon.raise_alert(run)
    if word == say.WORK:
        tasks.attempt(run, actor, target, added)
    elif target.kind == say.FILE:
        files.attempt(run, word, actor, target, added)
    else:
        cybercombat.attempt(run, word, actor, target, amount, added)
