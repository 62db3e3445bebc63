"""What the GM sees. Only the companion loads this."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import words
from jackpoint_rules.kit import panels
from jackpoint_rules.sr6 import marks, sight, spotting
from jackpoint_rules.sr6.scanner import menus, security
from jackpoint_rules.sr6.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.kit.panels import Entry, Panel
    from jackpoint_rules.menu import View
    from jackpoint_rules.sr6.state import Run, Thing


def describe(run: Run, view: View) -> None:
    things = [thing for thing in run.things if thing.kind not in (say.AREA, say.TOPIC)]
    near = [thing for thing in things if sight.in_sight(run, thing)]
    everything: list[Panel] = [
        ((say.PATROL,), _patrol(run)),
        ((say.IN_SIGHT,), [_thing(run, thing, True) for thing in near]),
        ((say.ELSEWHERE,), [_thing(run, thing, False) for thing in things if thing not in near]),
        panels.facts(run, run.decker),
    ]
    view.panels = [panel for panel in everything if panel[1]]
    spotted = [thing for thing in things if thing.spotted_until]
    view.board = [panels.entry(thing, [(say.IS_SPOTTED,)], False) for thing in spotted]


def _patrol(run: Run) -> list[Entry]:
    decker = run.decker
    host = run.thing(decker.system)
    if not run.patrol_due:
        return []
    due = max(0, run.patrol_due - run.seconds) // marks.TURN
    alarmed = bool(host.marks & marks.ALARMED)
    return [
        panels.entry(decker, [(say.CAUGHT if decker.watched_until else say.UNSEEN,)], decker.watched_until),
        ((say.NEXT_VISIT,), (say.TURNS, due), due <= 1),
        ((say.ROUND,), (say.TURNS, security.period(run, host)), False),
        ((say.PERSONAS,), (words.NAME, host.personas), False),
        ((say.ALARMED,), (words.YES if alarmed else words.NO,), alarmed),
    ]


def _thing(run: Run, thing: Thing, near: bool) -> Entry:
    base, modifiers = spotting.threshold_parts(run, thing)
    threshold = (say.ROLL_AND, modifiers) if base is None else max(0, base + modifiers)
    where = thing.system or thing.place
    notes = [
        thing.marks & marks.OFF and (say.POWERED_OFF,),
        thing.spotted_until and (say.SPOTTED_FOR, menus.visible_for(run, thing)),
        thing.marks & marks.SILENT and (say.SILENT,),
        near and (words.PAIR, (say.THRESHOLD,), threshold),
        not near and where and (words.NAME, run.thing(where).name),
    ]
    return panels.entry(thing, notes, thing.spotted_until)
