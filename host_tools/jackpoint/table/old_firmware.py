"""Serves a deck whose firmware is older than stories, and so reads only compiled scenarios of format 1.

Which firmware a deck has is known only once it is linked, so a story is left out as the scenario is sent.
"""

import contextlib
from collections import Counter
from collections.abc import Mapping, Set
from typing import Any

from jackpoint.base.errors import Problem
from jackpoint.campaign.store import Campaign
from jackpoint.games import compiled_file, compiled_story, scenario
from jackpoint.games.scenario import Compiled
from jackpoint_rules.state import freeze
from jackpoint_rules.story import marks
from jackpoint_rules.story.places import DETAILS, KIND, NAME, NOTE, SETTINGS, TEXT

_KNOWS_STORIES = 3  # the first revision of the rules that does
_UPDATE = "update it between runs with `jackpoint flash`"
_BRIEFING, _NOTES = "the briefing", "your notes"
_TEXTS = {
    marks.THE_PLOT: _BRIEFING,
    marks.PLACE: "descriptions",
    marks.FOE: "descriptions",
    marks.FILE: "what files say",
    marks.DEVICE: "devices' feeds",
    marks.TRIGGER: "messages",
}


def is_old(about: Mapping[str, Any]) -> bool:
    """`about` is what a deck has said of itself."""
    return isinstance(about.get("rules"), int) and about["rules"] < _KNOWS_STORIES


def lacks_rules(about: Mapping[str, Any], compiled: Compiled) -> str:
    """Why this deck must not be given the scenario or a run of it, or nothing if it may."""
    if compiled.format <= about.get("format", compiled_file.WITH_A_STORY):
        return ""
    name = compiled.text().argument(compiled.file().name)
    return (
        f"{name} plays its game's full rules, which this deck's firmware lacks, so it keeps what it has."
        f" Choose another deck, or {_UPDATE}."
    )


def _told_anyway(compiled: Compiled) -> set[int]:
    """The entries of things that keep their own short text or effect, as the kit's did in format 1."""
    things = (values for field, _, values in compiled.file().section(0) if field == "things")
    return {each.get("story_entry", 0) for each in things if each.get("topic") or each.get("effect")}


def parts(compiled: Compiled, besides: Set[int] = frozenset()) -> list[str]:
    """What its story has, in words. Of the entries `besides`, only the notes count."""
    found = Counter(dict.fromkeys([_BRIEFING, "goals", "triggers", *_TEXTS.values()], 0))
    for number, entry in enumerate(compiled_story.entries(compiled.data[compiled.file().story :]), 1):
        found[_NOTES] += bool(entry[NOTE])
        if number in besides:
            continue
        kind, details = entry[KIND], entry[DETAILS]
        found[_TEXTS.get(kind, "")] += bool(entry[TEXT])
        found["goals"] += kind == marks.GOAL
        found["the debrief"] += kind == marks.THE_PLOT and any(details)
        found["triggers"] += kind == marks.TRIGGER and not entry[NAME]  # a sheaf's step has a name
        found["devices' settings"] += kind == marks.DEVICE and bool(details[SETTINGS])
        found["answers to defenders"] += kind == marks.FOE and bool(details)
    return [part for part, count in found.items() if count]


def would_lose_play(compiled: Compiled) -> bool:
    """A briefing and notes are on the console too, so a run that has no more can go on without them."""
    return bool(set(parts(compiled)) - {_BRIEFING, _NOTES})


def refusal(deck: str) -> str:
    return (
        f"It has a story, which the older firmware of {deck} cannot play. Choose another deck, or {_UPDATE}."
    )


def stripped(compiled: Compiled) -> Compiled:
    return Compiled(compiled_file.without_story(compiled.file()), compiled.spellings)


def strip_state(state: Any) -> None:
    del state.storyline
    for _, _, values in freeze(state):
        values.pop("story_entry", None)


def without_story(campaign: Campaign, compiled: Compiled) -> Compiled:
    """The version that the GM sent, even if the scenario has changed or gone while the deck was away."""
    sent = campaign.scenarios.sent(compiled.file().digest())
    if sent and not sent.outdated:
        return campaign.scenarios.compile(sent.name, story=False)
    return campaign.scenarios.keep(stripped(compiled))


class Untold:
    """Tells the GM what a deck will not show of the scenario that it has been sent."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._digest, self._name, self._parts = "", "", ""

    def warning(self, about: Mapping[str, Any], digest: str) -> str:
        if digest != self._digest:
            self._digest, self._parts = digest, ""
            with contextlib.suppress(Problem):
                self._look_up(digest)
        if not self._parts:
            return ""
        lacks = f"This deck has {self._name} without its story, and will not show {self._parts}."
        if is_old(about):
            return f"{lacks} Tell those yourself, or {_UPDATE}, and send the scenario again."
        return f"{lacks} Its firmware can now, so send the scenario again."

    def _look_up(self, digest: str) -> None:
        scenarios = self.campaign.scenarios
        held = scenarios.compiled(digest)
        if held and not held.has_story:
            sent = scenarios.sent(digest)
            self._name = sent.name if sent else held.text().argument(held.file().name)
            played = scenarios.get(self._name)
            whole = scenario.compile_for_deck(played)
            found = parts(whole, set() if played.has_new_defaults else _told_anyway(whole))
            self._parts = " or ".join(filter(None, [", ".join(found[:-1]), *found[-1:]]))
