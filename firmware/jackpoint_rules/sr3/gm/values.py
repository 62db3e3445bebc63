"""Setting any number. A path ends with a group, a thing's id or 0, the number's word and its value."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import api, words
from jackpoint_rules.contract import OPEN, PATH, SECRET, SEEN
from jackpoint_rules.menu import Menu
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import wounds
from jackpoint_rules.sr3.cyberdeck import interface
from jackpoint_rules.sr3.gm import alarms, lasting, removing
from jackpoint_rules.sr3.gm.paths import DETAIL, WHAT, WHICH
from jackpoint_rules.sr3.operations import slaves
from jackpoint_rules.sr3.systems import sheaf
from jackpoint_rules.sr3.words import gear, gm, sheet

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Row
    from jackpoint_rules.sr3.state import Run

    Number = tuple[int, Any, Any, int, int]
    """Its word, what holds it, its key there (a field, an index or a tag), and its lowest and highest."""

_RATING: Final = 40
_MEGAPULSES: Final = 1_000_000


def _numbers(run: Run, group: int, thing: Any) -> list[Number]:
    decker, system = run.decker, run.system
    if group == gm.SYSTEM:
        found: list[Number] = [
            (gm.TALLY, run.tallies, system.tally_place, 0, 1000),
            (gm.ALERT, system, "alert", 0, 0),
            (gm.CODE, system, "code", 0, 0),
        ]
        return found + [
            (word, system.ratings, n, 1, _RATING)
            for n, word in enumerate(sheet.SYSTEM_RATINGS)
            if system.ratings[n]
        ]
    if group == gm.DECKER:
        found = [
            (sheet.STUN, decker, "stun", 0, marks.BOXES),
            (sheet.PHYSICAL, decker, "physical", 0, _RATING),
            (sheet.ICON, decker, "icon", 0, marks.BOXES),
            (sheet.POOL, run, "pool", 0, decker.full_pool),
            (gear.KARMA, decker, gear.KARMA, 0, 99),
            (sheet.COMPUTER, decker, "computer", 1, _RATING),
            (gear.WILLPOWER, decker, "willpower", 1, _RATING),
        ]
        return found + [
            (tag, decker, tag, 1, _RATING) for tag in (gear.BODY, gear.INTELLIGENCE, gear.REACTION)
        ]
    if group == gm.DECK:
        found = [(word, decker.persona, n, 1, _RATING) for n, word in enumerate(sheet.PERSONA_RATINGS)]
        return (
            found
            + [
                (sheet.MPCP, decker, "mpcp", 1, _RATING),
                (gear.HARDENING, decker, gear.HARDENING, 0, _RATING),
                (gm.ACTIVE_MEMORY, decker, "active_memory", 0, _MEGAPULSES),
                (sheet.STORAGE, decker, "storage", 0, _MEGAPULSES),
                (sheet.IO_SPEED, run, "bandwidth", 1, _MEGAPULSES),
            ][: 5 if run.bandwidth else 4]
        )
    if group == gm.FILES:
        found = [(gm.PAYDATA, thing, "paydata", 0, 100), (gm.SIZE, thing, "size", 1, _MEGAPULSES)]
        return found[: 1 if thing.transferred else 2]
    worst = thing.rating if group == gm.PROGRAMS else marks.BOXES - 1
    found = [(sheet.RATING, thing, "rating", 1, _RATING), (gm.DAMAGE, thing, "damage", 0, worst)]
    return found if thing.type and not thing.marks & marks.SUPPRESSED else []


def _named_values(run: Run, word: int) -> tuple[int, ...]:
    """For a number that is a word, all that it can be. Only a host shuts down."""
    if word == gm.ALERT:
        return tuple(
            each for each in sheet.ALERTS if each != sheet.SHUTDOWN or run.system.realm == marks.HOST
        )
    return sheet.CODES if word == gm.CODE else ()


def _read(holder: Any, key: Any) -> Any:
    if isinstance(key, str):
        return getattr(holder, key)
    return holder[key] if isinstance(holder, list) else holder.tag(key)


def _groups(run: Run, path: tuple[int, ...]) -> list[Row]:
    alone = (gm.SYSTEM, gm.DECKER, gm.DECK)[not run.system.ratings :]
    rows: list[Row] = [api.menu_row((word,), path + (word, 0)) for word in alone]
    listed = [word for word in (gm.PROGRAMS, gm.IC, gm.FILES, gm.DEVICES) if _members(run, path + (word,))]
    return rows + [api.menu_row((word,), path + (word,)) for word in listed]


def _members(run: Run, path: tuple[int, ...]) -> list[Row]:
    if path[WHAT] == gm.PROGRAMS:
        programs = [each for each in run.programs if each.type and not each.marks & marks.FRAME]
        return [api.menu_row(run.label(each), path + (each.id,)) for each in programs]
    rows: list[Row] = removing.things(run, path[WHAT], OPEN, path)
    return [row for row in rows if path[WHAT] != gm.DEVICES or run.thing(row[PATH][-1]).marks & marks.RUNNING]


def menu(run: Run, path: tuple[int, ...]) -> Menu:
    if len(path) < 5:
        return Menu((gm.SET,), _groups(run, path) if len(path) == 3 else _members(run, path))
    thing = run.thing(path[WHICH])
    rows: list[Row] = []
    for word, holder, key, low, high in _numbers(run, path[WHAT], thing):
        value, named = _read(holder, key), _named_values(run, word)
        if len(path) == 5:
            rows.append(
                api.menu_row((word,), path + (word,), note=(value,) if named else (words.NAME, value))
            )
        elif word == path[DETAIL] and named:
            return Menu((word,), [api.command_row((each,), path + (each,)) for each in named])
        elif word == path[DETAIL]:
            return Menu((word,), [], api.dial((gm.VALUE, (word,)), low, high, min(high, max(low, value))))
    if path[WHAT] == gm.DEVICES or (
        path[WHAT] == gm.IC and not thing.marks & (marks.RUNNING | marks.SUPPRESSED)
    ):
        word = gm.WAKE if thing.type else gm.RELEASE
        rows.append(api.command_row((word,), path + (word,)))
    return Menu((path[WHAT],), rows or [api.info_row((gm.NOTHING,))])


def perform(run: Run, path: Path) -> None:
    group, thing, word, value = path[WHAT], run.thing(path[WHICH]), path[DETAIL], path[-1]
    if word == gm.WAKE:
        sheaf.wake(run, thing)
        return
    if word == gm.RELEASE:
        slaves.release(run, thing, 0)
        return
    _, holder, key, _, _ = next(number for number in _numbers(run, group, thing) if number[0] == word)
    own = group in (gm.DECKER, gm.DECK, gm.PROGRAMS)
    name = run.label(thing, True) if thing.id else run.decker.name if own else run.system.name
    run.say(
        SEEN if own else SECRET, gm.CHANGED, name, (word,), (value,) if _named_values(run, word) else value
    )
    if word == gm.TALLY:
        alarms.tally(run, value)
        return
    if word == gm.ALERT:
        alarms.alert(run, value)
        return
    if isinstance(key, str):
        setattr(holder, key, value)
    elif isinstance(holder, list):
        holder[key] = value
    else:
        holder.set(key, value)
    if own:
        thing.damage = min(thing.damage, thing.rating)
        interface.tune(run)
        run.then(wounds.check)
    elif group == gm.SYSTEM or lasting.is_kept(run, thing):
        lasting.keep(run, run.system.id, thing if thing.id else run.system)
