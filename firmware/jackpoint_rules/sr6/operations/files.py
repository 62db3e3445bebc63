"""What can be done to a file, and the data bomb that may be waiting on it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import words
from jackpoint_rules.contract import ALARM, CUE, SEEN
from jackpoint_rules.kit import texts
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.combat import wounds
from jackpoint_rules.sr6.core import catalog
from jackpoint_rules.sr6.words import news, sheet, stats, verbs
from jackpoint_rules.story import marks as story
from jackpoint_rules.story.places import TEXT

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


_CANDIDATES: Final = 32


def edit(run: Run, file: Thing, option: int, net: int) -> None:
    """Edit File, or the complex form Editor."""
    word = catalog.verb_behind(run.test.verb, option)
    if not _may_use(run, file, net):
        return
    if word == verbs.ERASE:
        _erase(run, file)
    elif word == verbs.ALTER:
        _report(run, file, news.ALTERED)
        run.happen(story.EDITED, file.story_entry)
    else:
        _copy(run, file)


def _copy(run: Run, file: Thing) -> None:
    number = file.story_entry
    if not file.marks & marks.BROADCAST:
        file.keep(news.COPIED)
    run.say(SEEN, news.COPIED, file.name)
    if not (number and run.scenario.entry(number)[TEXT]):
        run.happen(story.GOT, number)
    elif text := texts.read(run, number):
        run.say(SEEN, words.NAME, text)


def _erase(run: Run, file: Thing) -> None:
    _report(run, file, news.ERASED)
    file.marks, file.spotted_until = file.marks & ~marks.KNOWN | marks.DOWN | marks.OFF, 0


def _report(run: Run, thing: Thing, word: int, *more: int) -> None:
    run.say(SEEN | CUE, word, thing.name, *more)
    thing.haul = [each for each in thing.haul if each[0] != word]
    thing.keep(word, *more)


def _may_use(run: Run, file: Thing, net: int) -> bool:
    """Any try at it without the passcode sets its bomb off."""
    if file.bomb_rating and not file.options & marks.PASSCODE:
        _explode(run, file)
    if net < 0 and not file.marks & marks.DOWN:
        run.say(SEEN, news.RESISTS, file.name)
    return net >= 0 and not file.marks & marks.DOWN


def _explode(run: Run, file: Thing) -> None:
    run.say(SEEN | ALARM, news.BOMB_FIRES, file.name)
    run.then(wounds.matrix_damage, (stats.BOMB_RATING,), 2 * file.bomb_rating)
    file.bomb_rating = 0
    if file.options & marks.BOMB_ERASES:
        _erase(run, file)


def plant(run: Run, host: Thing, option: int, net: int) -> None:
    _report(run, host, news.PLANTED)


def crack(run: Run, file: Thing, option: int, net: int) -> None:
    if _may_use(run, file, net):
        file.encryption = 0
        run.say(SEEN, news.CRACKED, file.name)


def encrypt(run: Run, file: Thing, option: int, net: int) -> None:
    if _may_use(run, file, net or -1):
        file.encryption = net
        _report(run, file, news.ENCRYPTED, net)


def disarm(run: Run, file: Thing, option: int, net: int) -> None:
    if net < 0:
        _explode(run, file)
    else:
        file.bomb_rating = 0
        run.say(SEEN, news.DISARMED, file.name)


def set_bomb(run: Run, file: Thing, erases: int, net: int) -> None:
    """A file has room for one, so the decker finds any that is there already."""
    file.marks |= marks.RATED
    if file.bomb_rating:
        run.say(SEEN, news.BOMB_SEEN, file.name)
        return
    file.bomb_rating = net
    file.options = file.options & ~marks.BOMB_ERASES | marks.PASSCODE | marks.BOMB_ERASES * erases
    _report(run, file, news.BOMB_SET, net)


def hash_check(run: Run, host: Thing, option: int, net: int) -> None:
    """Each net hit halves the candidates, and a repeat halves them once more."""
    host.candidates = (host.candidates or 2 * _CANDIDATES) >> net + 1
    if host.candidates > 1:
        run.say(SEEN, news.CANDIDATES_LEFT, host.candidates)
        return
    host.candidates, run.again = 1, ()
    buried = [file for file in run.things if file.system == host.id and file.options & marks.BURIED]
    for file in buried:
        file.options ^= marks.BURIED
        file.marks |= marks.KNOWN
        file.spotted_until = run.seconds + marks.seconds_visible(0)
        run.say(SEEN, news.SIFTED_OUT, file.name)
    if not buried:
        run.say(SEEN, sheet.NOTHING_NEW)
