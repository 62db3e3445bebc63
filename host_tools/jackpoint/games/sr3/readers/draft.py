"""Gathers one host from a GM's notes, line by line, and checks it when the file has ended."""

import re
from dataclasses import dataclass, field
from typing import Any

from jackpoint.base import names, toml_file
from jackpoint.base.errors import Problem
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.readers import events
from jackpoint.games.sr3.readers.reading import Reading
from jackpoint.games.sr3.readers.rows import SUBSYSTEMS, Row
from jackpoint.games.sr3.sheets.system import Device, File, Step

BELONGING = re.compile(r"(file|device|slave|note|link)s?\s*:\s*(.+)", re.I)


@dataclass
class Draft:
    reading: Reading
    row: Row
    name: str
    sheet: dict[str, Any] = field(default_factory=dict)
    """Empty if its stat line was refused."""
    steps: dict[int, tuple[Row, str, str]] = field(default_factory=dict)
    """By tally: where it starts, its events, and the GM's notes."""
    belongings: dict[str, list[Any]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    taken: list[str] = field(default_factory=list)

    def add_step(self, row: Row, tally: str | None, happens: str, notes: str) -> None:
        """With no tally, it carries on the step above."""
        steps, last = self.steps, next(reversed(self.steps), None)
        if tally is not None and not re.fullmatch(r"\d{1,3}", tally):
            raise Problem(f"the step {tally!r} is not a whole number")
        number = last if tally is None else int(tally)
        if number is None:
            raise Problem(f"'{happens}' has no trigger step")
        if number in steps and number != last:
            raise Problem(f"step {number} is already on {steps[number][0].where}; is a stat line missing?")
        if last is not None and number < last:
            self.reading.warn(row.where, f"step {number} comes after step {last}; they were put in order")
        first, before, noted = steps.get(number, (row, "", ""))
        steps[number] = first, f"{before}, {happens}", f"{noted} {notes}".strip()

    def add_belonging(self, row: Row, label: str, text: str) -> None:
        """A line that `BELONGING` matches, such as "File: Budget, 120 Mp, 1 paydata, Scramble-6"."""
        if label == "note":
            self.notes.append(text)
        elif label == "link":
            self.belongings.setdefault("links", []).append(self.reading.name(row.where, text, []))
        else:
            name, *facts = map(str.strip, re.split(r"(?!(?<=\d),\d{3})[,;()]", text))
            sheet = {"name": self.reading.name(row.where, name, self.taken)} | _facts(facts)
            if label == "file" and "size" not in sheet:
                self.reading.warn(row.where, f"'{name}' has no size, like 40 Mp, so the line is a note")
                self.notes.append(row.text)
                return
            made = toml_file.check(File if label == "file" else Device, sheet, name)
            self.belongings.setdefault("data" if label == "file" else "devices", []).append(made)

    def finish(self, name: str) -> None:
        reading = self.reading
        missing = [subsystem.title() for subsystem in SUBSYSTEMS if subsystem not in self.sheet]
        if "code" in self.sheet and missing:
            reading.refuse(self.row.where, f"{name} has no rating for {', '.join(missing)}")
        sheaf = []
        for tally, (row, happens, notes) in sorted(self.steps.items()):
            try:
                sheaf.append(self._step(row, events.parse(happens) | {"step": tally, "notes": notes}))
            except Problem as problem:
                reading.refuse(row.where, str(problem))
        if "code" in self.sheet and not missing:
            rest = {"name": name, "sheaf": sheaf, "notes": "\n".join(self.notes)}
            reading.add(self.row.where, self.sheet | self.belongings | rest)

    def _step(self, row: Row, step: dict[str, Any]) -> Step:
        for ic in [ic for ic in step["ic"] if ic["type"] == "scramble"]:
            step["ic"].remove(ic)
            step["notes"] = f"Scramble-{ic.get('rating', '?')} {step['notes']}".strip()
            self.reading.warn(row.where, "scramble IC guards a file, a slave or Access; here it is a note")
        return toml_file.check(Step, step, f"step {step['step']}")


def _facts(facts: list[str]) -> dict[str, Any]:
    """What is said of a file or a device. All that is not a size, paydata or a guard is kept as its notes."""
    guards = {names.key(kind): "bomb" for kind in vocabulary.bombs()}
    guards |= {names.key(kind): "worm" for kind in vocabulary.worms()}
    sheet: dict[str, Any] = {}
    notes = []
    for fact in filter(None, facts):
        digits = re.findall(r"\d[\d.]*", fact.replace(",", ""))
        what = names.key(re.sub(r"(?i)\d|\b(?:points?|rating|ic)\b", "", fact))
        if len(digits) != 1:
            notes.append(fact)
        elif what in ("mp", "paydata", "scramble"):
            sheet["size" if what == "mp" else what] = digits[0]
        elif what in guards:
            sheet[guards[what]] = {"type": what, "rating": digits[0]}
        else:
            notes.append(fact)
    return sheet | {"notes": ", ".join(notes)}
