"""What bars an action of the full rules, and the form that shows its limit, its odds and its alert."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import api, words
from jackpoint_rules.kit import odds, rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.menu import Menu
from jackpoint_rules.sinless import alert, limits, marks, menus, offers, readouts
from jackpoint_rules.sinless.words import full, programs
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Phrase, Row
    from jackpoint_rules.sinless.state import Run, Thing

# More successes than these need do no good, so their dial starts at no more dice than make them nearly sure.
_ALL_OR_NOTHING: Final = (
    say.READ,
    say.CONTACT,
    say.LOCATE,
    say.ANALYZE,
    say.STEAL_KEY,
    say.FORCE_ACCESS,
    full.FIND_USER,
    programs.ALERT_MONITOR,
)
_SURE_ENOUGH: Final = 95  # percent
_OFF_THE_GRID: Final = (
    kit.END_TURN,
    kit.JACK_OUT,
    say.IN_THE_FLESH,
    say.SET_UP,
    say.OPERATE,
    programs.SOFTWARE,
    programs.STOP,
    programs.UNLOAD,
)


def obstacle(run: Run, word: int, thing: Thing) -> Phrase | None:
    decker = run.decker
    if menus.unready(decker) and word not in _OFF_THE_GRID:
        return (say.NOT_SET_UP if decker.interface == say.NERVE_WREATH else say.NOT_OPERATED,)
    if word == say.DECRYPT and not (thing.marks & marks.MAY_DECRYPT or thing.accepted_key):
        return (programs.NEEDS_CRACKING,)
    if word == full.FIND_USER and run.thing(thing.nan).system != decker.system:
        return full.ASK_THERE, run.thing(thing.nan).name
    if word in programs.ON_A_NAN and not run.thing(decker.system).influence:
        return (programs.NEEDS_A_NAN,)
    if word == programs.LOAD and len(offers.stored(run, 1)) >= decker.threads:
        return (programs.THREADS_FULL,)
    rolled = limits.is_rolled(run, word, thing)
    looping = word == say.WRITE and thing.marks & marks.CAMERA and rolled
    needs_a_slot = looping or (word in programs.STAYING and not menus.slot(run, word))
    if needs_a_slot and len(decker.running) >= decker.io_slots:
        return (programs.IO_FULL,)
    if rolled and word != say.LOGOFF:
        base, penalty, _ = limits.reckon(run, word)
        if base <= penalty:
            return (full.NO_LIMIT,)
    return None


def form(run: Run, word: int, thing: Thing, path: Path) -> Menu | None:
    if limits.is_rolled(run, word, thing):
        return _test(run, word, thing)
    if word == programs.SOFTWARE:
        found = rows.verbs(run, thing, offers.on_the_software_page(run))
        return Menu((word,), found + rows.info(readouts.of_the_software(run)))
    labels: list[Phrase] = []
    if word == say.KEY:
        labels = [(say.KEY_OF, avatar.name) for avatar in menus.keys(run)]
    elif word == say.IN_THE_FLESH:
        labels = [(say.SIMPLE,), (say.COMPLEX,)]
    elif word == programs.STOP:
        labels = [readouts.slot_name(run, each) for each in run.decker.running]
    elif word in (programs.LOAD, programs.UNLOAD):
        labels = [(each,) for each in offers.stored(run, int(word == programs.UNLOAD))]
    else:
        return None
    menu = rows.options(word, path, labels)
    if word == say.KEY:  # the decker's own is the one that gives them away
        menu.rows.append(menu.rows.pop(0))
    return menu


def _test(run: Run, word: int, thing: Thing) -> Menu:
    """The odds are those of the dice that the dial starts at."""
    decker, face = run.decker, limits.target(run)
    base, penalty, bonus = limits.reckon(run, word)
    later = limits.must_wait(run, word, thing, 0)
    most = max(0, min(base - penalty, decker.mcp + decker.full_focus if later else limits.dice_left(run)))
    needed = limits.needed(run, word, thing)
    usual = most
    if needed > 0 and word in _ALL_OR_NOTHING:
        while usual > 1 and odds.percent(usual - 1 + bonus, face, needed) >= _SURE_ENOUGH:
            usual -= 1
    found: list[Row] = [api.info_row((words.NAME, thing.name))] if thing.id else []
    if word in marks.ATTACKS:
        found.append(api.info_row((full.OPPOSED, face)))
    elif needed > 0:
        chance = full.PERCENT, odds.percent(usual + bonus, face, needed)
        found.append(api.info_row((full.NEED, needed, face), chance))
    else:
        found.append(api.info_row((full.NEED, None, face)))
    limit = (full.LIMIT, base, -penalty) if penalty else (full.PLAIN_LIMIT, base)
    found.append(api.info_row(limit, (full.BONUS_DIE, bonus) if bonus else None))
    if noise := _noise(run, word, thing, needed > 0):
        found.append(api.info_row(noise))
    if later:
        found.append(api.info_row((say.NEXT_TURN,)))
    return Menu((word,), found, api.dial((full.DICE,), min(1, most), most, usual))


def _noise(run: Run, word: int, thing: Thing, known: bool) -> Phrase | None:
    flat, each = alert.for_trying(run, word, thing), alert.for_each_success(word)
    if word in (programs.CRACK_ENCRYPTION, programs.DEVICE_CONTROL) and not known:
        return full.RAISES_ALERT, None
    if each:
        return (full.RAISES_ALERT_EACH, flat, each) if flat else (full.RAISES_ALERT_A_HIT, each)
    return (full.RAISES_ALERT, flat) if flat else None
