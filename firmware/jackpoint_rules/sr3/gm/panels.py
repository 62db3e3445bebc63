"""What the GM sees. Only the companion loads this."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules import words
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import wounds
from jackpoint_rules.sr3.core import security
from jackpoint_rules.sr3.player import listing, status
from jackpoint_rules.sr3.systems import sections
from jackpoint_rules.sr3.words import combat, fighting, gear, gm, satlink, sheet, systems

if TYPE_CHECKING:
    from collections.abc import Iterable

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.menu import View
    from jackpoint_rules.sr3.state import Run, Thing

    Entry = tuple[Phrase, Phrase | None, bool]


def describe(run: Run, view: View) -> None:
    system = run.system
    woken = run.marked(marks.IC, marks.RUNNING | marks.SUPPRESSED | marks.GONE)
    icons = [icon for icon in woken if not icon.marks & marks.CARRIED]
    everything: list[tuple[int, list[Entry]]] = [
        (gm.IC, [_ic(run, ic) for ic in icons if ic.type != combat.PEER]),
        (gm.OTHER_PLAYERS, [_peer(run, icon) for icon in icons if icon.type == combat.PEER]),
        (gm.SYSTEM, _system(run) if system.ratings else []),
        (gm.DEVICES, _things(run, marks.SLAVE)),
        (gm.FILES, _things(run, marks.FILE)),
        (gm.WAYS, _things(run, marks.LINK)),
        (gm.DECKER, _decker(run)),
        (gm.LINK, _link(run)),
    ]
    view.panels = [((word,), entries) for word, entries in everything if entries]
    view.board = _board(run)
    if system.ratings:
        steps = [(step, _step(run, step, alert)) for step, alert in system.sheaf]
        view.track = (sheet.TALLY,), run.tallies[system.tally_place], steps


def _listed(phrases: Iterable[Any]) -> Any:
    """Those that are not false, or None."""
    joined = None
    for phrase in filter(None, phrases):
        joined = (gm.LIST, joined, phrase) if joined else phrase
    return joined


def _board(run: Run) -> list[Entry]:
    decker, system = run.decker, run.system
    held = run.marked(marks.SLAVE, marks.RUNNING)
    board: list[Entry] = [((words.NAME, slave.name), (slave.held_as,), False) for slave in held]
    behind = [sections.peek(run, n) for n, left in enumerate(run.left) if left and n != system.id]
    for each in behind + [system]:
        if each is system and run.marks & marks.CLOSING:
            board.append(((words.NAME, each.name), (gm.CLOSING,), True))
        elif each.alert == sheet.ACTIVE_ALERT:
            board.append(((words.NAME, each.name), (each.alert,), True))
    if decker.stun or decker.physical:
        down = wounds.is_down(run)
        state = (gm.DOWN,) if down else (gm.HURT, decker.stun, decker.physical)
        board.append(((words.NAME, decker.name), state, down))
    return board


def _step(run: Run, step: int, alert: int) -> Phrase:
    woken = [ic for ic in run.things if ic.kind == marks.IC and ic.step == step and not ic.guards]
    return _listed([alert and (alert,)] + [run.label(ic, True) for ic in woken]) or (gm.NOTHING,)


def _system(run: Run) -> list[Entry]:
    system = run.system
    value, left = security.rating(system, sheet.SECURITY), system.tag(sheet.SHUTDOWN)
    entries: list[Entry] = [((gm.ALERT,), (system.alert,), system.alert != sheet.NO_ALERT)]
    if left:
        entries.append(((sheet.SHUTDOWN,), (gm.TURNS, left), True))
    entries.append(((sheet.SECURITY,), (sheet.RATED, (system.code,), value), False))
    for word in sheet.SUBSYSTEMS:
        if system.ratings[sheet.SYSTEM_RATINGS.index(word)]:
            entries.append(((word,), (words.NAME, security.rating(system, word)), False))
    tricks = systems.TRICKS
    return entries + [((word,), None, False) for word in tricks if system.tag(word)]


def _ic(run: Run, ic: Thing) -> Entry:
    notes = [
        ic.marks & marks.LOCATING and (gm.TRACING, ic.turns_left),
        ic.tag(fighting.GM_RUNS) and (gm.YOURS,),
        not ic.marks & marks.KNOWN and (gm.SPOTTED if ic.marks & marks.TYPE_KNOWN else gm.HIDDEN,),
        listing.note(ic),
    ]
    state = (gm.GONE,) if ic.marks & marks.GONE else _listed(notes) or (gm.AWAKE,)
    return (words.NAME, run.label(ic, True)), state, bool(ic.marks & marks.RUNNING and not ic.guards)


def _peer(run: Run, icon: Thing) -> Entry:
    notes = [not icon.marks & marks.KNOWN and (gm.HIDDEN,), listing.note(icon)]
    state = (gm.GONE,) if icon.marks & marks.GONE else _listed(notes) or (gm.IN_THE_HOST,)
    return (words.NAME, icon.name), state, False


def _things(run: Run, kind: int) -> list[Entry]:
    entries: list[Entry] = []
    for thing in run.things:
        if thing.kind == kind:
            worth = thing.paydata and (gm.WORTH, thing.paydata)
            notes = [not thing.marks & marks.KNOWN and (gm.HIDDEN,), listing.note(thing), worth]
            state = (gm.GONE,) if thing.marks & marks.GONE else _listed(notes) or (gm.FOUND,)
            entries.append(((words.NAME, thing.name), state, False))
    return entries


def _decker(run: Run) -> list[Entry]:
    """The icon's damage is in the view's header."""
    entries: list[Entry] = []
    if run.nudge:
        entries.append(((gm.MODIFIED,), (words.SIGNED, run.nudge), True))
    for word, value in status.deck_facts(run):
        if word != sheet.ICON:
            entries.append(
                ((word,), (words.NAME, value), word in (sheet.STUN, sheet.PHYSICAL) and value[1] > 0)
            )
    return entries


def _link(run: Run) -> list[Entry]:
    uplink = run.uplink
    entries: list[Entry] = [((uplink.way or uplink.constellation or satlink.OFFLINE,), None, False)]
    if not uplink.way:
        entries.append(((uplink.place,), _listed([(uplink.terrain,), (uplink.movement,)]), False))
    jamming = uplink.interference or run.decker.tag(gear.JAMMING)
    if jamming:
        entries.append(((gear.JAMMING,), (words.NAME, jamming), True))
    if run.traced:
        entries.append(((combat.TRACED,), (words.YES,), True))
    return entries
