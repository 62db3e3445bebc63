"""Says what each row is, as far as that shows by itself."""

import re
from dataclasses import dataclass, field

from jackpoint.games.sr3.readers import captions, numbers, rows, stat_lines, step_lines
from jackpoint.games.sr3.readers.rows import SUBSYSTEMS, Row
from jackpoint.games.sr3.readers.stat_lines import Stats
from jackpoint.games.sr3.readers.step_lines import StepLine

_UNMARKED = re.compile(
    r"(?i)((?:links?|linked|connect(?:s|ed)|leads) to(?= )|trigger steps? events?(?= \d)) (.+)"
)


@dataclass(eq=False)
class Line:
    row: Row
    text: str
    stats: Stats | None = None
    steps: list[StepLine] = field(default_factory=list)
    section: str | None = None
    """What its label says that it is, or that follows it."""
    value: str = ""
    """What follows the label."""
    is_plural: bool = False
    cells: dict[str, str] = field(default_factory=dict)
    """Of a file, a device or a link in a table, by their headings."""
    owner: str = ""
    """The host that its row of a table names."""
    mistake: str = ""
    in_sheaf: bool = False
    """It is a row of a table whose headings are a sheaf's."""

    @property
    def is_step(self) -> bool:
        return any(step.is_sure for step in self.steps)


def of_text(row: Row, order: tuple[str, ...] = SUBSYSTEMS) -> Line:
    first, *rest = [numbers.plain(cell) if len(row.cells) > 1 else cell for cell in row.cells if cell] or [""]
    text = f"{first.rstrip(':')}{' ' if ':' in first[:-1] else ': '}{', '.join(rest)}" if rest else first
    line = Line(row, text)
    if len(text) > rows.LONGEST_LINE or row.heading == rows.TITLE:
        return line
    label, value = (*re.split(r"\s*(?::+|=| [-\u2013\u2014] )\s*", text, maxsplit=1), "")[:2]
    if unmarked := _UNMARKED.fullmatch(text):
        label, value = unmarked[1], unmarked[2]
    section = captions.section(label)
    if section != "note":
        line.stats = stat_lines.read(text, order)
    if line.stats and line.stats.in_sentence and step_lines.read(text):
        line.stats = None
    if line.stats and not (section in ("link", "surprise") or _counts_things(line.stats, section, value)):
        return line
    line.stats = None
    if section == "sheaf" and value and (steps := step_lines.several(value)):
        line.steps = steps
    elif step := step_lines.read(text):
        line.steps = step_lines.several(text) or [step]
    elif section == "sheaf" and (not value or captions.is_caption(value)):
        line.section = section
    elif section and section != "sheaf" and (value or section != "name"):
        line.section, line.value = section, value
        line.is_plural = not re.fullmatch(r"(?i)(?:data ?)?file|(?:slave )?device|slave", label)
    return line


def _counts_things(stats: Stats, section: str | None, value: str) -> bool:
    """ "Slave: 2 cameras" is no rating, nor is "File: 2061 budget, 40 Mp"."""
    is_list = re.search(r"(?i)\d ?mp\b", value) or (stats.mistake and stats.has_more)
    is_count = re.match(r"\d+ (?:x )?[A-Za-z]+s\b", value) and len(stats.values) == 1
    return section in ("file", "device") and bool(is_list or is_count)
