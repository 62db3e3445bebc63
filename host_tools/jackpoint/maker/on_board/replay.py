"""Makes a ruleset's calls on MicroPython, one for each line of its input, and prints each answer."""

import gc
import json
import sys
from typing import Any

from jackpoint_deck.board import importer
from jackpoint_rules import loader
from jackpoint_rules.dice import replaying


class Table:
    run: Any = None

    def load(self, ruleset: str, sections: Any, entries: Any, text: str) -> None:
        """It stands in for the scenario's file too."""
        self.rules = loader.module("jackpoint_rules." + ruleset)
        self.sections, self.entries, self.text = sections, entries, text.encode()

    def entry(self, number: int) -> Any:
        return json.loads(json.dumps(self.entries[number]))

    def passage(self, start: int, size: int) -> str:
        return self.text[start : start + size].decode()

    def section(self, number: int, most: int = 0) -> Any:
        return json.loads(json.dumps(self.sections[number][: most or None]))

    def start(self, faces: Any) -> Any:
        self.run = self.rules.start(self, replaying(faces))
        return self.run.over

    def choices(self, who: int, path: Any) -> Any:
        menu = self.rules.choices(self.run, who, tuple(path))
        return menu.title, menu.rows, menu.dial

    def view(self, who: int) -> Any:
        view = self.rules.view(self.run, who)
        return view.place, view.clock, view.status, view.boxes

    def apply(self, command: Any, faces: Any) -> Any:
        return self.rules.apply(self.run, command, replaying(faces))

    def drop(self) -> int:
        """Forgets the run, and says how many bytes it took."""
        gc.collect()
        held, self.run = gc.mem_alloc(), None
        gc.collect()
        return held - gc.mem_alloc()


importer.install()
table = Table()
for line in sys.stdin:
    request = json.loads(line)
    # The mark sets an answer apart from whatever the rules print.
    try:
        answer = "=" + json.dumps(getattr(table, request[0])(*request[1:]))
    except Exception as error:
        print("\n\x1e!", end="")
        sys.print_exception(error)
    else:
        print("\n\x1e" + answer)
