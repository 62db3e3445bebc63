"""What the GM sees. Only the companion loads this."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import words
from jackpoint_rules.kit import panels
from jackpoint_rules.kit import words as kit
from jackpoint_rules.savage import faces, marks, menus, status, turns
from jackpoint_rules.savage.words import full
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.kit.panels import Entry, Panel
    from jackpoint_rules.menu import View
    from jackpoint_rules.savage.state import Run, Thing


def describe(run: Run, view: View) -> None:
    acting = [t for t in turns.order(run) if t.kind in say.FOES and not t.marks & marks.OUT]
    name, own = panels.facts(run, run.decker)
    if run.full:
        acting = [t for t in turns.order(run) if t.card or t.marks & marks.HOLDING]
        own.append(((full.GMS_BENNIES,), (words.NAME, run.decker.gm_bennies), False))
        own += [((edge,), None, False) for edge in full.EDGES if marks.has_edge(run.decker.edges, edge)]
    everything: list[Panel] = [
        (name, own),
        (
            (say.ORDER,),
            [panels.entry(thing, [_place(run, thing)], False) for thing in acting],
        ),
    ]
    for network in sorted(run.marked(say.NETWORK), key=lambda network: network.id != run.decker.network):
        entries = [_thing(run, thing) for thing in run.things if thing.network == network.id]
        everything.append(((kit.LIST, network.name, menus.note(run, network)), entries))
    view.panels = [panel for panel in everything if panel[1]]
    view.board = [
        panels.entry(
            system, [(say.BRICKED,) if system.marks & marks.OUT else (words.NAME, system.set_to)], True
        )
        for system in run.marked(say.SYSTEM, marks.KNOWN)
        if system.set_to or system.marks & marks.OUT
    ]


def _place(run: Run, thing: Thing) -> Phrase:
    if not run.full:
        return words.PAIR, (say.INITIATIVE,), thing.initiative
    return (full.HOLD,) if thing.marks & marks.HOLDING else faces.card_name(thing.card)


def _thing(run: Run, thing: Thing) -> Entry:
    if thing.marks & marks.OUT or thing.kind == say.FILE:
        hidden = thing.kind == say.FILE and not thing.marks & marks.KNOWN
        return panels.entry(thing, [menus.note(run, thing), hidden and (kit.HIDDEN,)], False)
    held = menus.held(run, thing)
    hacking = thing.ratings[say.TRAITS.index(say.HACKING)]
    notes: list[object] = [
        hacking and (say.DIE, hacking),
        thing.set_to and (words.NAME, thing.set_to),
        held and (say.CONTROLLED,),
        thing.marks & marks.HOSTILE and (say.HOSTILE,),
        not thing.marks & marks.KNOWN and (kit.HIDDEN,),
        thing.tokens_needed and menus.note(run, thing),
        thing.id == run.task and (full.TASK_STANDS, thing.tokens, thing.tokens_needed, thing.rounds_left),
    ]
    told = (say.BENNIES, say.STRENGTH, say.WOUNDS, say.SHAKEN, say.DISTRACTED, say.VULNERABLE)
    for word, value in status.facts(run, thing, True):
        if word in told and value:
            notes.append((words.PAIR, (word,), value) if isinstance(value, int) else (word,))
    return panels.entry(thing, notes, held or thing.marks & marks.HOSTILE)
