"""The player's top menu. What the player most likely wants comes first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import api
from jackpoint_rules.contract import EXIT
from jackpoint_rules.menu import Menu
from jackpoint_rules.sr3 import marks, revisions
from jackpoint_rules.sr3.core import turns, verbs
from jackpoint_rules.sr3.operations import device_settings
from jackpoint_rules.sr3.player import fight, listing, menus, reckoning
from jackpoint_rules.sr3.state import Thing
from jackpoint_rules.sr3.uplink import contact, jackpoint
from jackpoint_rules.sr3.words import jackpoints, ops, satlink
from jackpoint_rules.sr3.words import menus as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase, Row
    from jackpoint_rules.sr3.state import Run


def menu(run: Run) -> Menu:
    wired = run.uplink.way
    if run.bandwidth:
        rows = _online(run)
    elif wired:
        rows = jackpoint.ways(run)
    else:
        rows = contact.constellations(run)
    rows += [menus.opener(say.MY_DECK), menus.opener(jackpoints.LINE if wired else satlink.SATLINK)]
    return Menu(None, rows + [api.menu_row((say.LEAVE,), (EXIT,))])


def offline_header(run: Run) -> tuple[Phrase, Phrase]:
    """The header's clock and status, before the first logon."""
    line = run.uplink.way and (say.NOT_LOGGED_ON if revisions.is_guided(run) else run.uplink.way)
    return (say.MINUTES, run.seconds // 60), (line or run.uplink.terrain,)


def _online(run: Run) -> list[Row]:
    """The rows that need other families are made first, while the heap is not yet full of the rest."""
    fighting, guided, again = turns.attackers(run), revisions.is_guided(run), _again(run)
    switch = fight.switch(run) if guided and fighting and run.again and run.thing(run.again[1]).letter else []
    ic = list(zip(menus.targets(run, marks.IC), listing.rows_for(run, marks.IC)))
    rows = [row for thing, row in ic if thing in fighting]
    place = 0 if run.again and run.again[0] == ops.STRIKE else len(rows)
    rows[place:place] = again
    rows += switch
    waiting = menus.verb_rows(run, marks.DECK, 0, Thing())
    if run.marked(marks.FILE, marks.MOVING):
        rows, waiting = rows + waiting, []
    rows += listing.rows_for(run, marks.FILE)
    for slave, (kind, name, note, path) in zip(
        menus.targets(run, marks.SLAVE), listing.rows_for(run, marks.SLAVE)
    ):
        rows.append((kind, name, device_settings.note(run, slave) if slave.story_entry else note, path))
    search: list[Row] = [menus.opener(say.SEARCH)] if menus.targets(run, marks.TOPIC) else []
    links = listing.rows_for(run, marks.LINK)
    rows += search + links if run.system.realm == marks.HOST else links + search
    if guided and links:
        rows.append(menus.opener(say.MAP))
    rows += [row for thing, row in ic if thing not in fighting] + listing.rows_for(run, marks.USER)
    for program in run.programs:
        if program.marks & marks.FRAME and program.marks & marks.RUNNING:
            label = say.THING, run.label(program)
            rows.append(api.menu_row(label, (say.THING, marks.PROGRAM, -program.id - 1)))
    if not run.system.realm & marks.OUTSIDE:
        rows.append(menus.opener(say.THIS_SYSTEM))
    return rows + waiting


def _again(run: Run) -> list[Row]:
    if run.again:
        word, number, pool = run.again
        operation, thing = verbs.find(word), run.thing(number)
        numbers = [target.id for target in menus.targets(run, operation.on)]
        legal = number in numbers and verbs.allows(run, operation, thing)
        if legal and not menus.obstacle(run, operation, thing):
            if revisions.is_guided(run):
                pool = reckoning.pool_for(run, operation, thing)
            path = word, numbers.index(number), min(pool, run.pool, menus.dice(run, operation))
            return [api.command_row((say.AGAIN, (word,)), path, note=listing.note(thing))]
    return []
