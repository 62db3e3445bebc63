"""Works out working time from the workday, overtime and wounds."""

from jackpoint_rules.sr3.core.book_tables import BOXES_FOR
from jackpoint_rules.sr3.words.sheet import DEADLY, MODERATE, SERIOUS

WORKDAY = 8
_LONG_DAY = 15


def progress(hours: float, boxes: int) -> float:
    """How much of a task gets done in one day's `hours` at the bench, with this many boxes of damage."""
    if boxes >= BOXES_FOR[DEADLY]:
        return 0
    if boxes >= BOXES_FOR[SERIOUS]:
        hours /= 2  # the other half is rest
    overtime = max(0, min(hours, _LONG_DAY) - WORKDAY) / 2 + max(0, hours - _LONG_DAY) / 4
    done = min(hours, WORKDAY) + overtime
    return done / 2 if boxes >= BOXES_FOR[MODERATE] else done


def duration(hours: float) -> str:
    """Working hours as workdays and hours."""
    days, rest = divmod(round(hours, 1), WORKDAY)
    parts = [(days, "day"), (round(rest, 1), "hour")]
    return " ".join(f"{n:g} {unit}{'s' * (n != 1)}" for n, unit in parts if n) or "no time"
