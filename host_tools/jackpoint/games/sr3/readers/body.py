"""Reads the lines of one host into its draft. What a line means depends on the caption that it lies under."""

import re

from jackpoint.base.errors import Problem
from jackpoint.games.sr3.readers import belongings, captions, events, rows, sheaf_bounds, tricks
from jackpoint.games.sr3.readers.draft import Draft
from jackpoint.games.sr3.readers.fixes import Fix
from jackpoint.games.sr3.readers.lines import Line
from jackpoint.games.sr3.readers.stat_lines import Stats

_LISTS = ("file", "paydata", "device", "link")


class Body:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.section: str | None = None
        self.items: list[Line] = []
        """Those of the list that is being read."""
        self.step: Line | None = None
        """The step that the line above was, or carried on."""
        self.shutdown: tuple[Line, str] | None = None

    def read(self, lines: list[Line]) -> None:
        for line in lines:
            if line.stats:
                self._ratings(line, line.stats)
        steps = [line for line in reversed(lines) if line.is_step]
        for line in lines:
            if line.is_step:
                steps.pop()
            try:
                self._line(line, steps[-1] if steps else None)
            except Problem as problem:
                self.draft.mistakes.append((line.row, str(problem)))
        if self.shutdown:
            self._shut_down(*self.shutdown)

    def _ratings(self, line: Line, stats: Stats) -> None:
        draft, values = self.draft, dict(stats.values)
        if "shutdown" in values:
            self.shutdown = line, values.pop("shutdown")
        if values.get("code", "").startswith("u"):
            values["code"], draft.sheet["ultraviolet"] = "red", True
            draft.warn(line.row, "a UV security code is played as Red, on an ultraviolet host")
        mistake = stats.mistake
        for key, value in values.items():
            if draft.sheet.setdefault(key, value) != value and not stats.has_more:
                mistake = mistake or f"{key.title()} is given twice, as {draft.sheet[key]} and {value}"
            elif value.isdecimal() and not 1 <= int(value) <= 24 and not stats.has_more:
                mistake = mistake or f"{key.title()} is {value}, and a rating is from 1 to 24"
        draft.mistakes += [(line.row, mistake)] * bool(mistake)
        draft.reading.fixes += [Fix(line.row.line, *stats.fix)] if stats.fix else []

    def _shut_down(self, line: Line, tally: str) -> None:
        steps = self.draft.steps
        stated = [step for step, (_, happens, _) in steps.items() if sheaf_bounds.shuts_down(happens)]
        if not stated:
            row, happens, notes = steps.get(int(tally), (line.row, "", ""))
            steps[int(tally)] = row, f"Shutdown, {happens}".rstrip(", "), notes
        elif int(tally) not in stated:
            self.draft.warn(line.row, f"the sheaf shuts down at {stated[-1]}, so this tally is only a note")
            self.draft.add_belonging(line.row, "note", line.text)

    def _line(self, line: Line, next_step: Line | None) -> None:
        step, self.step = self.step, None
        if line.mistake:
            raise Problem(line.mistake)
        if line.stats:
            self.section = "sheaf"
            self.draft.prose += [(line.row, line.text, False)] * line.stats.has_more
        elif line.cells:
            self._table_item(line)
        elif line.section:
            self._labelled(line, line.section)
        elif line.steps and sheaf_bounds.takes(line, self.draft.steps, self.section, next_step):
            self.section, self.step = "sheaf", line
            for each in line.steps:
                self.draft.add_step(line.row, each.tally, each.happens, each.notes)
        elif step and sheaf_bounds.carries_on(line, step, self.draft.steps, next_step):
            self.step = step
            self.draft.add_step(line.row, None, line.text, "")
        elif line.row.heading or len(line.text) > rows.LONGEST_LINE or not self._item(line):
            self._prose(line)

    def _prose(self, line: Line) -> None:
        row, is_label = line.row, captions.is_label(line.text)
        if not is_label or re.search(r"\d", line.text.replace("SR3", "")):
            self.draft.prose.append((row, line.text, self.section == "note" and not row.heading))
        if row.heads_table and (self.draft.steps or re.match(r"(?i)\d?d\d|roll", line.text)):
            self.section = "other"
        elif row.heading or line.text.endswith(":") or self.section not in ("sheaf", "note", "other"):
            self.section = "sheaf" if is_label and row.line > self.draft.row.line else None

    def _labelled(self, line: Line, section: str) -> None:
        draft, value = self.draft, line.value
        if not value:
            self.section, self.items = self.section if section == "table" else section, []
            return
        self.section = "sheaf" if self.section == "sheaf" else None
        if section == "description":
            self._describe(value)
        elif section == "note":
            draft.add_belonging(line.row, section, value)
        elif section == "always":
            self._always(line, value)
        elif section in ("file", "paydata") and re.fullmatch(
            r"(?i)\d+(?: (?:points?|pts|files?))?\W*", value
        ):
            draft.prose.append((line.row, line.text, False))  # a count, which the files themselves may follow
            self.section, self.items = section, []
        elif (section == "link" and belongings.is_only_names(value)) or (
            section in _LISTS and not belongings.is_sentence(value) and not _is_guard(value)
        ):
            draft.add_belonging(line.row, section, value, line.is_plural)
        elif section == "surprise" and (tricks.is_guard(value) or " san" in value.lower()):
            draft.prose.append((line.row, value, False))
        elif not (section == "name" and value == draft.name):
            draft.prose.append((line.row, line.text, False))

    def _describe(self, text: str) -> None:
        self.draft.sheet["description"] = f"{self.draft.sheet.get('description', '')} {text}".strip()

    def _item(self, line: Line) -> bool:
        """Whether it was the next of a list. Another shape of line ends a list, as a new gap does."""
        section, row, text = self.section, line.row, re.sub(r"^\d{1,2}[.)] +", "", line.text)
        is_sized = section in ("file", "paydata") and belongings.has_size(text)
        if self.items and not is_sized:
            first = self.items[0].row
            is_spaced = all(each.row.is_apart for each in self.items) and (row.is_item or len(self.items) > 1)
            if row.is_item != first.is_item or (row.is_apart and not is_spaced):
                return False
        if section == "description":
            self._describe(line.text)
        elif section == "always" and (events.named_in(text) or tricks.is_guard(text)):
            self._always(line, text)
        elif section not in _LISTS or belongings.is_sentence(text) or text.endswith(":") or _is_guard(text):
            return False
        elif self.items and row.indent > self.items[0].row.indent + 1:
            self.draft.prose.append((row, f"{self.items[-1].text}: {text}", False))
            return True
        else:
            self.draft.add_belonging(row, section, text, not row.is_item and not is_sized)
        self.items.append(line)
        return True

    def _table_item(self, line: Line) -> None:
        draft, kind = self.draft, line.section or ""
        if kind == "link":
            draft.add_link(line.row, line.value)
            draft.prose += [(line.row, line.text, False)] * (len(line.cells) > 1)
        else:
            kind = "paydata" if kind == "file" and self.section == "paydata" else kind
            draft.add_thing(line.row, kind, draft.reader(line.row, kind).in_table(line.cells), line.text)

    def _always(self, line: Line, text: str) -> None:
        draft = self.draft
        # Guards are parted from the IC around them, in which a construct takes what follows it.
        for part in belongings.parts(text) if belongings.GUARD.search(text) else [text]:
            if tricks.is_guard(part) or not events.named_in(part):
                draft.prose += [(line.row, part, False)] * (not belongings.is_nothing(part))
            else:
                row, happens, notes = draft.steps.pop(0, (line.row, "", ""))
                draft.steps = {0: (row, f"{happens}, {part}".lstrip(", "), notes)} | draft.steps
                draft.warn(
                    line.row, "IC that is always running is put on step 0, and meets the decker on arrival"
                )


def _is_guard(text: str) -> bool:
    """As in "Files: Scramble-6", which names no file. "Bomb disposal robot" is a device."""
    found = belongings.GUARD.match(rows.plain_dashes(text))
    return bool(found and re.search(r"\d", found[0]) and not belongings.has_size(text))
