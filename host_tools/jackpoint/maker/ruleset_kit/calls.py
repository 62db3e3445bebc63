"""Asks a ruleset's four functions, and gives their answers as the plain data that a deck stores."""

import dataclasses
import json
from collections.abc import Sequence
from typing import Any

from jackpoint.maker.ruleset_kit.findings import Finding, Found
from jackpoint.maker.ruleset_kit.watching import Call, Watcher
from jackpoint_deck.store.scenario import ScenarioFile
from jackpoint_rules.contract import OPEN
from jackpoint_rules.dice import replaying
from jackpoint_rules.menu import Refused
from jackpoint_rules.state import freeze, restore

_MOST_MENUS = 150
_NO_MENU = "the menu at {} must be a Menu of rows from api, whose paths are tuples"
_UNREPEATABLE = (
    "after a restart, the same command and dice give another result. Roll only with run.dice, and keep all"
    " that changes in fields of the run: a tuple comes back as a list, and a dict's keys as text"
)
Menus = dict[tuple[int, ...], Call]


def _no_float(text: str) -> None:
    raise TypeError(f"{text} is a float, and rules use only whole numbers")


def stored(value: Any) -> Any:
    return json.loads(json.dumps(value), parse_float=_no_float)


def menu_data(menu: Any) -> list[Any]:
    return [menu.title, menu.rows, menu.dial]


def view_data(view: Any) -> list[Any]:
    return [view.place, view.clock, view.status, view.boxes, view.panels, view.board, view.track]


class Calls:
    def __init__(self, watcher: Watcher, rules: Any, scenario: ScenarioFile) -> None:
        self.watcher, self.rules, self.scenario = watcher, rules, scenario

    def menus(self, run: Any, who: int, *first: tuple[int, ...]) -> Menus:
        """Those that can be opened from these paths, nearest first."""
        found: Menus = {}
        waiting = list(first)
        while waiting and len(found) < _MOST_MENUS:
            if (path := waiting.pop(0)) not in found and (call := self._menu(run, who, path)):
                found[path] = call
                try:
                    waiting += [tuple(below) for kind, _, _, below in call.value.rows if kind == OPEN]
                except (AttributeError, TypeError, ValueError) as error:
                    raise Found(Finding("crash", _NO_MENU.format(path), *call.last)) from error
        return found

    def _menu(self, run: Any, who: int, path: tuple[int, ...]) -> Call | None:
        """None if it refuses to open, as any but the top one may: a deck then shows the reason."""
        try:
            return self.watcher.call(self.rules.choices, run, who, path)
        except Found as found:
            error = found.__cause__
            if path and isinstance(error, Refused):
                return None
            if isinstance(error, AttributeError) and error.name in ("title", "rows", "dial"):
                raise Found(dataclasses.replace(found.args[0], message=_NO_MENU.format(path))) from error
            raise

    def snapshot(self, run: Any, made: Call) -> Any:
        """`made` is the call that left the run as it is."""
        lines = list(freeze(run))
        for name, value in (pair for _, _, values in lines for pair in values.items()):
            try:
                stored(value)
            except (TypeError, ValueError) as error:
                place = self.watcher.last_with(f".{name}", made.lines) or made.last
                raise Found(Finding("crash", f"the field {name} cannot be saved: {error}", *place)) from error
        return stored(lines)

    def restored(self, snapshot: Any) -> Any:
        """As after a power cut."""
        return self.watcher.call(restore, self.rules, self.scenario, stored(snapshot)).value

    def check_replay(
        self, before: Any, command: Sequence[Any], faces: Sequence[int], played: Call, after: Any
    ) -> None:
        """The companion, and a deck that has lost its power, must arrive where the deck did."""
        twin = self.restored(before)
        again = self.watcher.call(self.rules.apply, twin, command, replaying(faces))
        theirs = self.snapshot(twin, again)
        if (stored(again.value), theirs) == (stored(played.value), after):
            return
        lines = zip(played.lines, played.lines[1:], again.lines[1:], strict=False)
        forks = [at for at, one, other in lines if one != other]
        events = zip(played.events, stored(played.value), stored(again.value), strict=False)
        told = [at for at, one, other in events if one != other]
        parts = zip(after, theirs, strict=False)
        fields = [name for one, other in parts for name in one[2] if one[2][name] != other[2].get(name)]
        changed = filter(None, (self.watcher.last_with(f".{name}", played.lines) for name in fields))
        raise Found(Finding("replay", _UNREPEATABLE, *[*forks, *told, *changed, played.last][0]))
