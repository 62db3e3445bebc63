"""Counts game time in minutes, and writes it as a date."""

from datetime import datetime, timedelta

HOUR = 60
DAY = 24 * HOUR
_START = datetime(2061, 1, 1)
_MINUTE = timedelta(minutes=1)
YEARS = range(2000, 2200)


def date(minutes: int) -> str:
    return f"{_START + minutes * _MINUTE:%Y-%m-%d %H:%M}"


def minutes_at(moment: datetime) -> int:
    return (moment.replace(tzinfo=None) - _START) // _MINUTE


MINUTES = range(*(minutes_at(datetime(year, 1, 1)) for year in (YEARS.start, YEARS.stop)))
