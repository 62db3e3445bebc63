"""Reads text, Markdown and CSV as one thing: numbered rows of cells, with their decoration taken off."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt

from jackpoint.base import names
from jackpoint.base.errors import Problem

SUBSYSTEMS = ("access", "control", "index", "files", "slave")
LONGEST_LINE = 2000

_HEADINGS = {
    "name": "name host hostname system systemname",
    "security": "security securityrating code securitycode color colour statline stats ratings acifs",
    "value": "value securityvalue sv",
    "step": "step steps trigger triggerstep triggersteps tally securitytally",
    "event": "event events ic ictype type result response triggeredevent effect action",
    "rating": "rating icrating",
    "options": "option options",
    "alert": "alert alertlevel",
    "notes": "note notes comment comments",
} | {
    subsystem: f"{subsystem} {subsystem[0]} {subsystem}s {subsystem.rstrip('s')}" for subsystem in SUBSYSTEMS
}
_COLUMNS = {heading: column for column, headings in _HEADINGS.items() for heading in headings.split()}
_DASHES = dict.fromkeys((*range(0x2010, 0x2016), 0x2212), "-")
_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "backticks", "link", "escape"])


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def where(self) -> str:
        return f"line {self.line}"

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


def plain_dashes(text: str) -> str:
    return text.translate(_DASHES)


def columns(cells: list[str]) -> list[str | None] | None:
    """What each cell is the heading of, if this is a row of headings."""
    found = [_COLUMNS.get(names.key(cell)) for cell in cells]
    if "step" not in found and "security" not in found:
        found = ["security" if column == "rating" else column for column in found]
    heads_a_sheaf = "step" in found and ("event" in found or "alert" in found)
    heads_hosts = "access" in found or {"name", "security"} <= set(found)
    return found if len(set(found) - {None}) > 1 and (heads_a_sheaf or heads_hosts) else None


def split(source: str, origin: str) -> list[Row]:
    source = unicodedata.normalize("NFKC", source)
    lines = source.splitlines()
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise Problem(f"{origin}, line {number}: longer than the limit of {LONGEST_LINE} characters")
    for delimiter in ",;\t":
        if any(columns(line.split(delimiter)) for line in lines if delimiter in line):
            rows = _delimited(source, delimiter, origin)
            break
    else:
        rows = (Row(number, _cells(line)) for number, line in enumerate(lines, 1))
    return [row for row in rows if re.search(r"\w", row.text)]


def _delimited(source: str, delimiter: str, origin: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(source, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            yield Row(reader.line_num, [" ".join(cell.split())[:LONGEST_LINE] for cell in cells])
    except csv.Error as error:
        raise Problem(f"{origin}, line {reader.line_num}: {error}") from error


def _cells(line: str) -> list[str]:
    line = re.sub(r"^(?:\s*(?:#+|>|[-*+•])\s)+", "", line).strip()
    cells = re.split(r"(?<!\\)\|", line.removeprefix("|")) if "|" in line else [line]
    return [" ".join(_unmarked(cell).split()) for cell in cells]


def _unmarked(text: str) -> str:
    (inline,) = _MARKDOWN.parseInline(text)
    return "".join(token.content for token in inline.children or ())
