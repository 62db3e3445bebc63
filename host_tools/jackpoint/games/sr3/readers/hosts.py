"""Reads hosts from whichever kind of file they are in."""

import re

from jackpoint.games.sr3.readers import matrixrun, rows
from jackpoint.games.sr3.readers.notes import Notes
from jackpoint.games.sr3.readers.reading import Reading


def read(source: str, origin: str) -> Reading:
    reading = Reading(origin)
    if re.match(r'\s*(\{|\[\s*[{"\]])', source):
        matrixrun.read(source, reading)
    else:
        Notes(reading).read(rows.split(source, origin))
    reading.finish()
    return reading
