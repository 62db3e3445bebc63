"""Puts all of a system's sheet into words, grouped as the game's guide groups it."""

from collections.abc import Collection
from typing import Any

from jackpoint.games import sheet_text
from jackpoint.games.sheet_rules import Json
from jackpoint.games.story.guide import Part

_LONGEST_FACT = 24


def listed(part: Any) -> list[Any]:
    """A list, or a table that may be left out."""
    return part if isinstance(part, list) else [part] if part else []


def outline(place: Part, system: Any) -> Json:
    """Its own `details`, and `groups` of lines."""
    groups = [
        {"title": part.title, "lines": [_line(item, part) for item in items]}
        for part in place.parts
        if (items := [item for item in listed(getattr(system, part.key, None)) if _belongs(item, part)])
    ]
    facts, texts = _told(system, {part.key for part in place.parts})
    return {"details": [", ".join(facts)] * bool(facts) + texts, "groups": groups}


def text(shown: Json, whole: bool) -> str:
    lines = [shown["name"], *sheet_text.under(shown["stat_line"], shown["details"] * whole)]
    for group in shown["groups"]:
        lines.append(f"{group['title']}:")
        for line in group["lines"]:
            lines += sheet_text.under(f"  {line['text']}", line["details"] * whole)
    return "\n".join(lines)


def _belongs(item: Any, part: Part) -> bool:
    is_such = all(getattr(item, key) in values for key, values in part.only.items())
    return is_such and all(bool(getattr(item, key)) == wanted for key, wanted in part.holding.items())


def _line(item: Any, part: Part) -> Json:
    facts, texts = _told(item, part.only)
    return {"text": ", ".join([item.name, *facts]), "details": texts}


def _told(item: Any, without: Collection[str]) -> tuple[list[str], list[str]]:
    """What fits on its line, and what goes under it."""
    facts, texts = [], []
    for key, value in item.written().items():
        if key == "name" or key in without:
            continue
        named = isinstance(value, list) and all(isinstance(each, dict) and "name" in each for each in value)
        words = " / ".join(each["name"] for each in value) if named else sheet_text.in_words(value)
        if isinstance(value, list) or len(words) > _LONGEST_FACT or words.endswith((".", "?", "!")):
            texts.append(f"{sheet_text.label(key)}: {words}")
        else:
            facts.append(key.replace("_", " ") + ("" if value is True else f" {words}"))
    return facts, texts
