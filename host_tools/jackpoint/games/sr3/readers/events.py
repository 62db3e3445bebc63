"""Reads what happens at one step, such as "Active Alert, Trap Trace-7 (Killer-6)"."""

import functools
import itertools
import re
from dataclasses import dataclass, field
from typing import Any

from jackpoint.base.errors import Problem
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.readers import event_grammar, event_words, remarks, rows, said_ic
from jackpoint.games.sr3.readers.ic_defaults import Defaults
from jackpoint.games.sr3.readers.said_ic import Ic

REMARK = "words that are not IC or an alert are kept as the step's notes"

_RIVALS = ("decker", "knowbot")
# After a rating: a fraction, a letter typed for a digit, dice, a range or a choice.
_DOUBT = re.compile(r"\.\d+|[OolI]\b|[dD]\d|(?:-|/| or | to )\d+\b(?![ -]?[a-zA-Z])")
_OLDER_TRACE = re.compile(r"(?i)\btrace[ -]?(?:and|&|/)[ -]?(?:burn|dump|report)\b")


@dataclass
class Events:
    step: dict[str, Any] = field(default_factory=dict)
    """Its `alert`, `ic` and `deckers`."""
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    strange: dict[str, str | None] = field(default_factory=dict)
    """Words that SR3 does not have, each with the one that it is nearly."""


def read(text: str, security: int) -> Events:
    """Only a doubtful number is a Problem. What has no rating gets the `security` value."""
    if older := _OLDER_TRACE.search(text):
        events = read(_OLDER_TRACE.sub("Trace", text), security)
        events.notes = [text.strip(" ,")]
        events.warnings.append(f"'{older[0]}' is from an older edition, and is played as a trace")
        return events
    sifted = remarks.sift(text)
    _refuse_doubtful_ratings(text, sifted.kept)
    parser = event_grammar.Parser(sifted.kept)
    found = parser.series()
    events = Events(strange=sifted.strange)
    alerts = [alert for alert in vocabulary.ALERTS if alert in parser.alerts]
    if len(alerts) > 1:
        events.warnings.append("of two alerts at one step, the graver is played")
    if remark := text.strip(" ,") if parser.has_leftovers or len(alerts) > 1 else sifted.remark:
        events.notes.append(remark)
        events.warnings += [REMARK] * (not sifted.strange)
    events.warnings += [
        f"'{words}' is only mentioned in a remark, so it is not played"
        for words in sifted.mentioned
        if not any(alert in words.lower() for alert in alerts)
    ]
    rivals = []
    for each in said_ic.sheets([ic for ic in found if ic.type in _RIVALS]):
        rivals.append({"kind": each["type"], "mpcp": each.get("rating", security)})
        if "rating" not in each:
            events.warnings.append("a security decker or knowbot with no MPCP gets the Security Value")
        if each["trap"] or each["options"] or each.keys() & {"utility", "attribute"}:
            events.notes, events.warnings = [text.strip(" ,")], [*events.warnings, REMARK]
    defaults = Defaults(security, events.warnings.append)
    ic = defaults.all(said_ic.sheets(_gathered(found)))
    events.notes += [note for note in defaults.notes if note.lower() not in remark.lower()]
    events.step = {"alert": alerts[-1] if alerts else None, "ic": ic, "deckers": rivals}
    return events


def _refuse_doubtful_ratings(text: str, kept: list[event_words.Token]) -> None:
    text = rows.plain_dashes(text)
    for name, number in itertools.pairwise(kept):
        if name.kind == "type" and number.kind == "number" and (doubt := _DOUBT.match(text, number.end)):
            raise Problem(f"the rating in '{text[name.start : doubt.end()]}' is not one whole number")


def _gathered(found: list[Ic]) -> list[Ic]:
    """A construct that holds nothing yet takes the IC that follows it."""
    loose: list[Ic] = []
    taking = loose
    for ic in found:
        if ic.type == "construct":
            loose.append(ic)
            taking = loose if ic.holds else ic.holds
        elif ic.type not in _RIVALS:
            taking.append(ic)
    return loose


def parse(text: str) -> dict[str, Any]:
    """The `alert`, `ic` and `deckers` of a step in which every word is known. A missing rating is 0."""
    event_words.tokens(text)
    return read(text, 0).step


@functools.lru_cache(maxsize=4096)
def named_in(text: str) -> bool:
    """Whether it has an alert or rated IC that would be played, whatever else it says."""
    kinds = [token.kind for token in remarks.sift(_OLDER_TRACE.sub("Trace", text)).kept]
    return "alert" in kinds or ("type" in kinds and "number" in kinds)


def is_only_keywords(text: str) -> bool:
    sifted = remarks.sift(text)
    return not sifted.remark and any(token.kind in ("type", "alert", "option") for token in sifted.kept)


def understood(text: str) -> bool:
    """Whether it reads as an alert or rated IC, and so is no remark or name."""
    return named_in(text) and is_only_keywords(text)
