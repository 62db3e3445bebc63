"""Finds a host's name among the lines above its ratings."""

import re
from collections.abc import Sequence

from jackpoint.base import names
from jackpoint.games.sr3.readers import captions, events, rows
from jackpoint.games.sr3.readers.lines import Line

_LONGEST = 80
_SMALL_WORDS = {"a", "an", "and", "at", "de", "for", "in", "of", "on", "the", "to", "by"}
_OF_A_DOCUMENT = re.compile(
    r"(?i)\b(?:session|chapter|scene|part|notes|hosts|prep|campaign|adventure|job|run|export)\b"
)
_LABEL = re.compile(r"(?i)^(?:host name|system name|name|host|system)\s*[:=]\s*|^\d{1,2}[.)] ")


def bare(text: str) -> str:
    text = _LABEL.sub("", text.strip('" '))
    for _ in range(2):
        text = re.sub(r"[\s:,;=(\[|\"\u2013\u2014-]+$", "", text)
        end = re.search(r"(?:\(|[:,] | [-\u2013\u2014] )([^(:,]*)$", text)
        if end and end.start() and captions.is_caption(end[1]):
            text = text[: end.start()]  # "Cold Room (Orange Average)", "Cold Room, Security Rating"
    return re.sub(r"^[=*~_-]{2,} *| *[=*~_]{2,}$", "", text).strip()


def could_be_one(line: Line) -> bool:
    text = line.text
    if line.section == "name":
        return True
    if line.stats or line.is_step or line.mistake or line.owner or captions.is_caption(text):
        return False
    if line.row.heading:
        return not line.section and len(text) <= rows.LONGEST_LINE
    is_sentence = text[-1] in ".!?" and not re.search(r"\b(?:Inc|Ltd|Co|Corp|[A-Z])\.$", text)
    is_fact = re.search(r"(?i)\d ?mp\b|^none$", text) or (len(text) <= _LONGEST and events.understood(text))
    return not (line.section or is_sentence or is_fact or len(text) > _LONGEST)


def _is_capitalized(line: Line) -> bool:
    words = [word for word in line.text.split() if word not in _SMALL_WORDS]
    is_labelled = re.match(r"[^:]+: \S", line.text)
    return not (
        any(word[0].islower() for word in words) or is_labelled or re.match(r"(?i)\w+ by ", line.text)
    )


def _plain(above: Sequence[Line], is_first: bool) -> Line | None:
    """The first in the nearest paragraph that has one. A capitalized line comes before any other."""
    ends = [n for n, line in enumerate(above) if line.row.heading or (line.is_step and not is_first)]
    start = ends[-1] + 1 if ends else 0
    found = [line for line in above[start:] if could_be_one(line) and not line.steps[1:]]
    found = [line for line in found if not line.row.is_item] or found[-1:] * (len(above) == 1)
    found = [line for line in found if _is_capitalized(line)] or found
    if not found:
        return None
    last = above.index(found[-1])
    opening = max((n for n in range(last + 1) if above[n].row.is_apart), default=0)
    near = [line for line in found if above.index(line) >= opening]
    if (not is_first and not above[opening].row.is_apart) or any(
        each.section for each in above[opening:last]
    ):
        return near[-1]  # the lines before it may be the last host's
    return next((line for line in near if not _OF_A_DOCUMENT.search(line.text)), near[-1])


def _headings(above: Sequence[Line]) -> list[Line]:
    """Those that the ratings lie under, the nearest first."""
    found: list[Line] = []
    for line in reversed(above):
        if line.row.heading and (not found or line.row.heading < found[-1].row.heading):
            found.append(line)
    return found


def any_in(above: Sequence[Line]) -> bool:
    """Whether ratings below these lines would have a title among them."""
    return any(map(could_be_one, _headings(above))) or bool(_plain(above, False))


def find(above: Sequence[Line], ratings: Line, next_depth: int | None, is_first: bool) -> Line | None:
    """`next_depth` is the highest level of heading between it and the next host, if there is one."""
    headings = [line for line in _headings(above) if could_be_one(line)]
    own = [line for line in headings if next_depth is None or 0 < next_depth <= line.row.heading]
    own = [line for line in own if not captions.is_vague(line.text)]
    since = above.index(own[0]) if own else 0
    if labelled := [line for line in above[since:] if line.section == "name"]:
        return labelled[-1]
    plain = _plain(above, is_first)
    if own and own[0].row.heading == rows.TITLE:
        # "Matrix examples - Grid Guide" has a section "Grid Guide".
        parts = [each for each in above if each.row.heading > 0 and could_be_one(each)]
        own[:0] = [each for each in parts if own[0].text.endswith(f" {each.text}")][:1]
    if own and not (plain and _is_capitalized(plain) and _outranks(plain, own[0], above, ratings)):
        return own[0]
    others = [line for line in reversed(above) if line.row.heading and could_be_one(line)]
    if plain and (_is_capitalized(plain) or not headings):
        return plain
    if above and above[-1].row.heading and above[-1].section in ("file", "device", "link"):
        return above[-1]  # "Data Store" heads no list, if a stat line follows it
    return next((line for line in (*headings, *others) if names.key(line.text)), plain)


def _outranks(plain: Line, heading: Line, above: Sequence[Line], ratings: Line) -> bool:
    sits_on_the_ratings = plain is above[-1] and plain.row.is_apart and not ratings.row.is_apart
    is_general = _OF_A_DOCUMENT.search(heading.text) and plain.row.is_apart
    return bool(sits_on_the_ratings or is_general) and not captions.is_vague(plain.text)
