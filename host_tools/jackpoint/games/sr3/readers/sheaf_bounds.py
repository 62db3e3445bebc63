"""Judges where a sheaf ends: which numbered lines are its steps, and which lines carry a step on."""

import re
from collections.abc import Mapping

from jackpoint.games.sr3.readers import events, remarks, rows
from jackpoint.games.sr3.readers.lines import Line
from jackpoint.games.sr3.readers.rows import Row

Steps = Mapping[int, tuple[Row, str, str]]

_LIKE_IC = re.compile(r"[^\d,]{3,30}[ -]\d{1,2}(?: \(.*\))?")


def shuts_down(happens: str) -> bool:
    return any(token.value == "shutdown" for token in remarks.sift(happens).kept)


def takes(line: Line, steps: Steps, section: str | None, next_step: Line | None) -> bool:
    """A number with more than keywords after it is a step only where the sheaf has a place for it."""
    step = line.steps[0]
    if line.in_sheaf or not (step.tally and step.tally.isdecimal()):
        return True
    if step.is_sure and (events.is_only_keywords(step.happens) or not step.happens):
        return True
    tally, last = int(step.tally), max(steps, default=-1)
    if tally < last or (steps and shuts_down(steps[last][1]) and not step.is_sure):
        return step.is_sure and section == "sheaf" and tally not in steps and tally > min(steps)
    is_numbering = bool(re.match(r"\d[.)] ", line.text))
    if step.is_sure:
        return section == "sheaf" or (section != "other" and not is_numbering)
    if section != "sheaf" or tally == last or (is_numbering and tally == 1):
        return False
    after = next_step.steps[0].tally if next_step else None
    if after and after.isdecimal() and (steps or step.is_set_off):
        return tally < int(after)
    is_near_miss = _LIKE_IC.fullmatch(step.happens) or any(remarks.sift(step.happens).strange.values())
    return bool(is_near_miss) or (step.is_set_off and (bool(steps) or not is_numbering))


def carries_on(line: Line, step: Line, steps: Steps, next_step: Line | None) -> bool:
    """A line is the step's if it is set under it, or is IC that lies between it and the next."""
    row, happens = line.row, step.steps[-1].happens
    if not steps or row.heading or len(line.text) > rows.LONGEST_LINE or line.text.endswith(":"):
        return False
    is_indented = row.indent > step.row.indent + 1
    if not happens:  # "Step 4:" heads what follows
        is_first = not list(steps.values())[-1][1]
        return (
            bool(next_step) or is_indented or (events.named_in(line.text) and (is_first or not row.is_apart))
        )
    if row.is_apart:
        return False
    if is_indented or happens.endswith((",", "+", "&")):
        return not shuts_down(happens) or not events.named_in(line.text)
    # An alert on a line of its own may as well head the steps below it.
    has_ic = any(token.kind == "type" for token in remarks.sift(line.text).kept)
    return bool(next_step) and has_ic and events.understood(line.text)
