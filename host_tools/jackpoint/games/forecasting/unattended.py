"""Compiles a scenario as a deck would be sent it, but with nobody at the table to wait for."""

from typing import Any

from jackpoint.games import scenario
from jackpoint_rules.story.places import MARKS

_WAITING = ("real_dice", "table_pace")


def sections(played: scenario.Scenario) -> list[list[Any]]:
    """As `playing.Sections` takes them: the story's entries follow the sections, as one more."""
    if rules := getattr(played, "house_rules", None):
        alone = rules.model_copy(update={key: False for key in _WAITING if hasattr(rules, key)})
        played = played.model_copy(update={"house_rules": alone})
    file = scenario.compile_for_deck(played).file()
    found: list[list[Any]] = [list(file.section(number)) for number in range(len(file.sections))]
    return [*found, [None, *map(file.entry, range(1, len(storyline(found)[MARKS])))]]


def storyline(found: list[list[Any]]) -> list[Any]:
    (first,) = [values["storyline"] for _, _, values in found[0] if "storyline" in values]
    return list(first)
