"""Reads the rows of a table by its headings: hosts, a sheaf, or a list of files, devices or links."""

import re
from collections.abc import Iterator

from jackpoint.base import names
from jackpoint.games.sr3.readers import captions, lines, numbers, rows, stat_lines, step_lines
from jackpoint.games.sr3.readers.lines import Line
from jackpoint.games.sr3.readers.rows import SUBSYSTEMS, Row
from jackpoint.games.sr3.readers.stat_lines import Stats
from jackpoint.games.sr3.readers.step_lines import StepLine

_SUMS = ("total", "totals", "grandtotal", "sum", "average")  # a spreadsheet's last row, which has no code
_LISTS = ("paydata", "file", "device", "link")


def _listed(cells: list[str]) -> tuple[str, int] | None:
    """What a table with these headings lists, and the column that names each."""
    kinds = [captions.section(re.sub(r"(?i) ?name$", "", cell) or cell) for cell in cells]
    has_size = any(re.match(r"(?i)(?:(?:file|data) )?size|mp\b", cell) for cell in cells)
    named = next((index for index, kind in enumerate(kinds) if kind in (*_LISTS, "name")), None)
    if any(re.search(r"\d", cell) for cell in cells):
        return None
    if "file" in kinds[:2]:
        return "file", kinds.index("file")
    if named is not None and (kind := kinds[named]) != "name":
        return str(kind), named
    return ("file", named or 0) if has_size else ("", named) if named is not None else None


class Tables:
    def __init__(self) -> None:
        self.headings: list[str] = []
        self.columns: list[str | None] = []
        self.listed: tuple[str, int] | None = None
        self.seen: set[tuple[str, ...]] = set()
        self.owner = ""
        self.unread: list[tuple[str, str]] = []
        """Each column that is only kept as notes, and where."""

    def read(self, found: list[Row]) -> Iterator[Line]:
        order, section = tuple(SUBSYSTEMS), None
        for row in found:
            filled = [cell for cell in row.cells if cell]
            is_remark = len(filled) == 1 and bool(row.cells[0]) and not row.cells[0].isdecimal()
            label, colon, _ = row.cells[0].partition(":")
            is_cells = len(row.cells) > 1 and not (colon and captions.section(label) in (*_LISTS, "note"))
            if is_cells and self._begins(row, section):
                yield Line(row, row.text, section="sheaf" if "step" in self.columns else "table")
            elif self.listed and is_cells:
                yield self._item(row, *self.listed)
            elif self.columns and is_cells and not is_remark:
                yield from self._row(row)
            else:
                line = lines.of_text(row, order)
                if len(row.cells) == 1 and (row.heading or line.stats or line.section):
                    self.columns, self.listed = [], None
                section = line.section or (None if row.heading else section)
                order = (not line.stats and stat_lines.order_in(row.text[:80])) or tuple(SUBSYSTEMS)
                yield line

    def _begins(self, row: Row, section: str | None) -> bool:
        columns, listed = rows.columns(row.cells), _listed(row.cells)
        if listed and not listed[0]:
            listed = (section, listed[1]) if section in _LISTS and row.heads_table else None
        if listed and not row.heads_table:
            is_headings = len([cell for cell in row.cells if cell]) > 1 and max(map(len, row.cells)) < 16
            listed = listed if is_headings and (self.columns or self.listed) and listed[1] == 0 else None
        if columns or listed or row.heads_table:
            self.headings, self.columns, self.listed = row.cells, columns or [], None if columns else listed
            self.owner = ""
        steps = [index for index, column in enumerate(columns or ()) if column == "step"]
        if len(steps) > 1:  # beside a tally, "Step" only numbers the rows
            kept = max(steps, key=lambda index: not names.key(row.cells[index]).startswith("step"))
            self.columns = ["number" if n in steps and n != kept else c for n, c in enumerate(self.columns)]
        for cell, column in zip(row.cells, columns or (), strict=False):
            if not column and _is_kept(cell):
                self.unread.append((row.where, cell))
        is_captions = row.heads_table and not re.search(r"\d", row.text) and captions.is_label(row.text)
        return bool(columns or listed or is_captions)

    def _item(self, row: Row, kind: str, named: int) -> Line:
        cells = dict(enumerate(row.cells))
        name = cells.pop(named, "")
        headings = dict(enumerate(self.headings))
        facts = {
            headings.get(n) or f"Column {n + 1}": cell for n, cell in cells.items() if re.search(r"\w", cell)
        }
        facts = {heading: cell for heading, cell in facts.items() if _is_kept(heading)}
        return Line(row, row.text, section=kind, value=name, cells={"": name} | facts)

    def _row(self, row: Row) -> Iterator[Line]:
        cells: dict[str, str] = {}
        surplus = [self.columns[-1]] * (len(row.cells) - len(self.columns))
        for index, (column, cell) in enumerate(zip(self.columns + surplus, row.cells, strict=False)):
            heading = self.headings[min(index, len(self.headings) - 1)]
            if re.search(r"[\w?]", cell) and (column or _is_kept(heading)):
                cell = numbers.plain(cell[: rows.LONGEST_LINE]) if column else f"{heading}: {cell}"
                column, gap = column or "notes", " " if column == "security" else ", "
                cells[column] = f"{cells[column]}{gap}{cell}" if column in cells else cell
        name = cells.get("name", "")
        if names.key(name) in _SUMS and not re.search(r"[^\W\d]", cells.get("security", "")):
            return
        given = tuple(cells.get(column, "") for column in ("name", "security", "value", *SUBSYSTEMS))
        if any(given[1:]) and given not in self.seen:
            self.seen, self.owner = self.seen | {given}, ""
            yield Line(row, row.text, stats=_stats(cells))
        elif name:
            self.owner = name
        if any(row.cells[len(self.columns) :]) and surplus[0] not in ("event", "notes"):
            yield Line(
                row,
                row.text,
                owner=self.owner,
                mistake=f"{len(row.cells)} cells under {len(self.columns)} headings",
            )
        yield from self._rest(row, cells)

    def _rest(self, row: Row, cells: dict[str, str]) -> Iterator[Line]:
        happens = " ".join(cells[column] for column in ("event", "rating") if column in cells)
        happens += f" ({cells['options']})" if "options" in cells else ""
        happens += f", {cells['alert']}" if "alert" in cells else ""
        labels = {"links": "link", "devices": "device", "description": "description", "notes": "note"}
        if happens or "step" in cells:
            tally = step_lines.tally_in(cells["step"]) if "step" in cells else None
            said = ["notes", *["description"] * ("access" not in self.columns)]
            notes = " ".join(cells.pop(column) for column in said if column in cells)
            if tally is None or re.search(r"[\d?]", tally):
                yield Line(
                    row, row.text, steps=[StepLine(tally, happens, notes)], owner=self.owner, in_sheaf=True
                )
            else:
                yield Line(row, f"{tally}: {happens} {notes}".strip(), owner=self.owner)
        if sheaf := cells.get("sheaf"):
            yield Line(row, sheaf, steps=step_lines.several(sheaf), owner=self.owner, in_sheaf=True)
        for column, section in labels.items():
            if column in cells:
                yield Line(
                    row, cells[column], section=section, value=cells[column], is_plural=True, owner=self.owner
                )


def _is_kept(heading: str) -> bool:
    """A column that only numbers the rows says nothing."""
    return names.key(heading) not in ("", "no", "nr", "id", "row", "number")


def _stats(cells: dict[str, str]) -> Stats:
    text = f"{cells.get('security', '')} {cells.get('value', '')}".strip()
    stats = stat_lines.read(f"Security: {text}") or Stats()
    if text and not stats.values and not stats.mistake:
        stats.mistake = f"'{text}' is not a security code and value like Green-5"
    for key in (*SUBSYSTEMS, "shutdown"):
        if key in cells:
            stats.give(key, cells[key])
    stats.name, stats.is_whole = cells.get("name", ""), bool(text)
    return stats
