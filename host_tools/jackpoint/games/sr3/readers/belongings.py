"""Reads files, devices and links, one or a list, such as "Payroll (40 Mp), Patients (60 Mp, 2 paydata)"."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.readers import numbers, rows
from jackpoint.games.sr3.settlement.paydata import NUYEN_PER_PAYDATA

Sheet = dict[str, Any]

_WORMS = "|".join(worm.replace("worm", " ?worm") for worm in vocabulary.worms()) + "|worms?"
GUARD = re.compile(
    r"\b(?:rating[ -](?P<before>\d+) )?"
    rf"(?P<kind>scramble[dr]?|encrypt(?:ed|ion)|pavlov(?: data ?bomb)?|(?:data ?)?bomb|{_WORMS})"
    r"(?![a-z])(?: ice?\b)?"
    r"(?:[ :-]*(?:rating )?(?P<rating>\d+(?:\.\d+)?)\b(?! ?(?:mp|paydata|points?))"
    r"| ?\((?:rating )?(?P<inside>\d+)\))?",
    re.I,
)
_SIZE = re.compile(
    r"(?:\bsize:? ?)?(?<![\w.])(\d{1,3}(?:[, ]\d{3})+|\d+(?:[.,]\d+)?) ?(?:mp|megapulses?)\b", re.I
)
_POINTS = re.compile(
    r"(?:worth )?(?<![\w.,])(\d+) ?(?:(?:points? of )?paydata(?: points?)?|points?|pts?|pp)\b"
    r"|\bpaydata(?: points?)?(?:[ :x-]{1,3}(\d{1,3})(?![\d,.]\d|\d)(?: points?)?)?",
    re.I,
)
_NUYEN = re.compile(r"(\d[\d,]{0,9}) ?(?:¥|nuyen)|¥ ?(\d[\d,]{0,9})", re.I)
_NOTHING = re.compile(
    r"(?i)\W*(?:none|no|n/?a|nil|nothing|no (?:defen[sc]e|guard|paydata|protection)s?|unprotected)?\W*"
)
_NO_MORE = re.compile(r"(?i)(?:nothing|none|no other|no more|no further) (?:[a-z]+ ?){1,6}\W*")
_MEASURE = re.compile(r"(?i)\b(?:(?:device )?rating|rated|level|tn):? ?-?\d+|^x ?\d+$")
_LINKING = re.compile(r"(?i)\b(?:(?:protected|guarded) (?:by|with)|with|and|an?|by)\b")
_LOST = "[object Object]"  # what one generator prints in place of a file's guard
_MOST_WORDS = 8  # of a name


def is_nothing(text: str) -> bool:
    return bool(_NOTHING.fullmatch(text))


def says_no_more(text: str) -> bool:
    """As "Nothing else of value" does, at the end of a list."""
    return bool(_NO_MORE.fullmatch(text))


def is_only_names(text: str) -> bool:
    """As in "the Seattle RTG and Cold Room.", which `is_sentence` would take for one."""
    words = text.rstrip(".").replace(",", " ").split()
    return all(word in ("the", "of", "and", "&") or word[0].isupper() or word[0].isdigit() for word in words)


def has_size(text: str) -> bool:
    return bool(_SIZE.search(text))


def is_sentence(text: str) -> bool:
    name = re.split(r"[,;(:]| - ", rows.plain_dashes(text))[0]
    is_ended = text[-1:] in (".", ";", "?", "!") and (text[:1].islower() or len(name.split()) > 3)
    return len(_SIZE.sub("", name).split()) > _MOST_WORDS or (is_ended and not has_size(text))


def parts(text: str, marks: str = ",;") -> list[str]:
    """A comma in brackets or in a number parts nothing."""
    found = re.findall(rf"(?:\([^()]*\)|(?<=\d),(?=\d{{3}}\b)|[^{marks}])+", text)
    return [part.strip() for part in found if part.strip()]


def _is_fact(part: str) -> bool:
    rest = rows.plain_dashes(part)
    for pattern in (_SIZE, GUARD, _POINTS, _NUYEN, _LINKING):
        rest = pattern.sub("", rest)
    return is_nothing(re.sub(r"(?i)\bworth\b|\beach\b|\(.*\)", "", rest))


def listed(text: str, is_plural: bool, whole_names: Collection[str] = ()) -> list[str]:
    """Each item with its facts. After a singular label, only a second size starts another."""
    if names.key(text) in whole_names:
        return [text]
    by_semicolons = len(parts(text, ";")) > 1 and is_plural
    pieces = parts(text.rstrip("."), ";" if by_semicolons else ",;")
    if is_plural and pieces and names.key(pieces[-1]) not in whole_names:
        last = re.split(
            r"(?<=\)) and |^and | and (?![^()]*\))" if pieces[1:] or whole_names else r"(?<=\)) and ",
            pieces[-1],
        )
        pieces[-1:] = filter(None, last)
    items: list[str] = []
    for part in pieces:
        is_second_size = bool(items) and has_size(part) and has_size(items[-1])
        if not items or is_second_size or (is_plural and not _is_fact(_MEASURE.sub("", part))):
            items.append(part)
        else:
            items[-1] += f", {part}"
    return items


def guard(found: re.Match[str], security: int, warn: Callable[[str], None]) -> Sheet:
    """The `scramble`, `bomb` or `worm` that `GUARD` matched."""
    kind, written = names.key(found["kind"]), found["before"] or found["rating"] or found["inside"]
    if written and not (written.isdecimal() and 1 <= int(written[:9]) <= 24):
        raise Problem(f"the rating in '{found[0]}' is not a whole number from 1 to 24")
    if not written:
        warn("a guard with no rating gets the Security Value")
    rating = int(written or security)
    if "worm" in kind:
        if kind not in vocabulary.worms():
            warn("a worm of no kind is a dataworm")
        return {"worm": {"type": kind if kind in vocabulary.worms() else "dataworm", "rating": rating}}
    if "bomb" in kind or "pavlov" in kind:
        return {"bomb": {"type": "pavlov" if "pavlov" in kind else "data bomb", "rating": rating}}
    return {"scramble": rating}


@dataclass
class Reader:
    label: str
    security: int
    warn: Callable[[str], None]

    @property
    def is_file(self) -> bool:
        return self.label in ("file", "paydata")

    def item(self, text: str) -> Sheet:
        """All that is not its name, size, paydata or a guard is kept as its notes."""
        if _LOST in text:
            self.warn("the generator left out what guards this file; add its scramble, bomb or worm")
            text = text.replace(_LOST, "guarded")
        plain = rows.plain_dashes(text)
        if (size := _SIZE.match(plain)) and re.match(r"[ :-]+[^\W\d]", plain[size.end() :]):
            rest = text[size.end() :].lstrip(" :-\u2013\u2014")
            if not _is_fact(parts(rest)[0]):  # "40 Mp: Payroll"
                return self.item(f"{rest}, {size[0]}")
        guards = (found for found in GUARD.finditer(plain) if found["rating"] or found["before"])
        ends = (_SIZE.search(plain), next(guards, None), re.search(r"(?!(?<=\d),\d{3})[,;(\[]|: | - ", plain))
        end = min((found.start() for found in ends if found), default=len(text))
        end = 0 if _POINTS.fullmatch(text[:end].strip()) and text[:1].isdecimal() else end
        name = re.sub(r"(?i) (?:with|(?:protected|guarded) by)(?: an?)? *$", "", text[:end])
        return {"name": name.strip(" \"'\u201c\u201d-\u2013\u2014")} | self.facts(text[end:])

    def in_table(self, cells: dict[str, str]) -> Sheet:
        """A bare number, or a "yes", means what its column's heading says."""
        said, story = [], {}
        for heading, cell in list(cells.items())[1:]:
            key, cell = names.key(heading), numbers.plain(cell)
            is_number, is_yes = re.fullmatch(r"[\d.,]+", cell), names.key(cell) in ("yes", "y", "x", "true")
            if is_nothing(cell) or cell == "0":
                continue
            if key in ("contents", "content", "text") and self.is_file:
                story["contents"] = cell
            elif re.search(r"note|descri|comment|remark|effect", key):
                story["notes"] = f"{story.get('notes', '')} {cell}".strip()
            elif is_number and re.search(r"size|mp", key):
                said.append(f"{cell} Mp")
            elif is_number and re.search(r"paydata|points|^pp$", key):
                said.append(f"{cell} paydata")
            elif is_yes or is_number:
                said.append(heading if is_yes else f"{heading} {cell}")
            else:
                said.append(cell if re.search(r"\d", cell) or GUARD.search(cell) else f"{heading}: {cell}")
        name = cells[""]
        facts = self.facts(", ".join([name] * has_size(name) + said))
        notes = ", ".join(filter(None, (facts["notes"], story.get("notes"))))
        return {"name": _SIZE.sub("", name).strip(" (),")} | facts | story | {"notes": notes}

    def facts(self, text: str) -> Sheet:
        sheet: Sheet = {}
        notes = []
        for part in parts(re.sub(r"\((?!(?:rating )?\d+\))([^()]*)\)|\[([^][]*)\]", r", \1\2, ", text)):
            part = part.strip(" :-\u2013\u2014")
            if not is_nothing(part) and not self._take(sheet, rows.plain_dashes(part)):
                notes.append(re.sub(r"^\(([^()]*)\)$", r"\1", part))
        if self.label == "paydata":
            sheet.setdefault("paydata", True)
        worth = _NUYEN.search(text)
        if worth and sheet.get("paydata") is True:
            sheet["paydata"] = max(1, round(int((worth[1] or worth[2]).replace(",", "")) / NUYEN_PER_PAYDATA))
        if sheet.get("paydata") is True:
            sheet["paydata"] = 1
        return sheet | {"notes": ", ".join(notes)}

    def _take(self, sheet: Sheet, part: str) -> bool:
        """Whether the part says nothing more than the facts that were taken from it."""
        if re.match(r"(?i)(?:not?|never|without|was)\b", part):
            return False
        is_all = _is_fact(part) and not _NUYEN.search(part) and "(" not in GUARD.sub("", part)
        facts = [
            guard(m, self.security, self.warn)
            for m in GUARD.finditer(part)
            if is_all or re.search(r"\d", m[0])
        ]
        for size in _SIZE.finditer(part):
            if not numbers.plain(size[1]).isdecimal():
                raise Problem(f"the size '{size[1]}' is not a whole number")
            facts.append({"size": int(numbers.plain(size[1])[:9])})
        for points in _POINTS.finditer(_SIZE.sub("", part)):
            if (count := points[1] or points[2]) or _is_fact(part):
                facts.append({"paydata": int(count[:9]) if count else True})
        for fact in facts:
            ((key, value),) = fact.items()
            if key == "paydata" and sheet.get(key) is True:
                del sheet[key]
            fits = self.is_file or key not in ("size", "paydata")
            is_all &= fits and (sheet.setdefault(key, value) == value or value is True)
        return is_all
