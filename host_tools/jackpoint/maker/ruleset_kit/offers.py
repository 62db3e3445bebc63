"""Lists the commands that menus offer, and finds the menus that lead nowhere."""

import random
from collections.abc import Iterator
from typing import Any, NamedTuple

from jackpoint.maker.ruleset_kit.calls import Calls, Menus
from jackpoint.maker.ruleset_kit.findings import Finding, Found
from jackpoint_rules.contract import DO, EXIT, INFO, PLAYER
from jackpoint_rules.story.words import STORY


class Offer(NamedTuple):
    command: list[Any]
    label: Any
    leaves: bool = False

    @property
    def is_the_storys(self) -> bool:
        """Such as reading a file, or readying an action. A game that is stuck still offers these."""
        return len(self.command) > 2 and self.command[1] == STORY


def in_menus(who: int, menus: Menus, chance: random.Random) -> Iterator[Offer]:
    """A dial offers one value, which is often at an end of its range."""
    for path, call in menus.items():
        yield from (Offer([who, *to], label) for kind, label, _, to in call.value.rows if kind == DO)
        if call.value.dial:
            label, lowest, highest, default = call.value.dial
            size = chance.choice((lowest, highest, chance.randint(lowest, highest)))
            value = "x" * size if isinstance(default, str) else size
            yield Offer([who, *path, value], (*label, value))


class Choices(NamedTuple):
    onward: list[Offer]
    """The game's own, which go on with the run."""
    story: list[Offer]
    exits: list[Offer]
    """Those in the menu that holding JACK opens."""


def of_the_player(calls: Calls, run: Any, chance: random.Random) -> Choices:
    way_out = {} if run.agenda else calls.menus(run, PLAYER, (EXIT,))
    exits = [offer._replace(leaves=True) for offer in in_menus(PLAYER, way_out, chance)]
    others = {path: call for path, call in calls.menus(run, PLAYER, ()).items() if path not in way_out}
    leaving = [offer.command for offer in exits]
    rest = [offer for offer in in_menus(PLAYER, others, chance) if offer.command not in leaving]
    story = [offer for offer in rest if offer.is_the_storys]
    return Choices([offer for offer in rest if not offer.is_the_storys], story, exits)


def faults(calls: Calls, run: Any, who: int, menus: Menus) -> Iterator[Finding]:
    """Raises Found for one that the game cannot go on with."""
    for path, call in menus.items():
        rows, dial = call.value.rows, call.value.dial
        if (who, path) == (PLAYER, (EXIT,)) and not dial and all(row[0] == INFO for row in rows):
            yield Finding(
                "dead end", "holding JACK opens the menu at (EXIT,), and it has no command", *call.last
            )
        elif path and not rows and not dial:
            yield Finding("dead end", f"the menu at {path} can be opened, and is empty", *call.last)
        if dial and dial[1] > dial[2]:
            raise Found(Finding("dead end", f"this dial goes from {dial[1]} up to {dial[2]}", *call.last))
        for command in (row[3] for row in rows if row[0] == DO):
            if not _is_accepted(calls, run, who, path, command):
                message = f"the command {command} must be its menu's path, {path}, and one more number"
                advice = "" if path else ". The top menu can only open others"
                raise Found(Finding("crash", message + advice, *call.last))


def _is_accepted(calls: Calls, run: Any, who: int, path: tuple[int, ...], command: Any) -> bool:
    """The engine looks for it in the menu that its path names. A path of one number answers a question."""
    if not isinstance(command, list | tuple) or len(command) < (1 if run.agenda else 2):
        return False
    if (own := tuple(command[:-1])) == path:
        return True
    menu = calls.watcher.call(calls.rules.choices, run, who, own).value
    return bool(menu.dial) or any(row[0] == DO and row[3] == command for row in menu.rows)
