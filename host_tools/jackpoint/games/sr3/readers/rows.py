"""Reads text, Markdown and CSV as one thing: numbered rows of cells, with their decoration taken off."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.games.sr3.readers import markup, numbers

SUBSYSTEMS = ("access", "control", "index", "files", "slave")
LONGEST_LINE = 2000
"""A longer one is only ever prose."""
TITLE = -1
"""The level of the title in a page's front matter."""

_HEADINGS = {
    "name": "name host hostname system systemname",
    "security": "security securityrating code securitycode color colour statline stats ratings acifs",
    "value": "value securityvalue sv",
    "step": "step steps trigger triggerstep triggersteps tally securitytally threshold triggervalue",
    "event": "event events ic ictype type result response triggeredevent effect action whathappens",
    "rating": "rating icrating",
    "options": "option options",
    "alert": "alert alertlevel alertstatus",
    "notes": "note notes comment comments remark remarks gmnotes",
    "links": "link links linksto linkedto connections",
    "devices": "device devices",
    "description": "description",
    "sheaf": "sheaf securitysheaf",
    "shutdown": "shutdown shutdowntally",
} | {name: f"{name} {name[0]} {name}s {name.rstrip('s')} {name}rating" for name in SUBSYSTEMS}
_COLUMNS = {heading: column for column, headings in _HEADINGS.items() for heading in headings.split()}
_DASHES = dict.fromkeys((*range(0x2010, 0x2016), 0x2212), "-")
_UNSEEN = dict.fromkeys((0xAD, 0x200B, 0x2060, 0xFEFF, 0))
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_RULE = re.compile(r"\s*\|?(?:\s*:?-+:?\s*\|)+(?:\s*:?-+:?\s*)?")


class Row(NamedTuple):
    line: int
    cells: list[str]
    heading: int = 0
    """Its level, if it is a heading."""
    indent: int = 0
    is_item: bool = False
    """It has a bullet."""
    is_apart: bool = False
    """A blank line comes before it."""
    heads_table: bool = False
    place: str = ""
    """Where it is, in a file that is not read by lines."""

    @property
    def where(self) -> str:
        return self.place or f"line {self.line}"

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


def plain_dashes(text: str) -> str:
    return text.translate(_DASHES)


def _column(cell: str) -> str | None:
    """ "Tally (total)" and "IC / Event" are known by how they start."""
    return _COLUMNS.get(names.key(cell)) or _COLUMNS.get(names.key(re.split(r"[(/]", cell)[0]))


def columns(cells: list[str]) -> list[str | None] | None:
    """What each cell is the heading of, if this is a row of headings."""
    found = [_column(cell) for cell in cells]
    if "step" not in found and "security" not in found:
        found = ["security" if column == "rating" else column for column in found]
    heads_a_sheaf = "step" in found and ("event" in found or "alert" in found)
    heads_hosts = {"access", "control"} <= set(found) or {"name", "security"} <= set(found)
    is_headings = len(set(found) - {None}) > 1 and not any(cell.strip().isdecimal() for cell in cells)
    return found if is_headings and (heads_a_sheaf or heads_hosts) else None


def split(source: str, origin: str) -> list[Row]:
    lines = [unicodedata.normalize("NFKC", line).translate(_UNSEEN) for line in source.splitlines()]
    lines = [numbers.unscientific(_COLOUR_CODE.sub("", line)) for line in lines]
    delimiter = next((mark for mark in ",;\t" if _is_delimited(lines, mark)), None)
    found = _delimited(lines, delimiter, origin) if delimiter else _marked_up(lines)
    kept: list[Row] = []
    is_apart = False
    for row in found:
        if re.search(r"\w", row.text):
            kept.append(row._replace(is_apart=is_apart))
        is_apart = not re.search(r"\w", row.text)
    return kept


def _is_delimited(lines: list[str], delimiter: str) -> bool:
    """A sentence may list the subsystems too, but no row of cells follows it."""
    filled = [line for line in lines if line.strip()]
    for index, line in enumerate(filled):
        following = "".join(filled[index + 1 : index + 3])  # a cell may run over two lines
        if delimiter in line and delimiter in following and len(line) <= LONGEST_LINE and line[-1] != ".":
            cells = line.split(delimiter)
            if columns(cells) and max(len(cell.split()) for cell in cells) <= 4:
                return True
    return False


def _delimited(lines: list[str], delimiter: str, origin: str) -> Iterator[Row]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if len(cells) == 1:
                yield _row(line, " ".join(cells[0].splitlines()))
            elif not (line == 1 and lines[0].lower().startswith("sep=")):
                yield Row(line, [" ".join(cell.split()) for cell in cells])
            line = reader.line_num + 1
    except csv.Error as error:
        raise Problem(f"{origin}, line {reader.line_num}: {error}") from error


def _row(number: int, line: str) -> Row:
    if len(line) > LONGEST_LINE:
        return Row(number, [line.strip()])
    cells, heading, is_item = markup.read(line)
    return Row(number, cells, heading, len(line) - len(line.lstrip()), is_item)


def _front_matter(lines: list[str]) -> int:
    """How many lines it takes. Between two rules there may as well be a host."""
    ends = [n for n, line in enumerate(lines[:60]) if line.strip() == "---"]
    if len(ends) < 2 or ends[0]:
        return 0
    inside = lines[1 : ends[1]]
    is_yaml = all(re.match(r"[a-z_]+:|\s|-|$", line) for line in inside)
    has_ratings = any(re.match(r"(?i)access:|.*\d/\d+/\d+/\d", line) for line in inside)
    return ends[1] + 1 if is_yaml and not has_ratings else 0


def _marked_up(lines: list[str]) -> list[Row]:
    start = _front_matter(lines)
    titles = ((n, line[6:].strip(" \"'")) for n, line in enumerate(lines[:start], 1) if line[:6] == "title:")
    found = [Row(number, [title], TITLE) for number, title in titles]
    in_wiki_table = in_wiki_row = False
    for number, line in enumerate(lines[start:], start + 1):
        mark, above = line.strip(), found[-1] if found and found[-1].line == number - 1 else None
        if re.fullmatch(r"(?:```+|~~~+)[^`]{0,40}|\{\{[^|{}]*|\}\}", mark):
            found.append(Row(number, []))
        elif mark[:2] in ("{|", "|}") or (in_wiki_table and mark[:2] in ("|-", "|+")):
            in_wiki_table, in_wiki_row = mark[:2] != "|}", False
        elif in_wiki_row and mark[:1] in ("|", "!"):
            found[-1].cells.extend(_row(number, line).cells)
        elif above and len(above.cells) > 1 and len(mark) <= LONGEST_LINE and _RULE.fullmatch(mark):
            found[-1] = above._replace(heads_table=True)
        elif above and _is_underlined(above, mark):
            found[-1] = above._replace(heading=1 if mark[0] == "=" else 2)
        else:
            found.append(_row(number, line))
            in_wiki_row = in_wiki_table and bool(mark)
    return found


def _is_underlined(row: Row, below: str) -> bool:
    """A rule between two hosts makes no heading of the last step above it."""
    return (
        bool(re.fullmatch(r"={3,}|-{3,}", below) and re.fullmatch(r"[^\W\d][^:.]*", row.text))
        and not row.is_item
    )
