"""Plays a ruleset on request. It runs on CPython and, against the bytecode that ships, on MicroPython."""

import json
import sys

from jackpoint_rules import loader
from jackpoint_rules.dice import Dice, replaying
from jackpoint_rules.menu import Refused
from jackpoint_rules.state import freeze, restore


class Server:
    def section(self, number, most=0):
        return json.loads(json.dumps(self.sections[number][: most or None]))

    def entry(self, number):
        start = int(self.book[6 * number : 6 * number + 6])
        return json.loads(self.book[start : self.book.index("\n", start)])

    def passage(self, start, size):
        return self.book[start : start + size]

    def load(self, ruleset, sections, snapshot, book=""):
        self.book = book
        self.rules = loader.module("jackpoint_rules." + ruleset)
        self.sections = sections
        self.state = restore(self.rules, self, snapshot)

    def choices(self, who, path):
        menu = self.rules.choices(self.state, who, tuple(path))
        return {"title": menu.title, "rows": menu.rows, "dial": menu.dial}

    def shown(self, events):
        """What the deck is given for the last result, the top menu, and the menus that those lead to."""
        rules, state = self.rules, self.state
        buttons = [] if state.over else list(self.shortcuts(False)) + list(self.shortcuts(True))
        top = rules.choices(state, 0, ())
        found = [
            self.header(),
            rules.recount(state, events),
            buttons,
            rules.present(state, (), top),
            top.rows,
        ]
        for path in [row[3] for row in top.rows[-8:] if row[0] == 1] + [
            each[3] for each in buttons if each[2] == 1
        ]:
            menu = rules.choices(state, 0, path)
            found += [rules.present(state, path, menu), menu.rows]
            if menu.dial and path:
                found.append(rules.odds(state, tuple(path) + (menu.dial[3],)))  # noqa: RUF005
        return found

    def apply(self, command, rolls):
        """Each list of faces is for one roll, and is filled out with ones. An event ends a roll."""
        current, mark = [], [-1]

        def draw(sides):
            if mark[0] != len(self.state.events):
                mark[0] = len(self.state.events)
                current[:] = rolls.pop(0) if rolls else []
            return current.pop(0) if current else 1

        return self.rules.apply(self.state, command, Dice(draw))

    def replay(self, command, faces):
        return self.rules.apply(self.state, command, replaying(faces))

    def header(self):
        view = self.rules.view(self.state, 0)
        return view.alert, view.gauges

    def odds(self, path):
        return self.rules.odds(self.state, tuple(path))

    def shortcuts(self, hinted):
        return self.rules.shortcuts(self.state, hinted)

    def snapshot(self):
        return list(freeze(self.state))

    def answer(self, line):
        name, *arguments = json.loads(line)
        try:
            return json.dumps({"value": getattr(self, name)(*arguments)})
        except Refused as refusal:
            return json.dumps({"refused": refusal.args[0]})


if __name__ == "__main__":
    from jackpoint_deck.board import importer

    importer.install()
    server = Server()
    for request in sys.stdin:
        print(server.answer(request))
