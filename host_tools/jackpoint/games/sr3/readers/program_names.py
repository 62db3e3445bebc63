"""Resolves a utility's name, as character files and players write it."""

import functools
import re

from jackpoint.base import names
from jackpoint.games.sr3 import vocabulary

_DAMAGE = {"light": "L", "moderate": "M", "medium": "M", "serious": "S", "deadly": "D"}
_ERODES = {"Poison": "bod", "Restrict": "evasion", "Reveal": "masking", "Blinder": "sensor sensors"}
_OTHERS = {"analyse": "Analyze", "armour": "Armor", "mirror": "Mirrors", "rw": "Read/Write"}
_OTHERS |= {"battletac": "BattleTac Matrixlink", "satlink": "Satellite Link", "camouflage": "Camo"}


@functools.cache
def _spellings() -> dict[str, str]:
    found = {names.key(name): name for name in vocabulary.programs()} | _OTHERS
    for level, letter in (_DAMAGE | {letter.lower(): letter for letter in vocabulary.DAMAGE}).items():
        found |= dict.fromkeys(
            (f"attack{level}", f"{level}attack", f"attack{level}damage"), f"Attack-{letter}"
        )
    for name, attributes in _ERODES.items():
        for word in (name.lower(), *attributes.split()):
            found |= dict.fromkeys((f"erosion{word}", f"{word}erosion"), name)
    return found


def resolve(written: str) -> str:
    """The utility's keyword: "Blinder" for "Erosion: Blinder", and "Attack-S" for "Attack (Serious)".

    Any other name comes back as it was, for the caller to know as IC or to refuse.
    """
    return _spellings().get(re.sub(r"(?:utility|program)$", "", names.key(written)), written)
