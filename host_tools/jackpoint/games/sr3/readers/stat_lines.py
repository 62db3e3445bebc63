"""Finds a host's ratings in a line: all six at once, or any of them by their labels."""

import re
from dataclasses import dataclass, field

from jackpoint.games.sr3.readers import captions, fixes, rows
from jackpoint.games.sr3.readers.rows import SUBSYSTEMS

CODES = ("blue", "green", "orange", "red")

_CODE = r"(?<![^\W_])(blue|green|orange|red|uv|ultra-?violet)(?![a-z])"
_GRADE = r"(?:\W{1,3}(?:easy|average|hard)\b\)?)?"
_NUMBER = r"(?:[Ol]?\d[^\W_]*(?:\.\d+)?|\?+)"
_RUN = rf"{_NUMBER}(?: ?[/\\] ?{_NUMBER})+|\d+(?:[ ,;|-]{{1,3}}\d+(?![\w.]\d|[a-z]))+"
_GAP = r"(?:\W{0,4}\b(?:acifs|with|host|system|subsystems?|ratings?|easy|average|hard)\b~*){0,3}\W{1,5}"
_STAT_LINE = re.compile(rf"{_CODE}{_GRADE}\W{{0,4}}({_NUMBER})(?:{_GAP}({_RUN}|\d+(?![\w ])))?", re.I)
_NAMES = r"access|control|index|files?|slaves?"
_LABELLED = re.compile(
    rf"\b({_NAMES}|[acifs]|security value|sv|(?:host|security|system) rating|value|security"
    rf"|shutdown(?: (?:tally|threshold|step))?(?= ?[:=]| \d+$))(?: rating| subsystem| \([acifs]\))?"
    rf"[ :=,(-]{{0,4}}({_NUMBER}(?: ?(?:-|/|or) ?\d+(?![\w:]| [a-z]))?)(?![,\d]* ?mp\b)\)?",
    re.I,
)
_ORDER = re.compile(rf"\(?(?:\b(?:{_NAMES}|[acifs])\b[ /,|-]{{0,3}}){{5}}\)?", re.I)
_CODE_ALONE = re.compile(rf"(.{{0,40}}?){_CODE}{_GRADE}\W*", re.I)
_UNCODED = re.compile(rf"(?<![\d/])(?:{_RUN})")
_SENTENCE = re.compile(
    r"\b(?:as|an?|at|to|like)\W*$|[.!?] [A-Z]\w* [a-z]+ "
    r"| (?:is|was|are|has|have|becomes?|runs|uses?|gives?|lists?|says?|rated|this|these|following)\b"
)
_MOST_WORDS = 10  # of a name


@dataclass
class Stats:
    values: dict[str, str] = field(default_factory=dict)
    """The `code`, `security`, subsystems and `shutdown` that it gives."""
    name: str = ""
    has_more: bool = False
    """The line also says something else."""
    is_whole: bool = False
    """It is a stat line, sound or not."""
    in_sentence: bool = False
    mistake: str = ""
    fix: tuple[str, str] | None = None

    def give(self, key: str, number: str) -> None:
        if not (number.isdecimal() and len(number) < 4):
            what = "Security Value" if key == "security" else key.title()
            self.mistake = self.mistake or f"{what} is '{number}', which is not one whole number"
            self.fix = self.fix or ((number, meant) if (meant := fixes.in_digits(number)) else None)
        elif self.values.setdefault(key, str(int(number))) != str(int(number)):
            self.mistake = f"{key.title()} is given twice, as {self.values[key]} and {number}"


def order_in(text: str) -> tuple[str, ...] | None:
    """The subsystems, if the text lists all five with no ratings between them."""
    listed = _ORDER.search(text)
    order = tuple(_key(label) for label in re.findall(r"\w+", listed[0])) if listed else ()
    return order if set(order) == set(SUBSYSTEMS) else None


def _key(label: str) -> str:
    label = label.lower()
    if label.startswith("shutdown"):
        return "shutdown"
    is_subsystem = re.fullmatch(rf"{_NAMES}|[acifs]", label)
    return next(name for name in SUBSYSTEMS if name[0] == label[0]) if is_subsystem else "security"


def read(written: str, order: tuple[str, ...] = SUBSYSTEMS) -> Stats | None:
    text = rows.plain_dashes(written)
    if listed := order_in(text):
        order, text = listed, _ORDER.sub(lambda found: " ACIFS".ljust(len(found[0]), "~"), text, count=1)
    coded = max(
        _STAT_LINE.finditer(text), key=lambda found: (len(found[3] or ""), found.start()), default=None
    )
    if coded:
        return _coded(coded, written, order)
    return _uncoded(text, written, order) or _labelled(text)


def _numbers(stats: Stats, numbers: list[str], order: tuple[str, ...]) -> None:
    stats.is_whole = True
    if len(numbers) == 1 + len(order):
        for key, number in zip(("security", *order), numbers, strict=True):
            stats.give(key, number)
    else:
        stats.mistake = (
            f"{len(numbers)} numbers where 6 are needed: Security Value/Access/Control/Index/Files/Slave"
        )


def _take_labels(stats: Stats, text: str) -> str:
    """Gives what is left. A single letter is a label only among others."""
    found = list(_LABELLED.finditer(text))
    rest = _LABELLED.sub(" ", text)
    if any(len(each[1]) == 1 for each in found) and len(found) < len(SUBSYSTEMS) and re.search(r"\w", rest):
        return text
    for each in found:
        stats.give(_key(each[1]), each[2])
    return rest


def _coded(found: re.Match[str], written: str, order: tuple[str, ...]) -> Stats | None:
    stats, before = Stats({"code": found[1].lower()}), written[: found.start()]
    numbers = [found[2], *re.findall(_NUMBER, found[3] or "")]
    after = found.string[found.end() if len(numbers) > 2 else found.end(2) :]
    if len(numbers) > 2 or (len(numbers) > 1 and found.string[found.end(2)] == "/"):
        _numbers(stats, numbers, order)
    else:
        stats.give("security", found[2])
    rest = _take_labels(stats, after)
    stats.has_more = bool(re.search(r"\d", rest)) or not captions.is_label(rest)
    stats.is_whole |= len(stats.values.keys() & set(SUBSYSTEMS)) > 1
    is_labelled = captions.is_label(re.sub(rf"{_CODE}/$", "", before, flags=re.I))
    stats.in_sentence = not is_labelled and (
        bool(_SENTENCE.search(before)) or len(before.split()) > _MOST_WORDS
    )
    if re.search(r"(?i)\b(?:bouncer|upgrades?)\b", before) and not re.match(r"(?i)the\b|bouncer's", before):
        return None
    has_label = is_labelled and re.search(r"\w", before)
    if not stats.is_whole and (
        stats.in_sentence or before[:1].isdecimal() or (stats.has_more and not has_label)
    ):
        return None
    stats.name = "" if is_labelled or stats.in_sentence else before
    stats.has_more |= stats.in_sentence
    return stats


def _uncoded(text: str, written: str, order: tuple[str, ...]) -> Stats | None:
    run = max(_UNCODED.finditer(text), key=lambda found: len(found[0]), default=None)
    if not run:
        return None
    numbers, before, stats = re.findall(_NUMBER, run[0]), text[: run.start()], Stats()
    stats.has_more = not captions.is_label(text[run.end() :])
    is_told = bool(re.search(r"(?i)acifs|subsystem", before))
    if captions.is_label(before) and (is_told or (len(numbers) == len(order) and not stats.has_more)):
        if len(numbers) != len(order):
            stats.mistake = f"{len(numbers)} numbers where 5 are needed: Access/Control/Index/Files/Slave"
        for key, number in zip(order, numbers, strict=False):
            stats.give(key, number)
        if code := re.search(_CODE, before, re.I):
            stats.values["code"] = code[1].lower()
        return stats
    if len(numbers) != 1 + len(order) or "/" not in run[0] or re.search(r"(?i)mpcp|deck", before):
        return None
    _numbers(stats, numbers, order)
    word = re.search(r"([^\W\d_]+)\W*$", before)
    if word and (meant := fixes.nearest(word[1], {code: code.title() for code in CODES})):
        stats.fix, before = (word[1], meant), before[: word.start()]
        stats.mistake = f"'{word[1]}' is not a security code; did you mean '{meant}'?"
    elif code := re.search(_CODE, text, re.I):
        stats.values["code"], before = code[1].lower(), before[: code.start()]
    stats.in_sentence = bool(_SENTENCE.search(before))
    stats.name = "" if captions.is_label(before) or stats.in_sentence else written[: len(before)]
    return stats


def _labelled(text: str) -> Stats | None:
    stats = Stats()
    first = _LABELLED.search(text)
    rest = _take_labels(stats, text)
    code = _CODE_ALONE.fullmatch(rest)
    if code and captions.is_label(code[1]) and (stats.values or re.search(r"\w.*[:=]", code[1])):
        stats.values["code"] = code[2].lower()
        return stats
    if not (first and (stats.values or stats.mistake) and captions.is_label(text[: first.start()])):
        return None
    stats.has_more = bool(re.search(r"\d", rest)) or not captions.is_label(rest)
    # "Access 3 cameras from here" is a sentence, and "Access: 8 by day" a rating.
    is_set_off = re.search(r"[:=]", first[0]) or len(stats.values) > 1 or text[first.end() :].startswith(" (")
    return stats if is_set_off or not stats.has_more else None
