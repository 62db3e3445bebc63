"""What the GM sees. Only the companion loads this."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules import words
from jackpoint_rules.kit import panels
from jackpoint_rules.sr6 import marks, spotting
from jackpoint_rules.sr6.core import conditions, overwatch, persona
from jackpoint_rules.sr6.hosts import ic, patrols, spiders
from jackpoint_rules.sr6.player import facts, offers
from jackpoint_rules.sr6.words import gm, labels, sheet, software, stats, verbs

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.kit.panels import Entry, Panel
    from jackpoint_rules.menu import View
    from jackpoint_rules.sr6.state import Run, Thing


def describe(run: Run, view: View) -> None:
    decker = run.decker
    things = [thing for thing in run.things if thing.kind in (sheet.HOST, sheet.DEVICE, sheet.ICON)]
    near = [thing for thing in things if offers.is_here(run, thing)]
    own: list[Entry] = [((verbs.SWITCH_MODE,), (decker.mode,), False)]
    own += [((word,), _value(value), False) for word, value in facts.of(run, decker, True)]
    everything: list[Panel] = [
        ((gm.SECURITY,), _security(run)),
        ((gm.FOES,), [_foe(run, thing) for thing in run.things if thing.kind in software.FOES]),
        ((sheet.IN_SIGHT,), [_thing(run, thing, True) for thing in near]),
        ((sheet.ELSEWHERE,), [_thing(run, thing, False) for thing in things if thing not in near]),
        ((words.NAME, decker.name), own + _running(run)),
    ]
    view.panels = [panel for panel in everything if panel[1]]
    view.track = (stats.OVERWATCH,), decker.overwatch, [(marks.CONVERGENCE, (gm.CONVERGENCE,))]
    view.board = [panels.entry(thing, _standing(thing), False) for thing in things if thing.spotted_until]


def _value(value: Any) -> Phrase:
    return value if isinstance(value, tuple) else (words.NAME, value)


def _running(run: Run) -> list[Entry]:
    programs = [word for word in software.PROGRAMS if persona.runs(run.decker, word)]
    found: list[Entry] = [((word,), (labels.ON,), False) for word in programs]
    for thing, condition in conditions.sustained(run):
        found.append(((condition[marks.SOURCE],), (words.NAME, thing.name), False))
    return found


def _security(run: Run) -> list[Entry]:
    decker, host, upkeep = run.decker, run.thing(run.decker.system), overwatch.upkeep(run)
    is_seen, is_locked = bool(persona.watchers(run)), bool(persona.lockers(run))
    notes = [(sheet.CAUGHT if is_seen else sheet.UNSEEN,), is_locked and (labels.LINK_LOCKED,)]
    found = [panels.entry(decker, notes + [(gm.HAS_EDGE, decker.edge)], is_seen or is_locked)]
    found.append(((gm.EACH_ROUND,), (words.SIGNED, upkeep), bool(upkeep)))
    if run.patrol_due:
        due = max(0, run.patrol_due - run.seconds) // marks.TURN
        found.append(((sheet.NEXT_VISIT,), (sheet.TURNS, due), due <= 1))
        found.append(((sheet.ROUND,), (sheet.TURNS, patrols.period(host)), False))
    line = host.id and ic.unlaunched(run, host)
    return found + [((gm.NEXT_IC,), (words.NAME, line[2]["name"]), is_seen)] if line else found


def _attributes(run: Run, thing: Thing) -> Phrase:
    return (gm.ARRAY,) + tuple(persona.stat(run, thing, word) for word in stats.MATRIX_ATTRIBUTES)


def _foe(run: Run, foe: Thing) -> Entry:
    is_fighting, is_away = foe in persona.foes(run), foe.marks & (marks.OFF | marks.DOWN) == marks.OFF
    notes = [
        foe.marks & marks.DOWN and (gm.IS_DOWN,),
        is_away and ((gm.DUE_IN, (foe.due_at - run.seconds) // marks.TURN) if foe.due_at else (gm.AWAY,)),
        foe in spiders.searchers(run) and (gm.HUNTING,),
        foe.initiative and (gm.ACTS_ON, foe.initiative),
        (words.OUT_OF, foe.damage, persona.boxes(foe)),
        _attributes(run, foe),
        foe.edge and (gm.HAS_EDGE, foe.edge),
        foe.marks & marks.LOCKING and (gm.LOCKS,),
    ]
    return panels.entry(foe, notes, is_fighting)


def _standing(thing: Thing) -> list[Any]:
    has_backdoor = thing.probe and thing.probe[marks.OPEN_UNTIL]
    level = thing.access and (stats.ACCESS_LEVELS[thing.access],)
    return [thing.spotted_until and (sheet.IS_SPOTTED,), level, has_backdoor and (gm.BACKDOOR,)]


def _thing(run: Run, thing: Thing, is_near: bool) -> Entry:
    base, modifiers = spotting.threshold_parts(run, thing)
    threshold = (sheet.ROLL_AND, modifiers) if base is None else max(0, base + modifiers)
    where, is_file = thing.system or thing.place, thing.kind == sheet.ICON
    notes = _standing(thing) + [
        thing.marks & marks.OFF and (gm.IS_DOWN if thing.marks & marks.DOWN else sheet.POWERED_OFF,),
        thing.marks & marks.ALARMED and (sheet.ALARMED,),
        thing.options & marks.BURIED and (gm.BURIED,),
        thing.marks & marks.SILENT and (sheet.SILENT,),
        is_near and not thing.spotted_until and (words.PAIR, (sheet.THRESHOLD,), threshold),
        thing.ratings and _attributes(run, thing),
        is_file and thing.encryption and (words.PAIR, (stats.ENCRYPTION_RATING,), thing.encryption),
        is_file and thing.bomb_rating and (words.PAIR, (stats.BOMB_RATING,), thing.bomb_rating),
        thing.damage and (words.OUT_OF, thing.damage, persona.boxes(thing)),
        thing.edge and (gm.HAS_EDGE, thing.edge),
        not is_near and where and (words.NAME, run.thing(where).name),
    ]
    return panels.entry(thing, notes, thing.marks & marks.ALARMED)
