"""Tells which game or edition a character file is for, so that a wrong one is refused in plain words."""

import re
from typing import Any

from jackpoint.base import names
from jackpoint.games.sr3.readers import foreign_json

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_NAMING = ("edition", "gameedition", "system", "gamesystem", "game", "ruleset", "rules", "systemid")
_GAMES = {
    "dnd": "Dungeons & Dragons",
    "pf2": "Pathfinder",
    "swade": "Savage Worlds",
    "anarchy": "Shadowrun Anarchy",
}


def _said(data: Any) -> list[str]:
    """A virtual tabletop names the game deeper in its export."""
    found = foreign_json.by_key(data)
    source = foreign_json.by_key(found.get("flags")).get("exportsource")
    parts = (found, *map(foreign_json.by_key, (found.get("stats"), found.get("meta"), source)))
    values = (part.get(key) for part in parts for key in _NAMING)
    return [str(value)[:40] for value in values if type(value) in (str, int) and names.key(str(value))]


def _edition(said: str) -> int | None:
    key = re.sub(r"^(?:shadowrun|sr)", "", names.key(said))
    key = next((str(n) for n, word in enumerate(_ORDINALS, 1) if key.startswith(word)), key)
    found = re.match(r"([1-6])(?!\d)", key)
    return int(found[1]) if found else None


def edition(data: Any) -> int | None:
    """Of Shadowrun, if the file says."""
    return next(filter(None, map(_edition, _said(data))), None)


def other_game(data: Any) -> str | None:
    """What it is for, unless that is SR3, or SR2, whose decks are much the same."""
    if number := edition(data):
        return None if number in (2, 3) else f"Shadowrun's {_ORDINALS[number - 1]} edition"
    for said in _said(data):
        if names.key(said) not in ("shadowrun", "sr"):
            return next(
                (game for key, game in _GAMES.items() if key in names.key(said)), f"another game, '{said}'"
            )
    found = foreign_json.by_key(data)
    attributes = foreign_json.by_key(found.get("attributes")).keys() | found.keys()
    if attributes & {"agility", "logic", "intuition"} and not attributes & {"quickness", "smarts"}:
        return "a later edition of Shadowrun"
    return (
        "another game" if attributes & {"dexterity", "wisdom", "smarts", "armorclass", "hitpoints"} else None
    )


def of_text(source: str) -> str | None:
    """Chummer saves XML."""
    if not re.match(r"\s*<(?:\?xml|characters?\b)", source):
        return None
    said = re.search(r"<gameedition>([^<]{1,40})<", source[:5000])
    return (other_game({"edition": said[1]}) if said else None) or "another program"
