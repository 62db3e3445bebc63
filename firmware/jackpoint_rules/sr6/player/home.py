"""The top menu. Its first row is the likely move: the last test again, or the next step of the job."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import words
from jackpoint_rules.contract import EXIT, INFO, KIND, LABEL, PATH
from jackpoint_rules.kit import rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.menu import Menu, Refused
from jackpoint_rules.rows import command_row, menu_row
from jackpoint_rules.sr6 import marks, sight
from jackpoint_rules.sr6.core import persona
from jackpoint_rules.sr6.player import offers, paths
from jackpoint_rules.sr6.words import labels, sheet, software, stats, verbs
from jackpoint_rules.story.words import NEXT

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase, Row
    from jackpoint_rules.sr6.state import Run, Thing


_UNSHOWN: Final = 3  # the numbers at the end of a hint


def menu(run: Run) -> Menu:
    decker, foes = run.decker, persona.foes(run)
    own = offers.for_the_decker(run, 0)
    near = [thing for thing in rows.targets(run)[1:] if thing not in foes and _is_listed(run, thing)]
    found = again(run) + _rows(run, sorted(foes, key=lambda foe: foe.letter))
    found += [paths.row(run, word, decker) for word in own if word in (verbs.HIDE, verbs.SCAN)]
    found += _rows(run, sorted(near, key=lambda thing: (_distance(run, thing), thing.id)))
    found += [paths.row(run, word, decker) for word in own if word not in (verbs.HIDE, verbs.SCAN)]
    if foes or not persona.has_major(decker):
        found.insert(len(found) * persona.has_major(decker), paths.row(run, verbs.END_TURN, decker))
    if decker.options & marks.TECHNOMANCER:
        found.append(menu_row((labels.USE_RESONANCE,), (labels.USE_RESONANCE, 0)))
    if decker.edge or decker.boost:
        found.append(menu_row((labels.SPEND_EDGE,), (labels.SPEND_EDGE, 0), (words.NAME, decker.edge)))
    found.append(menu_row((labels.MORE,), (labels.MORE, 0)))
    found += [menu_row((kit.MY_DECK,), (kit.THING, 0)), menu_row((kit.LEAVE,), (EXIT,))]
    return Menu(None, found)


def _is_listed(run: Run, thing: Thing) -> bool:
    """So is anything out of sight that the decker could let go of."""
    return offers.is_here(run, thing) or bool(offers.for_thing(run, thing)[0])


def _distance(run: Run, thing: Thing) -> int:
    if thing.kind in software.FOES:
        return 3
    return 0 if sight.beside(run, thing) else 1 + (thing.id == run.decker.system)


def _rows(run: Run, things: list[Thing]) -> list[Row]:
    known = rows.targets(run)
    return [
        menu_row((kit.THING, each.name), note=_note(each), path=(kit.THING, known.index(each)))
        for each in things
    ]


def _note(thing: Thing) -> Phrase | None:
    """A foe's letter and damage, a device's setting, or how far the decker has got with it."""
    if thing.kind in software.FOES:
        letter = chr(ord("A") - 1 + thing.letter) if thing.letter else ""
        return (labels.FOE_NOTE, letter, thing.damage) if thing.damage else (words.NAME, letter)
    if thing.position:
        return words.NAME, thing.effect
    if thing.access:
        return (stats.ACCESS_LEVELS[thing.access],)
    if thing.probe and thing.probe[marks.OPEN_UNTIL]:
        return (labels.HAS_BACKDOOR,)
    return (labels.ENCRYPTED,) if thing.kind == sheet.ICON and thing.encryption else None


def again(run: Run) -> list[Row]:
    if not run.again:
        return []
    word, number, option, way = run.again
    known, second = rows.targets(run), run.thing(max(0, way - marks.FORKED))
    if way >= marks.FORKED:
        way = marks.FORKED + known.index(second) if second in known else 0
    if run.thing(number) not in known:
        return []
    path = word, known.index(run.thing(number)), option
    try:
        ways = [row[PATH] for row in paths.menu(run, path).rows]
    except Refused:
        return []
    return [command_row((labels.AGAIN, (word,)), path + (way if path + (way,) in ways else 0,))]


def hinted_row(run: Run, step: Any) -> Row | None:
    """The one that makes a move of `hints`. None for a step of the story's own."""
    if isinstance(step, str) or len(step) <= _UNSHOWN:
        return None
    said, (word, place, option) = step[:-_UNSHOWN], step[-_UNSHOWN:]
    label = said[2] if said[0] == kit.SETS else (word,) if word in (verbs.SCAN, verbs.SEARCH) else said
    return paths.row(run, word, rows.targets(run)[place], option, label)


def suggest(run: Run, top: Menu) -> None:
    """Puts the move that the story's hint names under it, unless Again is that move. Again stays first."""
    hint = top.rows[0][LABEL]
    row = hint[0] == NEXT and hinted_row(run, hint[1])
    if not row:
        return
    word, place, option = hint[1][-_UNSHOWN:]
    first = [each[KIND] == INFO for each in top.rows].index(False)
    if top.rows[first][LABEL][0] == labels.AGAIN:
        if tuple(top.rows[first][PATH][:_UNSHOWN]) == (word, place, max(0, option)):
            return
        first += 1
    top.rows[first:] = [row] + [other for other in top.rows[first:] if other != row]
