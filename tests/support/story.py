"""A run for tests to play by the words on its menus, on either interpreter."""

import contextlib
import json
import re
from dataclasses import dataclass

from jackpoint.campaign.journal_rows import Record
from jackpoint.games.scenario import compile_for_deck
from jackpoint.table import log
from jackpoint_rules import loader
from jackpoint_rules.contract import BARRED, DO, INFO, PLAYER
from jackpoint_rules.dice import replaying
from jackpoint_rules.state import freeze, restore


def unlettered(text):
    """Without a foe's letter, so that a test can name a roll by the foe alone."""
    return re.sub(r"(?<=[\d?]) [A-Z]\b", "", text)


class No(Exception):
    """A refusal, as text."""


@dataclass
class Outcome:
    events: list
    lines: list

    @property
    def told(self):
        """What the player read."""
        return [line.text for line in self.lines if not line.secret and not line.roll]

    @property
    def said(self):
        """What the GM read."""
        return [line.text for line in self.lines if not line.roll]

    @property
    def cues(self):
        """What the rest of the table should hear of."""
        return [line.text for line in self.lines if line.cue]

    def rolls(self, label):
        return [line.roll for line in self.lines if line.roll and label in unlettered(line.text)]

    def roll(self, label):
        return self.rolls(label)[0]


class Story:
    def __init__(self, send, scenario):
        """`send` takes a line for `rules_server.Server.answer` and gives its reply."""
        self.send = send
        compiled = compile_for_deck(scenario)
        self.file, self.text = compiled.file(), compiled.text()
        self.book = compiled.data[self.file.story :].decode()
        self.rules = loader.module(f"jackpoint_rules.{self.file.ruleset}")
        self.sections = [list(self.file.section(n)) for n in range(len(self.file.sections))]
        self.load(self.rules.start(self.file, replaying([])))

    def call(self, *request):
        reply = json.loads(self.send(json.dumps(request)))
        if "refused" in reply:
            raise No(self.text.render(reply["refused"]))
        return reply["value"]

    def load(self, state):
        self.call("load", self.file.ruleset, self.sections, list(freeze(state)), self.book)

    @property
    def state(self):
        """A copy."""
        return restore(self.rules, self.file, self.call("snapshot"))

    @contextlib.contextmanager
    def arranged(self):
        """Set the scene by changing the state directly."""
        state = self.state
        state.dice = replaying([])
        yield state
        self.load(state)

    def _follow(self, labels, who):
        path = []
        for label in labels:
            rows = [row for row in self.call("choices", who, path)["rows"] if row[0] != INFO]
            found = [row for row in rows if label in self.text.render(row[1])]
            assert found, f"no '{label}' in {[self.text.render(row[1]) for row in rows]}"
            kind, _, _, path = found[0]
            if kind == BARRED:
                raise No(self.text.render(path))
            if kind == DO:
                return path, True
        return path, False

    def menu(self, *labels, who=PLAYER):
        """Each label, with its note."""
        rows = self.call("choices", who, self._follow(labels, who)[0])["rows"]
        return {self.text.render(label): self.text.render(note) if note else "" for _, label, note, _ in rows}

    def dial(self, *labels, who=PLAYER):
        """Lowest, highest and default."""
        return tuple(self.call("choices", who, self._follow(labels, who)[0])["dial"][1:])

    def command(self, *labels, dial=0, who=PLAYER):
        path, complete = self._follow(labels, who)
        return [who, *path] if complete else [who, *path, dial]

    def do(self, *labels, dial=0, rolls=(), who=PLAYER):
        """Pick these lines in turn, set the dial if they lead to one, and roll these faces."""
        command = self.command(*labels, dial=dial, who=who)
        events = self.call("apply", command, rolls)
        return Outcome(events, log.lines([Record(0, command, [], events, "")], self.text))
