"""What the GM sees. Only the companion loads this."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import words
from jackpoint_rules.kit import panels
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sinless import alert, marks, menus
from jackpoint_rules.sinless.words import full
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.kit.panels import Entry, Panel
    from jackpoint_rules.menu import View
    from jackpoint_rules.sinless.state import Run, Thing


def describe(run: Run, view: View) -> None:
    decker = run.decker
    name, entries = panels.facts(run, decker)
    trace = (say.TURNS, 1 if run.traced else decker.trace_left) if decker.trace_left else (words.NO,)
    entries.insert(0, ((say.TRACE,), trace, bool(decker.trace_left)))
    if run.full:
        responses = [(each.wakes_at, (words.NAME, each.name)) for each in run.marked(full.RESPONSE)]
        responses += [(each.wakes_at, (full.HOST_WAKES, each.name)) for each in alert.wakeable(run)]
        view.track = (full.ALERT,), decker.alert_total, sorted(responses, key=lambda each: each[0])
    hosts = sorted(run.marked(say.HOST), key=lambda host: host.id != decker.system)
    everything: list[Panel] = [(name, entries)] + [
        ((words.NAME, host.name), _inside(run, host)) for host in hosts
    ]
    view.panels = [panel for panel in everything if panel[1]]
    view.board = [
        panels.entry(thing, [menus.note(run, thing)], True)
        for thing in run.things
        if thing.marks & marks.KNOWN
        and thing.marks & (marks.SHIFTED | (marks.RUNNING if thing.effect else 0))
    ]


def _inside(run: Run, host: Thing) -> list[Entry]:
    """Connections are left out, but for those that need a key."""
    return [
        panels.entry(thing, _notes(run, thing), thing.marks & (marks.RUNNING | marks.SHIFTED))
        for thing in run.things
        if thing.system == host.id and (thing.kind != say.CONNECTION or thing.accounts)
    ]


def _notes(run: Run, thing: Thing) -> list[object]:
    if thing.kind == say.NAN:
        return [(words.NAME, thing.coordinates)]
    if thing.kind == say.CONNECTION:
        return [(say.KEY_GIVEN if thing.accepted_key else say.KEY_WANTED,)]
    return [
        (words.PAIR, (thing.kind,), thing.security),
        thing.marks & marks.GONE and (say.IS_GONE,),
        not thing.marks & marks.KNOWN and (kit.HIDDEN,),
        thing.ratings and thing.breed and (thing.breed,),
        thing.damage and (say.HARM, thing.damage),
        (say.HOSTILE,) if thing.marks & marks.RUNNING and not thing.effect else menus.note(run, thing),
    ]
