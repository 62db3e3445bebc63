"""The player's pages about the system, the deck and its programs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import api, words
from jackpoint_rules.contract import PLAYER
from jackpoint_rules.menu import Menu, Refused
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls, security
from jackpoint_rules.sr3.player import listing, menus
from jackpoint_rules.sr3.state import Thing
from jackpoint_rules.sr3.words import frames, gear, settings, sheet, systems
from jackpoint_rules.sr3.words import menus as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Row
    from jackpoint_rules.sr3.state import Run

_PROGRAMS_ON_A_PAGE: Final = 12


def menu(run: Run, who: int, path: Path) -> Menu:
    page = path[0]
    nowhere = page == say.THIS_SYSTEM and run.system.realm & marks.OUTSIDE
    if who != PLAYER or len(path) > 1 + (page == say.PROGRAMS) or nowhere:
        raise Refused((words.NOT_NOW,))
    if page == say.THIS_SYSTEM:
        rows = menus.verb_rows(run, marks.SYSTEM, 0, Thing())
        rows += [menus.opener(word) for word in (say.SUBSYSTEMS, say.COMMS, say.ADMIN)] + _info(
            system_facts(run)
        )
    elif page == say.PROGRAMS:
        rows = _programs(run, path[1] if len(path) > 1 else 0) + _info([(sheet.MEMORY, free_memory(run))])
    else:
        rows = [menus.opener(word) for word in (say.PROGRAMS, say.SELF, settings.ORDERS)] + _info(
            deck_facts(run)
        )
    return Menu((page,), rows)


def _programs(run: Run, first: int) -> list[Row]:
    rows: list[Row] = []
    for place, program in enumerate(run.programs):
        if first <= place < first + _PROGRAMS_ON_A_PAGE:
            idle = gear.PACKED if program.marks & marks.PACKED else say.STORED
            note = (say.ACTIVE if program.marks & marks.RUNNING else idle,)
            if program.tag(frames.AWAY):
                note = (frames.AWAY_NOTE,)
            label = (say.THING, run.label(program)) if program.name else run.label(program)
            path = say.THING, marks.PROGRAM, place
            rows.append(
                api.menu_row(
                    label, path, note=listing.note(program) if program.marks & marks.MOVING else note
                )
            )
    if first + _PROGRAMS_ON_A_PAGE < len(run.programs):
        rows.append(api.menu_row((say.MORE,), (say.PROGRAMS, first + _PROGRAMS_ON_A_PAGE)))
    return rows


def _info(facts: list[tuple[int, Any]]) -> list[Row]:
    return [api.info_row((word,), (words.NAME, value)) for word, value in facts]


def system_facts(run: Run) -> list[tuple[int, Any]]:
    system = run.system
    value = security.believed(run, system, sheet.SECURITY)
    facts: list[tuple[int, Any]] = [
        (sheet.TALLY, run.tallies[system.tally_place] if run.open_numbers else system.seen_tally),
        (sheet.SECURITY, (sheet.RATED, (system.code,), value) if value else None),
    ]
    if system.tag(systems.ACCOUNT):
        facts.append((systems.ACCOUNT, (system.tag(systems.ACCOUNT),)))
    subsystems = sheet.SUBSYSTEMS
    return facts + [(word, security.believed(run, system, word) or None) for word in subsystems]


def free_memory(run: Run) -> int:
    utilities = [program for program in run.programs if not program.marks & (marks.FRAME | marks.CARGO)]
    used = sum(each.size for each in utilities if each.marks & (marks.RUNNING | marks.MOVING | marks.PACKED))
    return run.decker.active_memory - used


def deck_facts(run: Run) -> list[tuple[int, Any]]:
    decker = run.decker
    facts: list[tuple[int, Any]] = [
        (sheet.DETECTION, rolls.detection_factor(run)),
        (sheet.POOL, (words.OUT_OF, run.pool, decker.full_pool)),
        (sheet.ICON, (words.OUT_OF, decker.icon, marks.BOXES)),
        (sheet.STUN, (words.OUT_OF, decker.stun, marks.BOXES)),
        (sheet.PHYSICAL, (words.OUT_OF, decker.physical, marks.BOXES)),
        (sheet.MPCP, rolls.mpcp(run)),
    ]
    facts += zip(sheet.PERSONA_RATINGS, decker.persona)
    facts.append((gear.REACTION, (gear.PLUS_DICE, decker.reaction, decker.initiative_dice)))
    facts += [(word, decker.tag(word)) for word in (gear.HARDENING, gear.KARMA) if decker.tag(word)]
    return facts + [
        (sheet.MEMORY, free_memory(run)),
        (sheet.STORAGE, decker.storage),
        (sheet.IO_SPEED, run.bandwidth or decker.io_speed),
    ]
