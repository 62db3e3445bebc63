"""Reads hosts as GMs write them: a name, a stat line, then a line or a row for each step of the sheaf."""

import re

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.games.sr3.readers import events, rows
from jackpoint.games.sr3.readers.draft import BELONGING, Draft
from jackpoint.games.sr3.readers.reading import Reading
from jackpoint.games.sr3.readers.rows import SUBSYSTEMS, Row

_RATINGS = ("security", *SUBSYSTEMS)
_CODE = r"\b(blue|green|orange|red|uv|ultraviolet)(?![a-z])(?:\W{1,3}(?:easy|average|hard))?"
_LABELLED = r"\b(access|control|index|files?|slaves?|[acifs])\W{0,3}(\d{1,3})\b"
_STAT_LINE = re.compile(rf"{_CODE}\W{{0,4}}(\d{{1,3}}(?:\W{{1,4}}\d{{1,3}})*)(?!\d)", re.I)
_UNCODED = re.compile(r"\d+(?: ?/ ?\d+){4}")
_STEP = re.compile(r'"?(?:(?:trigger|step|tally|at)\s*){0,2}#?(\d{1,3})(?!\d)[\s.:),;=>→"+-]+(.*)', re.I)
_STEP_LAST = re.compile(r"(.*?)[\s,]+(?:(?:at|@|on) ?(?:step|tally)?|step|tally) ?(\d{1,3})\W*", re.I)
_LABEL = re.compile(
    r"^(?:host name|name|host|system)\s*:\s*|^(?:\W*\b(?:host|security|ratings?|code|value|stats))+\W*$", re.I
)
_INLINE_SHEAF = re.compile(r"(?:security )?sheaf\W+(\d.*)", re.I)
_CAPTION = re.compile(
    r"(?:\W*(?:security|sheaf|trigger|steps?|tally|events?|ic|ratings|stats|result))+\W*", re.I
)
_LONGEST_TITLE = 60


class Notes:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.hosts: list[Draft] = []
        self.prose: list[Row] = []
        self.columns: list[str | None] = []
        self.stat_cells: list[str] = []

    def read(self, found: list[Row]) -> None:
        for row, following in zip(found, [*found[1:], None], strict=False):
            try:
                if headings := rows.columns(row.cells):
                    self._headings(row, headings)
                elif not (self.columns and len(row.cells) > 1 and self._table_row(row)):
                    self._line(row, following)
            except Problem as problem:
                self.reading.refuse(row.where, str(problem))
        self._skip_prose()
        taken: list[str] = []
        for host in self.hosts:
            host.finish(self.reading.name(host.row.where, host.name, taken))

    def _headings(self, row: Row, headings: list[str | None]) -> None:
        self.columns = headings
        for cell, column in zip(row.cells, headings, strict=True):
            if cell and not column:
                self.reading.warn(row.where, f"the column '{cell}' was not read")

    def _table_row(self, row: Row) -> bool:
        """False for a title or a remark that only happens to lie in the table."""
        cells: dict[str, str] = {}
        surplus = [self.columns[-1]] * (len(row.cells) - len(self.columns))
        if any(row.cells[len(self.columns) :]) and surplus[0] not in ("event", "notes"):
            raise Problem(f"{len(row.cells)} cells under {len(self.columns)} headings")
        for column, cell in zip(self.columns + surplus, row.cells, strict=False):
            if column and re.search(r"\w", cell):
                cell = re.sub(r"^(\d+)[.,]0+$", r"\1", cell)
                cells[column] = (
                    f"{cells[column]}{' ' if column == 'security' else ', '}{cell}"
                    if column in cells
                    else cell
                )
        if len([cell for cell in row.cells if cell]) == 1 and row.cells[0] and not row.cells[0].isdecimal():
            return False
        stats = [cells.get(column, "") for column in ("name", "security", "value", *SUBSYSTEMS)]
        if any(stats[1:]) and stats != self.stat_cells:
            self._stat_cells(row, cells)
            self.stat_cells = stats
        elif stats[0] and not (self.hosts and names.key(stats[0]) == names.key(self.hosts[-1].name)):
            host = next((host for host in self.hosts if names.key(host.name) == names.key(stats[0])), None)
            if not host:
                raise Problem(f"'{stats[0]}' has no security code and ratings")
            self.hosts.append(self.hosts.pop(self.hosts.index(host)))
        happens = " ".join(cells[column] for column in ("event", "rating") if column in cells)
        happens += f" ({cells['options']})" if "options" in cells else ""
        happens += f", {cells['alert']}" if "alert" in cells else ""
        if happens or "step" in cells:
            self._step(row, cells.get("step"), happens, cells.get("notes", ""))
        elif "notes" in cells and self.hosts:
            self.hosts[-1].notes.append(cells["notes"])
        return True

    def _stat_cells(self, row: Row, cells: dict[str, str]) -> None:
        text = rows.plain_dashes(f"{cells.get('security', '')} {cells.get('value', '')}")
        stat = _STAT_LINE.search(text)
        self._begin(row, cells.get("name", ""), stat)
        if not stat:
            written = f", but {text.strip()!r}" if text.strip() else ""
            raise Problem(f"{self.hosts[-1].name} has no security code and value like Green-5{written}")
        self.hosts[-1].sheet |= {
            subsystem: cells[subsystem] for subsystem in SUBSYSTEMS if subsystem in cells
        }

    def _line(self, row: Row, following: Row | None) -> None:
        text = rows.plain_dashes(row.text)
        stats = list(_STAT_LINE.finditer(text))
        stat = max(reversed(stats), key=lambda found: len(re.findall(r"\d+", found[2])), default=None)
        after = text[stat.end() :] if stat else text
        unlabelled = re.sub(_LABELLED, "", after, flags=re.I)
        only_labels = not re.search(r"\w", unlabelled)
        precedes_stats = following and _STAT_LINE.match(rows.plain_dashes(following.text))
        belonging = BELONGING.fullmatch(row.text) if self.hosts else None
        if belonging and re.search(r"\w", re.sub(_LABELLED, "", text, flags=re.I)):
            self.hosts[-1].add_belonging(row, belonging[1].lower(), belonging[2])
        elif stat and (len(re.findall(r"\d+", stat[2])) > 2 or (only_labels and not precedes_stats)):
            self._begin(row, row.text[: stat.start()], stat)
            self._labelled(after)
            if not only_labels:
                self.reading.warn(row.where, f"'{unlabelled.strip()}' was not read")
        elif _UNCODED.search(text):
            self._begin(row, "", None)
            raise Problem("a stat line starts with its security code: Blue, Green, Orange or Red")
        elif only_labels and self.hosts and not precedes_stats:
            self._labelled(text)
        elif (step := _STEP.fullmatch(text)) and (
            events.understood(step[2])
            or (self.hosts and (re.search(r"\D\d+\W*$", step[2]) or not precedes_stats))
        ):
            happens, *notes = re.split(r"\s(?:#|//)\s*", step[2], maxsplit=1)
            self._step(row, step[1], happens, "".join(notes))
        elif self.hosts and (inline := _INLINE_SHEAF.fullmatch(text)):
            for part in re.split(r"[,;/]\s*(?=\d)", inline[1]):
                self._line(Row(row.line, [part]), None)
        elif self.hosts and (step := _STEP_LAST.fullmatch(text)) and events.understood(step[1]):
            self._step(row, step[2], step[1], "")
        elif self.hosts and events.understood(text) and not precedes_stats:
            self._step(row, None, text, "")
        elif (mistyped := re.fullmatch(r"(\w*\d\w*)\W+(.*)", text)) and events.understood(mistyped[2]):
            self._step(row, mistyped[1], mistyped[2], "")
        elif not _CAPTION.fullmatch(text[:_LONGEST_TITLE]):
            self.prose.append(row)

    def _begin(self, row: Row, name: str, stat: re.Match[str] | None) -> None:
        def bare(text: str) -> str:
            text = re.sub(r"[\s:,;=(\u2013\u2014-]+$", "", text).strip('" ')
            return _LABEL.sub("", text) if _LABEL.match(text) else text

        titles = [
            line for line in self.prose if len(line.text) <= _LONGEST_TITLE and line.text[-1] not in ".!?"
        ]
        if not (name := bare(name)) and self.prose:
            title = (titles or self.prose)[-1]
            self.prose.remove(title)
            name = bare(title.text)
        self._skip_prose()
        host = Draft(self.reading, row, name or f"Host {len(self.hosts) + 1}")
        self.hosts.append(host)
        if not stat:
            return
        numbers = re.findall(r"\d+", stat[2])
        if len(numbers) not in (1, len(_RATINGS)):
            needed = "Security Value/Access/Control/Index/Files/Slave"
            raise Problem(f"{len(numbers)} numbers where 6 are needed: {needed}")
        host.sheet = {"code": stat[1]} | dict(zip(_RATINGS, numbers, strict=False))
        if stat[1].lower().startswith("u"):
            host.sheet |= {"code": "red", "ultraviolet": True}
        if grid := re.search(r"\b(?:RTG|P?LTG)\b", host.name, re.I):
            host.sheet["kind"] = grid[0]

    def _labelled(self, text: str) -> None:
        sheet = self.hosts[-1].sheet
        for label, number in re.findall(_LABELLED, text, re.I):
            subsystem = next(name for name in SUBSYSTEMS if name[0] == label[0].lower())
            if sheet and int(sheet.setdefault(subsystem, number)) != int(number):
                raise Problem(f"{subsystem.title()} is given twice, as {sheet[subsystem]} and {number}")

    def _step(self, row: Row, tally: str | None, happens: str, notes: str) -> None:
        if not self.hosts:
            raise Problem("a step comes before any stat line")
        self._skip_prose()
        self.hosts[-1].add_step(row, tally, happens, notes)

    def _skip_prose(self) -> None:
        for row in self.prose:
            self.reading.warn(row.where, f"'{row.text[:_LONGEST_TITLE]}' was not read")
        self.prose = []
