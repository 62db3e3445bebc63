"""Defines the words that a step of a sheaf is written in."""

import difflib
import functools
import re
from typing import Any, NamedTuple

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.readers import rows
from jackpoint.games.sr3.sheets import system

_LONGEST_PHRASE = 3  # words, of any keyword or other spelling of one
_TIMES = r"(?<![\w-])(?:[xX\u00d7] ?[2-8]|[2-8][xX\u00d7])(?!\w)"
_FILLER = "a an the ic of with w rating rated level program option options holding containing carrying"
_FILLER += " payload core vs against targeting white gray grey reactive proactive alert host system goes to"
_FILLER += " triggers begins sequence none nothing no noalert mpcp utility utilities"
_OPTIONS = {"armour": "armor", "armored": "armor", "armoured": "armor", "cascade": "cascading"}
_OPTIONS |= {"shielding": "shield", "shielded": "shield", "shifting": "shift", "party": "party cluster"}
_OPTIONS |= dict.fromkeys(("offense", "offence", "expert offence"), "expert offense")
_OPTIONS |= dict.fromkeys(("defense", "defence", "expert defence"), "expert defense")


class Token(NamedTuple):
    kind: str
    value: Any
    text: str


@functools.cache
def _lexicon() -> dict[str, tuple[str, Any]]:
    """Where a word has two meanings, such as Armor or Shield, the later one here stands."""
    words: dict[str, tuple[str, Any]] = {}
    for name, word in vocabulary.programs().items():
        if vocabulary.utility_class(word) in vocabulary.utility_classes():
            words[name] = "detail", {"utility": vocabulary.utility_class(word)}
    words |= {name: ("detail", {"utility": name}) for name in vocabulary.utility_classes()}
    words |= {name: ("detail", {"attribute": name}) for name in vocabulary.attributes()}
    words |= {"sensors": words["sensor"], "body": words["bod"]}
    words |= {name: ("type", {"type": name}) for name in (*vocabulary.ic_types(), "knowbot")}
    words |= {name: ("type", meant) for name, meant in system.other_ic_names().items() if "black" not in name}
    words |= {f"{name}per": words[name] for name in words if name.endswith("rip")}
    words |= {"black": ("type", {"type": "black"}), "bomb": words["data bomb"]}
    words |= dict.fromkeys(("security decker", "security deckers", "decker"), ("type", {"type": "decker"}))
    words |= {name: ("option", name) for name in vocabulary.ic_options()}
    words |= {name: ("option", meant) for name, meant in _OPTIONS.items()}
    words |= {name: ("alert", name) for name in vocabulary.ALERTS}
    words |= {"expert": ("expert", None), "trap": ("trap", None), "trapped": ("trap", None)}
    words |= dict.fromkeys(("and", "then", "plus"), (",", None))
    words |= dict.fromkeys(_FILLER.split(), ("filler", None))
    return {names.key(name): meaning for name, meaning in words.items()}


def tokens(text: str) -> list[Token]:
    marks = {"(": "(", "[": "(", ")": ")", "]": ")"} | dict.fromkeys(",;/&+", ",")
    text = re.sub(r"\bw/|<br ?/?>", lambda found: " " if found[0][0] in "wW" else ",", text, flags=re.I)
    pieces = re.findall(rf"{_TIMES}|\+?\d+|[^\W\d_]+|[][(),;/&+]", rows.plain_dashes(text))
    found: list[Token] = []
    while pieces:
        length = 1
        if pieces[0] in marks:
            found.append(Token(marks[pieces[0]], None, pieces[0]))
        elif re.fullmatch(_TIMES, pieces[0]):
            found.append(Token("times", int(pieces[0].strip("xX\u00d7 ")), pieces[0]))
        elif pieces[0][-1].isdecimal():
            found.append(Token("number", int(pieces[0][:9]), pieces[0]))
        else:
            length, token = _phrase(pieces)
            found += [token] * (token.kind != "filler")
        del pieces[:length]
    return found


def _phrase(pieces: list[str]) -> tuple[int, Token]:
    for length in range(min(_LONGEST_PHRASE, len(pieces)), 0, -1):
        text = "".join(pieces[:length])
        if text.isalpha() and (meaning := _lexicon().get(names.key(text))):
            return length, Token(*meaning, " ".join(pieces[:length]))
    near = difflib.get_close_matches(names.key(pieces[0]), _lexicon(), n=1, cutoff=0.8)
    hint = f"; did you mean '{near[0]}'?" if near else ""
    raise Problem(f"'{pieces[0]}' is not an IC type, option or alert that SR3 has{hint}")
