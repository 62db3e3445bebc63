"""Reads hosts from whichever kind of file they are in."""

import re
from collections.abc import Sequence

from jackpoint.games.sr3.readers import fixes, foreign_json, matrixrun, rows, saved_sheaf
from jackpoint.games.sr3.readers.notes import Notes
from jackpoint.games.sr3.readers.reading import Reading, Refusal


def read(source: str, origin: str, known: Sequence[str] | None = None) -> Reading:
    """Refuses the file only if no host in it can be imported. Links may lead to the `known` systems too."""
    reading = Reading(origin, known=known)
    fenced = foreign_json.unfenced(source)
    is_json = re.match(r'\s*(?://.*\n\s*)?(\{(?![{|])|\[\s*[{"\]])', source)
    if (is_json or fenced != source) and re.search(r'(?i)"EventList"\s*:', fenced):
        Notes(reading).read(saved_sheaf.as_rows(fenced, origin))
    elif is_json or (fenced != source and re.search(r'(?i)"hosts"\s*:', fenced)):
        matrixrun.read(fenced, reading)
    else:
        Notes(reading).read(rows.split(source, origin))
    reading.fixes = fixes.placed(source, reading.fixes)
    reading.finish()
    return reading


def fixes_for(source: str, origin: str) -> list[fixes.Fix]:
    """Even if no host can be imported without them."""
    try:
        return read(source, origin).fixes
    except Refusal as refusal:
        return refusal.fixes
