"""Reads what is true of a whole host, such as a bouncer or "Scramble-7 protecting Files"."""

import re
from collections.abc import Callable
from typing import Any

from jackpoint.base import names
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.readers import belongings, rows
from jackpoint.games.sr3.readers.rows import SUBSYSTEMS
from jackpoint.games.sr3.readers.stat_lines import CODES

Sheet = dict[str, Any]
Warn = Callable[[str], None]

_RAISED = rf"\b({'|'.join(CODES)})\b(?:[ -]?(\d{{1,2}})\b)?"
_RISES = (
    r"(?:(?:upgrade|raise)s? (?:the )?(?:security|host)(?: code| rating)?"
    r"|(?:security(?: code| rating)?|host) (?:upgrades|rises|goes|becomes))"
    rf"(?=(?: to)? (?:{'|'.join(CODES)}))"
)
_BOUNCER = re.compile(
    rf"\b(?:bouncer(?: host)?(?:[ -](\d{{1,2}})\b)?|{_RISES})(?:[^.;]{{0,60}}?{_RAISED}\)?)?"
    r"(?:\W+(?:from|at|on) (?:step|tally) (\d{1,3}))?",
    re.I,
)
_ON = r"(?:is )?(?:on|in|over|protect(?:s|ing)|guard(?:s|ing)|attached to|infect(?:s|ing)|cover(?:s|ing))"
_GUARDING = re.compile(
    rf"(?:an? )?{belongings.GUARD.pattern}(?:\W+(?:{_ON} )?(?P<what>[^.]{{1,80}}))?\.?", re.I
)
_GUARDED = re.compile(
    rf"(?P<what>[^.:]{{1,80}}?)(?::| (?:is |are )?(?:protected|guarded) (?:by|with)| has| have) (?:an? )?"
    rf"{belongings.GUARD.pattern}\.?",
    re.I,
)
_VANISHING = re.compile(
    r"(?i)(?:(timed|teleporting|triggered)(?: vanishing)?|vanishing) san\W*(timed|teleporting|triggered)?\W*"
)
_WAY = re.compile(
    r"(?i)(one-way san|trap ?door)(?: in (?:the )?(control|index|files|slave)\w*(?: subsystem)?)?"
    r" to ([^.,;]+)\.?"
)
_MOST_SOUGHT = 50  # files, or devices. A sheet holds fewer, and the rest become notes
_EVERY = {"files": "data", "slave": "devices"}


def bouncer(text: str, sheet: Sheet, step: int | None, warn: Warn) -> str | None:
    """Gives the host the bouncer that the text names, and then the rest of the text."""
    found = _BOUNCER.search(rows.plain_dashes(text))
    step = int(found[4]) if found and found[4] else step
    if (
        not (found and step)
        or "bouncer" in sheet
        or re.search(r"(?i)\b(?:no|not|if)\b", text[: found.start()])
    ):
        return None
    is_bare = re.fullmatch(r"(?i)\W*(?:and\b.*)?|[,;+].*", text[found.end() :])
    if not (found[1] or found[2] or is_bare):
        return None
    above = CODES[min(CODES.index(sheet["code"]) + 1, len(CODES) - 1)]
    if not found[2]:
        warn("a bouncer that names no security code raises it by one")
    if not (value := found[3] or found[1]):
        warn("a bouncer that names no Security Value leaves it as it is")
    sheet["bouncer"] = {"code": found[2] or above, "security": int(value or sheet["security"]), "step": step}
    # IC may stand between "Bouncer" and the code that it raises.
    between = re.findall(r"[,+]\s*([^,+]*\d[^,+]*)(?=[,+])", found[0])
    return ", ".join([text[: found.start()], *between, text[found.end() :]])


def is_guard(text: str) -> bool:
    return bool(_GUARDING.fullmatch(rows.plain_dashes(text)))


def apply(text: str, sheet: Sheet, warn: Warn) -> bool:
    """Whether the whole line became a rule. The host's files and devices must be on the `sheet` already."""
    plain = rows.plain_dashes(text)
    if found := _GUARDING.fullmatch(plain) or _GUARDED.fullmatch(plain):
        return _guard(found, sheet, warn)
    if found := _VANISHING.fullmatch(plain):
        if not (kind := found[1] or found[2]):
            warn("a vanishing SAN of no kind is timed")
        sheet["vanishing"] = kind or next(iter(vocabulary.vanishing_sans()))
    elif found := _WAY.fullmatch(plain):
        far = text[found.start(3) : found.end(3)]
        if found[1].lower().startswith("one"):
            sheet["one_way"] = [*sheet.get("one_way", ()), far]
            sheet["links"] = list(dict.fromkeys([*sheet.get("links", ()), far]))
        else:
            sheet["trap_doors"] = [
                *sheet.get("trap_doors", ()),
                {"to": far, "subsystem": found[2] or "slave"},
            ]
    elif names.key(text) in ("ultraviolet", "ultraviolethost", "sculpted", "sculptedhost", "sculptedsystem"):
        sheet["ultraviolet" if text[0] in "uU" else "sculpted"] = True
    else:
        rest = bouncer(text, sheet, None, warn)
        return rest is not None and not re.search(r"\w", rest)
    return True


def _guard(found: re.Match[str], sheet: Sheet, warn: Warn) -> bool:
    what = re.sub(r"(?i)\b(?:the|all|every|each|subsystems?|nodes?|system)\b", "", found["what"] or "")
    targets = [names.key(part) for part in re.split(r",|&|/|\band\b", what) if names.key(part)]
    if not re.search(r"\d", found[0]) and not targets:
        return False
    warnings: list[str] = []
    ((key, value),) = belongings.guard(found, sheet["security"], warnings.append).items()
    played = [_put(key, value, target, sheet, warnings.append) for target in targets or [""]]
    for warning in warnings if any(played) else ():
        warn(warning)
    return all(played)


def _put(key: str, value: Any, target: str, sheet: Sheet, warn: Warn) -> bool:
    aliases = {
        "san": "access",
        "slaves": "slave",
        "devices": "slave",
        "slavedevices": "slave",
        "file": "files",
    }
    subsystem = aliases.get(target, target)
    things = [thing for part in _EVERY.values() for thing in sheet.get(part, ())[:_MOST_SOUGHT]]
    guarded = [
        each for each in things if target in (names.key(each["name"]), names.key(f"{each['name']} file"))
    ]
    if key == "worm" and not guarded and subsystem in (*SUBSYSTEMS, ""):
        if not subsystem:
            warn("a worm that is given no place lies in Files")
        sheet["worms"] = [*sheet.get("worms", ()), value | {"subsystem": subsystem or "files"}]
        return True
    if key == "scramble" and subsystem == "access":
        guarded = [sheet]
    elif key == "scramble" and subsystem in _EVERY:
        # A deck has no scramble on a whole subsystem, so what the GM adds later needs the note.
        for thing in sheet.get(_EVERY[subsystem], ()):
            thing.setdefault(key, value)
        return False
    elif target == "paydata":
        guarded = [thing for thing in things if thing.get("paydata")]
    kept = [thing.setdefault(key, value) == value for thing in guarded]
    return bool(kept) and all(kept)
