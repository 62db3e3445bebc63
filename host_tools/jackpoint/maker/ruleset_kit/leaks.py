"""Finds what gives a secret away: it changes the secret, and sees what changes for the player."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Any

from jackpoint.maker.ruleset_kit.calls import Calls, menu_data, view_data
from jackpoint.maker.ruleset_kit.findings import Finding, Found
from jackpoint.maker.ruleset_kit.watching import Call
from jackpoint_rules.contract import EXIT, FLAGS, GM, OPEN_TARGET, PHRASE, PLAYER, ROLL, SEEN, TARGET
from jackpoint_rules.dice import replaying


def _others(value: Any) -> list[Any]:
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [value + 1, value - 1, 2 * value + 5, 0]
    if isinstance(value, str):
        return [value + "x"]
    if isinstance(value, list | tuple) and value:
        return [[(_others(item) or [item])[0] for item in value], value[1:]]
    return []


def holders(run: Any, secret: str) -> list[Any]:
    """What has the last name of a secret such as `guards.rating`, where `guards` is one part or several."""
    found = [run]
    for name in secret.split(".")[:-1]:
        values = [getattr(each, name) for each in found]
        found = [part for value in values for part in (value if isinstance(value, list) else [value]) if part]
    return found


def _flat(phrase: Any) -> list[Any]:
    return [leaf for each in phrase for leaf in _flat(each)] if isinstance(phrase, list | tuple) else [phrase]


def _told(event: Any) -> list[Any]:
    """The word and the numbers that the player is given."""
    if not event[FLAGS] & SEEN:
        return []
    return _flat(event[PHRASE]) + (
        [event[TARGET]] if event[FLAGS] & ROLL and event[FLAGS] & OPEN_TARGET else []
    )


class Leaks:
    def __init__(self, calls: Calls) -> None:
        self.calls, self.watcher = calls, calls.watcher

    def _changed(self, snapshot: Any, secret: str) -> Iterator[tuple[Any, Any, Any]]:
        """Runs that differ only in the secret, each with its true value and its false one."""
        name = secret.rpartition(".")[2]
        for index, holder in enumerate(holders(self.calls.restored(snapshot), secret)):
            for other in _others(true := getattr(holder, name)):
                run = self.calls.restored(snapshot)
                setattr(holders(run, secret)[index], name, other)
                yield run, true, other

    def _shown(self, run: Any) -> dict[str, tuple[Any, Call]]:
        menus = self.calls.menus(run, PLAYER, (), *[(EXIT,)] * (not run.agenda))
        theirs, gms = (self.watcher.call(self.calls.rules.view, run, who) for who in (PLAYER, GM))
        shown = {
            f"the player's menu at {path}": (menu_data(call.value), call) for path, call in menus.items()
        }
        shown["the board, which the whole table sees,"] = gms.value.board, gms
        shown["the player's view"] = view_data(theirs.value), theirs
        return shown

    def _finding(self, secret: str, message: str, call: Call) -> Finding:
        place = self.watcher.last_with(f".{secret.rpartition('.')[2]}", call.lines) or call.last
        return Finding("leaked secret", message, *place)

    def on_screen(self, snapshot: Any, secret: str) -> Iterator[Finding]:
        true = self._shown(self.calls.restored(snapshot))
        for run, _, _ in self._changed(snapshot, secret):
            with contextlib.suppress(Found):  # the rules need not cope with a value that was made up
                for what, (shown, call) in self._shown(run).items():
                    if what in true and shown != true[what][0]:
                        yield self._finding(secret, f"{what} changes with {secret}", call)

    def in_events(
        self, snapshot: Any, secret: str, command: Sequence[Any], faces: Sequence[int], played: Call
    ) -> Iterator[Finding]:
        """What happens may depend on a secret. Only an event that states it is a leak."""
        for run, true, other in self._changed(snapshot, secret):
            with contextlib.suppress(Found):
                events = self.watcher.call(self.calls.rules.apply, run, command, replaying(faces)).value
                for event, twin, place in zip(played.value, events, played.events, strict=False):
                    ours, theirs = _told(event), _told(twin)
                    pairs = set(zip(ours, theirs, strict=False))
                    stated = set(zip(_flat(true), _flat(other), strict=False)) & pairs
                    is_same_word = ours[:1] == theirs[:1] or (ours[:1], theirs[:1]) == ([true], [other])
                    if is_same_word and any(one != another for one, another in stated):
                        yield Finding(
                            "leaked secret", f"the player sees this event, and it gives {secret}", *place
                        )
