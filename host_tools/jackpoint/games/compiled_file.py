"""Puts a compiled scenario's parts together, as `jackpoint_deck.store.scenario` reads them."""

import json
from collections.abc import Sequence
from typing import Any

from jackpoint.base.errors import Problem
from jackpoint.games import compiled_story
from jackpoint_deck.store.scenario import ScenarioFile
from jackpoint_link.channel import LONGEST_MESSAGE_TO_DECK

Sections = Sequence[Sequence[Sequence[Any]]]

WITH_A_STORY = 2
FULL_RULES = 3
"""The formats after the first. A deck refuses to open one that it does not know."""


def assembled(about: dict[str, Any], sections: Sections, story: bytes | None) -> bytes:
    """`about` has its name, ruleset and campaign, and its format if that is more than a story makes it."""

    def encoded(value: Any) -> bytes:
        line = json.dumps(value, separators=(",", ":")).encode() + b"\n"
        if len(line) > LONGEST_MESSAGE_TO_DECK and not line.startswith(b'["","",{"storyline"'):
            raise Problem(f"{about['name']}: one part is too large for a deck: {line[:60].decode()}...")
        return line

    body, index = b"", []
    for section in sections:
        index.append([len(body), len(section)])
        body += b"".join(map(encoded, section))
    header = {"format": 1, **about, "sections": index}
    if story is not None:
        header |= {"format": about.get("format", WITH_A_STORY), "story": len(body)}
        body += compiled_story.joined((story, compiled_story.entries(story)))
    return encoded(header) + body


def about(file: ScenarioFile) -> dict[str, Any]:
    return {"name": file.name, "ruleset": file.ruleset, "campaign": file.campaign}


def without_story(file: ScenarioFile) -> bytes:
    sections = [
        [line for line in file.section(number) if "storyline" not in line[2]]
        for number in range(len(file.sections))
    ]
    return assembled(about(file), without_entries(sections), None)


def without_entries(sections: Sections) -> Sections:
    return [
        [
            (field, kind, {name: value for name, value in values.items() if name != "story_entry"})
            for field, kind, values in section
        ]
        for section in sections
    ]
