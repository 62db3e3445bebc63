"""What another player's run does to a host: alerts, shutdown, and files that are edited, erased or taken."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules.contract import SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.systems import lockouts, reset, sections, sheaf, shutdown, tricks
from jackpoint_rules.sr3.words import results, shared, sheet, systems

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing

_MOST_NEWS: Final = 24
_TURN_SECONDS: Final = 3
_LOCKS: Final = (shared.ENCRYPTED, shared.UNLOCKED)


def hear(run: Run, word: int, host: str, fact: Any) -> None:
    """News of a host that the decker is not in waits until the decker is."""
    if word in _LOCKS:
        _lock(run, word, host, fact)
        if host == run.system.name and fact != sheet.ACCESS:
            return
        run.news = [
            item for item in run.news if not (item[0] in _LOCKS and (item[1], item[2]) == (host, fact))
        ]
    if host == run.system.name and word not in _LOCKS:
        _apply(run, word, fact)
    elif any(sections.peek(run, section).name == host for section in range(1, len(run.tallies))):
        others = [item for item in run.news if (item[0], item[1], item[2]) != (word, host, fact)]
        run.news = others[1 - _MOST_NEWS :] + [(word, host, fact, run.seconds)]


def _lock(run: Run, word: int, host: str, fact: Any) -> None:
    if word == shared.ENCRYPTED:
        lockouts.lock(run, host, fact)
    else:
        lockouts.unlock(run, host, fact)


def catch_up(run: Run) -> None:
    news, run.news = run.news, [item for item in run.news if item[1] != run.system.name]
    for word, host, fact, heard in news:
        if word in _LOCKS:
            _lock(run, word, host, fact)
        if host != run.system.name or word in _LOCKS:
            continue
        if word == shared.SHUTDOWN:
            fact -= (run.seconds - heard) // _TURN_SECONDS
        if word == shared.SHUTDOWN and fact <= 0:
            reset.lower(run, 0)  # it has been down, and has come back clean
        else:
            _apply(run, word, fact)


def _apply(run: Run, word: int, fact: Any) -> None:
    if word == shared.ALERT:
        sheaf.go_on_alert(run, fact)
    elif word == shared.CALMED:
        run.system.alert = min(run.system.alert, fact)
    elif word == shared.SHUTDOWN:
        shutdown.count_down(run, fact)
    elif word == shared.AVERTED:
        if run.system.tag(sheet.SHUTDOWN):
            shutdown.call_off(run)
    elif word == shared.BOUNCED:
        if run.system.tag(systems.BOUNCER) > 0:
            tricks.start_bouncing(run)
    elif isinstance(fact, str):  # a phrase names what a decker has made, such as their own copy of the log
        for file in run.things:
            if file.kind == marks.FILE and file.name == fact and not file.marks & marks.GONE:
                _change(run, word, file)


def _change(run: Run, word: int, file: Thing) -> None:
    if word == shared.TAKEN:
        file.marks |= marks.TAKEN
        return
    if file.marks & marks.KNOWN:
        run.say(SEEN, results.FILE_GONE if word == shared.ERASED else shared.CHANGED_BY_ANOTHER, file.name)
    if word == shared.ERASED:
        file.marks = file.marks & ~marks.MOVING | marks.GONE
