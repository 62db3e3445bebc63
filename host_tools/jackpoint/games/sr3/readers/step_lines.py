"""Finds the tally and the events in a line that is a step of a sheaf."""

import re
from typing import NamedTuple

from jackpoint.games.sr3.readers import events, rows

_WORD = r"(?:(?:security |trigger|step|tally|at|on|ts)\W{0,2}){0,3}"
_TALLY = r"[#(\[]?(\d{1,3})(?:\+|-\d{1,3}(?=[ :]))?"
_FIRST = re.compile(rf'"?({_WORD}){_TALLY}(?![\d%]|[.,:/]\d)([]\s.:),;=>→"-]+|$)(.*)', re.I)
_LAST = re.compile(
    r"(.*?)[\s,(]+(?:(?:at|@|on) ?(?:step|tally)?|(?:trigger )?step|tally):? ?(\d{1,3})\W*", re.I
)
_MISTYPED = re.compile(rf"{_WORD}(-?[\w.]*\d[\w?]*|\?+)[\s:.)-]+(.*)", re.I)
_ALERT_FIRST = re.compile(
    r"((?:passive|active) alert|shut ?down)(?: (?:tally|threshold|step))?[\s:=-]+(\d{1,3})\W*", re.I
)
_QUANTITY = re.compile(r"(?:mp|megapulses?|points?|pts|paydata|nuyen|success(?:es)?|x)\b|¥", re.I)
_BETWEEN = re.compile(
    r"(?:(?:[,;|]|\s/)\s*|(?:(?<=[\d)])|(?<=alert)) )(?=(?:step |tally )?\d+[ :.)-]+[^\d\s])", re.I
)
_ARRIVAL = re.compile(r"always|constant|start|(?:on |at )?(?:entry|arrival|log ?[io]n)", re.I)


class StepLine(NamedTuple):
    tally: str | None
    """None in a table's row that carries on the one above."""
    happens: str
    notes: str = ""
    is_sure: bool = True
    """If not, it only starts with a number, as many a sentence does."""
    is_set_off: bool = True
    """Its number is followed by a mark, or its words start with a capital."""


def tally_in(cell: str) -> str:
    """A table's "Step 5", "5+" and "5-9" are all 5."""
    found = re.fullmatch(rf"{_WORD}{_TALLY}[]:.) ]*", rows.plain_dashes(cell) + " ", re.I)
    return found[1] if found else "0" if _ARRIVAL.fullmatch(cell) else cell


def read(written: str) -> StepLine | None:
    text = rows.plain_dashes(written)
    if first := _FIRST.fullmatch(text):
        word, tally, mark, rest = *first.groups()[:3], written[first.start(4) :]
        inner = read(rest) if re.fullmatch(r"[.)] ", mark) and not word and len(rest) < 200 else None
        if inner and inner.is_sure and not re.match(r"\d+ \w", rest) and _FIRST.fullmatch(rest):
            return inner  # "1. Step 4: Probe-6"
        if _QUANTITY.match(rest) and not word:
            return None
        happens, *notes = re.split(r"\s(?:#|//)\s*", rest, maxsplit=1)
        is_told = bool(re.search(r"(?i)step|tally|trigger", word))
        # "3 deckers set off an active alert last year" is no step.
        starts_well = bool(mark.strip()) or not rest[:1].islower()
        is_sure = is_told or (events.named_in(happens) and starts_well) or events.is_only_keywords(happens)
        return StepLine(tally, happens, "".join(notes), is_sure, starts_well)
    if (last := _LAST.fullmatch(text) or _ALERT_FIRST.fullmatch(text)) and events.understood(last[1]):
        return StepLine(last[2], last[1])
    if (mistyped := _MISTYPED.fullmatch(text)) and not _QUANTITY.match(mistyped[2]):
        is_size = re.fullmatch(r"(?i)\d+(?:x|mp)", mistyped[1])
        return StepLine(mistyped[1], mistyped[2]) if events.understood(mistyped[2]) and not is_size else None
    return None


def several(text: str) -> list[StepLine]:
    """A sheaf on one line, such as "4 Probe-6, 9 Passive Alert"."""
    found = [read(part) for part in _BETWEEN.split(text)]
    steps = [step for step in found if step and step.tally and step.tally.isdecimal()]
    tallies = [int(step.tally or 0) for step in steps]
    is_sheaf = len(steps) == len(found) and tallies == sorted(set(tallies))
    return steps if is_sheaf and all(step.is_sure for step in steps[1:]) else []
