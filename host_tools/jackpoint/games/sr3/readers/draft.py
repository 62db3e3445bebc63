"""Gathers one host from a GM's notes, line by line, and checks it when the file has ended."""

import functools
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any

from jackpoint.base import names, toml_file
from jackpoint.base.errors import Problem
from jackpoint.games.sr3.readers import belongings, event_words, events, fixes, tricks
from jackpoint.games.sr3.readers.belongings import Reader
from jackpoint.games.sr3.readers.fixes import Fix
from jackpoint.games.sr3.readers.reading import Reading
from jackpoint.games.sr3.readers.rows import SUBSYSTEMS, Row
from jackpoint.games.sr3.sheets.system import Ic, Rival

BELONGING = re.compile(r"(file|device|slave|note|link)s?\s*:\s*(.+)", re.I)
PROSE = "not understood, so kept in the host's notes"

_GUARD = (
    "a guard is played only on Access, or on a file or device that is listed; this line is kept as a note"
)
_FILE = {"size": 10}


@dataclass
class Draft:
    reading: Reading
    row: Row
    name: str
    sheet: dict[str, Any] = field(default_factory=dict)
    steps: dict[int, tuple[Row, str, str]] = field(default_factory=dict)
    """By tally: where it starts, its events, and the GM's notes."""
    belongings: dict[str, list[Any]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    taken: list[str] = field(default_factory=list)
    others: Collection[str] = ()
    """The keys of the systems that it could link to."""
    prose: list[tuple[Row, str, bool]] = field(default_factory=list)
    """Lines that may yet prove to be rules, and whether the GM called each a note."""
    warnings: dict[str, list[str]] = field(default_factory=dict)
    """With their places. They are given only if the host is imported."""
    mistakes: list[tuple[Row, str]] = field(default_factory=list)
    strange: list[tuple[Row, str]] = field(default_factory=list)
    """Words that SR3 does not have. They refuse no host, but one that is refused is told of them too."""

    @property
    def security(self) -> int:
        return int(self.sheet.get("security", 1))

    def warn(self, row: Row, message: str) -> None:
        self.warnings.setdefault(message, []).append(row.where)

    def _warner(self, row: Row) -> Callable[[str], None]:
        return functools.partial(self.warn, row)

    def reader(self, row: Row, label: str) -> Reader:
        return Reader(label, self.security, self._warner(row))

    def add_step(self, row: Row, tally: str | None, happens: str, notes: str) -> None:
        """With no tally, it carries on the step above."""
        steps, last = self.steps, next(reversed(self.steps), None)
        if tally is not None and not re.fullmatch(r"\d{1,3}", tally):
            if meant := fixes.in_digits(tally):
                self.reading.fixes.append(Fix(row.line, tally, meant))
            raise Problem(f"the step {tally!r} is not a whole number")
        number = last if tally is None else int(tally)
        if number is None:
            self.prose.append((row, f"{happens} {notes}".strip(" ,"), False))
            return
        if number in steps and number not in (last, 0):
            if (names.key(happens), notes) == (names.key(steps[number][1]), steps[number][2]):
                return
            raise Problem(f"step {number} is already on {steps[number][0].where}; is a stat line missing?")
        if last is not None and 0 < number < last:
            self.warn(row, f"step {number} comes after step {last}; they were put in order")
        first, before, noted = steps.get(number, (row, "", ""))
        steps[number] = first, ", ".join(filter(None, (before, happens))), f"{noted} {notes}".strip()

    def add_belonging(self, row: Row, label: str, text: str, is_plural: bool = False) -> None:
        """What follows the label in a line such as "File: Budget, 120 Mp, 1 paydata, Scramble-6"."""
        if label == "note":
            self.prose.append((row, text, True))
        elif label == "link":
            for item in belongings.listed(text, True, {"", *self.others}):
                self.add_link(row, item)
        elif not belongings.is_nothing(text):
            for item in belongings.listed(text, is_plural):
                if belongings.says_no_more(item):
                    self.prose.append((row, item, False))
                    continue
                self.add_thing(row, label, self.reader(row, label).item(item), item)

    def add_link(self, row: Row, text: str) -> None:
        name = text if names.key(text) in self.others else re.split(r" ?\(|: | [-\u2013\u2014] ", text)[0]
        remark, name = text[len(name) :], re.sub(r"(?i)^(?:to|->|→) ", "", name)
        name = name[4:] if name[:4] == "the " and names.key(name) not in self.others else name
        if names.key(name) == names.key(self.name):
            self.prose.append((row, f"Link: {text}", False))
        elif not belongings.is_nothing(name):
            is_one_way = names.key(remark) in ("oneway", "onewaysan")
            for key in ("links", "one_way")[: 1 + is_one_way]:
                self.belongings.setdefault(key, []).append(name)
            self.prose += [(row, f"Link: {text}", False)] * bool(remark and not is_one_way)

    def add_thing(self, row: Row, label: str, thing: dict[str, Any], text: str) -> None:
        """A file, paydata or a device."""
        is_file = label in ("file", "paydata")
        listed = self.belongings.setdefault("data" if is_file else "devices", [])
        if not names.key(thing["name"]):
            if "size" not in thing:
                self.prose.append((row, f"{label.title()}: {text}", False))
                return
            # With no name to be briefed on, only Locate Paydata leads to it.
            thing |= {"name": f"{label.title()} {len(listed) + 1}", "briefed": label != "paydata"}
        if is_file and "size" not in thing:
            self.warn(row, f"a file with no size gets {_FILE['size']} Mp")
        listed.append(_FILE | thing if is_file else thing)

    def finish(self, name: str) -> None:
        if sheet := self.whole():
            self.reading.add(self.row.where, sheet | {"name": name})

    def whole(self) -> dict[str, Any] | None:
        """Its sheet, with nothing cut to fit, or None once it has been refused."""
        self._check_ratings()
        # The steps of a host with no code are still read, so that all of its mistakes are told at once.
        sheet: dict[str, Any] = {"code": "blue", **self.sheet, **self.belongings, "security": self.security}
        for key in sheet.keys() & {"links", "one_way"}:
            sheet[key] = list({names.key(name): name for name in sheet[key]}.values())
        sheaf = [self._step(sheet, tally, *step) for tally, step in sorted(self.steps.items())]
        for row, text, is_meant in self.prose:
            try:
                self._rule_or_note(sheet, sheaf, row, text, is_meant)
            except Problem as problem:
                self.mistakes.append((row, str(problem)))
        if self.mistakes:
            for row, message in sorted(self.mistakes + self.strange, key=lambda each: each[0].line):
                self.reading.refuse(row.where, f"{message} ({self.name})")
            return None
        self._choose_kind(sheet, sheaf)
        for row, message in self.strange:
            self.reading.warn(row.where, event_words.kept_as_a_note(message))
        for message, places in self.warnings.items():
            self.reading.warn_of(places, message)
        return sheet | {"name": self.name, "sheaf": sheaf, "notes": "\n".join(self.notes)}

    def _check_ratings(self) -> None:
        missing = [key.title() for key in ("security", *SUBSYSTEMS) if key not in self.sheet]
        if any(row.line == self.row.line or " numbers where " in message for row, message in self.mistakes):
            return
        if "code" not in self.sheet:
            self.mistakes.append(
                (self.row, "a stat line starts with its security code: Blue, Green, Orange or Red")
            )
        elif missing and not self.mistakes:
            self.mistakes.append((self.row, f"there is no rating for {', '.join(missing)}"))

    def _step(self, sheet: dict[str, Any], tally: int, row: Row, happens: str, notes: str) -> dict[str, Any]:
        step: dict[str, Any] = {"step": tally, "alert": None}
        rest = tricks.bouncer(happens, sheet, tally, self._warner(row))
        try:
            found = events.read(happens if rest is None else rest, self.security)
            for model, key in ((Ic, "ic"), (Rival, "deckers")):
                for each in found.step[key]:
                    toml_file.check(model, each, f"step {tally}")
        except Problem as problem:
            self.mistakes.append((row, str(problem)))
            for number in re.findall(r"\b\d+[OolI]\b", happens):
                self.reading.fixes.append(Fix(row.line, number, fixes.in_digits(number) or number))
            return step
        for warning in found.warnings:
            self.warn(row, warning)
        for words, meant in found.strange.items():
            self.strange.append((row, event_words.not_in_sr3(words, meant)))
            self.reading.fixes += [Fix(row.line, words, meant)] if meant else []
        said = found.notes if rest is None else [happens]
        return step | found.step | {"notes": "; ".join(filter(None, [*said, notes]))}

    def _rule_or_note(
        self, sheet: dict[str, Any], sheaf: list[Any], row: Row, text: str, is_meant: bool
    ) -> None:
        about = re.fullmatch(r"Step (\d{1,3}): (.+)", text) if is_meant else None
        if step := about and next((each for each in sheaf if each["step"] == int(about[1])), None):
            step["notes"] = f"{step.get('notes', '')}\n{text.partition(': ')[2]}".strip()
        elif len(text) > 200 or not tricks.apply(text, sheet, self._warner(row)):
            self.notes.append(text)
            if not is_meant:
                self.warn(row, _GUARD if len(text) <= 200 and tricks.is_guard(text) else PROSE)

    def _choose_kind(self, sheet: dict[str, Any], sheaf: list[Any]) -> None:
        """A number after "LTG" is an address, and "LTG Billing" is a host if it has what only a host has."""
        if grid := re.search(r"\b(?:RTG|P?LTG)\b(?!\W*\d)", self.name, re.I):
            if (
                sheet.get("data")
                or sheet.get("devices")
                or any(each["alert"] == "shutdown" for each in sheaf)
            ):
                self.warn(self.row, "a grid has no files, devices or shutdown, so this is read as a host")
            else:
                sheet["kind"] = grid[0]
