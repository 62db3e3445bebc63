"""Defines the words that a step of a sheaf is written in."""

import functools
import re
from typing import Any, NamedTuple

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.readers import fixes, rows
from jackpoint.games.sr3.sheets import system

_LONGEST_PHRASE = 3  # pieces, of any keyword or other spelling of one
_TIMES = r"(?<![\w-])(?:[xX\u00d7] ?[2-8]|[2-8] ?[xX\u00d7])(?!\w)|(?<=\d)[xX\u00d7][2-8](?!\w)"
_PIECE = re.compile(rf"{_TIMES}|\+?\d+|\bw/|\(s\)|[^\W\d_]+|[][(),;/&+]|[.!?](?!\w)", re.I)
_MARKS = {"(": "(", "[": "(", ")": ")", "]": ")"} | dict.fromkeys(",;/&+.!?", ",")
_COUNTS = {"two": 2, "three": 3, "four": 4, "pair": 2}
_UNIT = re.compile(
    r"[ -]?(?:(?:combat )?turns?|rounds?|pass(?:es)?|actions?|sec(?:ond)?s?|min(?:ute)?s?|hours?|dice|mp)\b",
    re.I,
)
_FILLER = "a an the ic ice of with w rating rated level program option options holding containing carrying"
_FILLER += " payload core vs against targeting white gray grey reactive proactive alert host system goes to"
_FILLER += (
    " triggers begins begin sequence mpcp utility utilities standard one linked status s r lvl syndrome"
)
_FILLER += " none nothing noalert noic noevent false"  # one generator prints "false" for no option
# Before a persona rating or a utility, these only say that the IC is aimed at it.
_AIMING = re.compile(
    r"(?:target|attack|hit|crash|reduc|cripp?l|aim|key|damag)(?:|s|es|ed|ing)|at|after|on", re.I
)
_OPTIONS = {"armour": "armor", "armored": "armor", "armoured": "armor", "cascade": "cascading"}
_OPTIONS |= {"shielding": "shield", "shielded": "shield", "shifting": "shift", "party": "party cluster"}
_OPTIONS |= dict.fromkeys(("offense", "offence", "expert offence"), "expert offense")
_OPTIONS |= dict.fromkeys(("defense", "defence", "expert defence"), "expert defense")
_RIVALS = dict.fromkeys(
    ("security decker", "decker", "sysop", "security sysop", "corporate decker"), "decker"
)
_RIVALS |= dict.fromkeys(("knowbot", "semi-autonomous knowbot", "sk"), "knowbot")
_STEMS = {"bind": "evasion", "mark": "masking", "jam": "sensor", "sensors": "sensor", "body": "bod"}


class Token(NamedTuple):
    kind: str
    value: Any
    text: str
    start: int = 0
    end: int = 0


def _types() -> dict[str, dict[str, str]]:
    types = {name: {"type": name} for name in (*vocabulary.ic_types(), *vocabulary.worms(), "black", "worm")}
    types |= {name: meant for name, meant in system.other_ic_names().items() if "black" not in name}
    types |= {effect: types.pop(names.key(effect)) for effect in vocabulary.effects()}
    for name, attribute in ({name: name for name in vocabulary.attributes()} | _STEMS).items():
        types[f"{name}-rip"] = {"type": "ripper", "attribute": attribute}
    types |= {f"{name}per": types[name] for name in types if name.endswith("rip")}
    types |= {"bomb": types["data bomb"], "scrambler": types["scramble"]}
    return types | {name: {"type": kind} for name, kind in _RIVALS.items()}


@functools.cache
def _words() -> dict[str, tuple[str, Any]]:
    """Where a word has two meanings, such as Armor or Shield, the later one here stands."""
    words: dict[str, tuple[str, Any]] = {}
    for name, word in vocabulary.programs().items():
        if vocabulary.utility_class(word) in vocabulary.utility_classes():
            words[name.lower()] = "detail", {"utility": vocabulary.utility_class(word)}
    words |= {name: ("detail", {"utility": name}) for name in vocabulary.utility_classes()}
    words |= {name: ("detail", {"attribute": name}) for name in vocabulary.attributes()}
    words |= {name: ("detail", {"attribute": meant}) for name, meant in _STEMS.items()}
    words |= {name: ("type", meant) for name, meant in _types().items()}
    words |= {name: ("option", name) for name in vocabulary.ic_options()}
    words |= {name: ("option", meant) for name, meant in _OPTIONS.items()}
    words |= {name: ("alert", name) for name in vocabulary.ALERTS}
    return words | {"expert": ("expert", None), "trap": ("trap", None), "alert": ("filler", None)}


@functools.cache
def _lexicon() -> dict[str, tuple[str, Any]]:
    words = {f"{name}s": meaning for name, meaning in _words().items() if meaning[0] == "type"} | _words()
    for alert in ("passive", "active"):
        words |= dict.fromkeys((f"{alert} alert", f"alert {alert}", f"{alert} alarm"), words[alert])
    words |= {"shuts down": words["shutdown"], "tar babies": words["tar baby"], "trapped": words["trap"]}
    words |= {"trap door": ("unknown", None)} | {name: ("times", count) for name, count in _COUNTS.items()}
    words |= {"with trap": ("trap", "with trap"), "matrix frenzy": words["frenzy"]}
    for name in ("armor", "shield"):  # alone, each is an option of the IC
        words |= dict.fromkeys((f"{name} utility", f"{name} utilities"), words["defensive"])
    words |= dict.fromkeys(("and", "then", "plus"), (",", None))
    words |= dict.fromkeys(_FILLER.split(), ("filler", None))
    return {names.key(name): meaning for name, meaning in words.items()}


@functools.cache
def _spellings() -> dict[str, str]:
    """Those that are offered for a near miss."""
    return {names.key(name): name.title() for name, (kind, value) in _words().items() if kind != "detail"} | {
        names.key(name): name.title() for name in (*vocabulary.attributes(), *vocabulary.utility_classes())
    }


@functools.lru_cache(maxsize=16384)
def meant_by(words: str) -> str | None:
    return None if names.key(words) in _lexicon() else fixes.nearest(words, _spellings())


def refined(known: dict[str, Any], further: dict[str, Any]) -> dict[str, Any] | None:
    """The one IC that two names are of, as "Black" and "non-lethal" are, or "Ripper" and "marker"."""
    pair = {known.get("type"), further["type"]}
    if any(known.get(key, value) != value for key, value in further.items() if key != "type"):
        return None
    if len(pair) == 1:
        return known | further
    for general, exact in (
        ("black", vocabulary.black_ic()),
        ("crippler", ["ripper"]),
        ("data bomb", ["pavlov"]),
    ):
        if general in pair and not pair.isdisjoint(exact):
            return known | further | {"type": (pair - {general}).pop()}
    return None


def scan(text: str) -> list[Token]:
    """A word that SR3 does not have is of the kind "unknown"."""
    text = rows.plain_dashes(text)
    pieces, place = list(_PIECE.finditer(text)), 0
    found: list[Token] = []
    while place < len(pieces):
        piece, length = pieces[place][0], 1
        meaning: tuple[str, Any]
        if piece in _MARKS:
            meaning = _MARKS[piece], None
        elif re.fullmatch(r"[xX\u00d7] ?\d|\d ?[xX\u00d7]", piece):
            meaning = "times", int(piece.strip("xX\u00d7 "))
        elif piece[-1].isdecimal():
            kind = "unknown" if _UNIT.match(text, pieces[place].end()) else "number"
            meaning = kind, int(piece[:9])
        else:
            length, meaning = _phrase([each[0] for each in pieces[place : place + _LONGEST_PHRASE]])
        start, end = pieces[place].start(), pieces[place + length - 1].end()
        while meaning[0] == "detail" and found and _is_aiming(found[-1]):
            found.pop()
        if meaning[0] != "filler":
            found.append(Token(meaning[0], meaning[1], text[start:end], start, end))
        place += length
    return found


def _is_aiming(token: Token) -> bool:
    return token.kind == "unknown" and bool(_AIMING.fullmatch(token.text))


def _phrase(pieces: list[str]) -> tuple[int, tuple[str, Any]]:
    for length in range(len(pieces), 0, -1):
        text = "".join(pieces[:length]).lower()
        is_words = text.isalpha() or text in ("read/write", "w/", "(s)")
        if is_words and (meaning := _lexicon().get(names.key(text))):
            return length, meaning
    return 1, ("unknown", None)


def not_in_sr3(words: str, meant: str | None) -> str:
    hint = f"; did you mean '{meant}'?" if meant else ""
    return f"'{words}' is not an IC type, option or alert that SR3 has{hint}"


def kept_as_a_note(doubt: str) -> str:
    return f"{doubt}{'' if doubt.endswith('?') else '.'} It is kept as a note"


def tokens(text: str) -> list[Token]:
    """As `scan`, for text in which every word must be known."""
    found = scan(text)
    for token in found:
        if token.kind == "unknown":
            raise Problem(not_in_sr3(token.text, meant_by(token.text)))
    return found
