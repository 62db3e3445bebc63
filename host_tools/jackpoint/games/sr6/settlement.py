"""Writes an SR6 run on the campaign: damage, wounds, registered sprites, backdoors and alarms."""

import random
from collections.abc import Iterator, Sequence
from typing import Any

from jackpoint.games.campaign_rules import Alarm, Json, Phrase, Scar, SettlementRules
from jackpoint.games.kit import settlement as kit
from jackpoint.games.kit.settlement import Track
from jackpoint.games.sr6.sheets import Decker, Host
from jackpoint.games.sr6.vocabulary import SPRITES
from jackpoint_deck.store.scenario import ScenarioFile
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.words import news, resonance

_TRACKS = (
    Track(news.KEPT_DAMAGE, "matrix_damage", began="damage"),
    Track(news.KEPT_BRICKED, "matrix_damage", began="damage"),
    Track(news.KEPT_STUN, "stun", began="stun", unsaid=0),
    Track(news.KEPT_PHYSICAL, "physical", began="physical", unsaid=0),
)
_TYPES = {word: keyword for keyword, word in SPRITES.items()}


def _sprite(breed: int, level: int, tasks: int) -> Json:
    return {"type": _TYPES[breed], "level": level, "tasks": tasks}


def _sprites(sheet: Json) -> list[Json]:
    return [each.model_dump() for each in Decker.model_validate(sheet).sprites]


class Settlement(SettlementRules):
    """A host's *tally* is the minutes that its backdoor has left."""

    tracks = _TRACKS

    def __init__(self) -> None:
        self._counters = kit.Settlement(Decker, _TRACKS)

    def mark(self, sheet: Json, kept: Sequence[Phrase], played: ScenarioFile) -> Json:
        """Sprites that the GM has changed since the run was sent stay as they are."""
        things = [values for _, _, values in played.section(0) if values.get("options", 0) & marks.OWN]
        before = [_sprite(each["to"], each["rating"], each.get("size", 0)) for each in things]
        after = [_sprite(each[1][0], *each[2:]) for each in kept if each[0] == resonance.KEPT_SPRITE]
        changed = before != after and _sprites(sheet) == before
        if changed:
            sheet["sprites"] = after
        return {"boxes": self._counters.mark(sheet, kept, played), "sprites": [before, after] * changed}

    def unmark(self, sheet: Json, marked: Any) -> None:
        self._counters.unmark(sheet, marked["boxes"])
        if marked["sprites"] and _sprites(sheet) == marked["sprites"][1]:
            sheet["sprites"] = marked["sprites"][0]

    def scars(self, kept: Sequence[Phrase]) -> Iterator[Scar]:
        for word, *said in kept:
            if word == news.KEPT_ALARM:
                yield Scar(said[0], "", "alarmed", True)
            elif word == news.KEPT_BACKDOOR:
                yield Scar(said[0], "", "backdoor_dice", said[1])

    def alarms(self, kept: Sequence[Phrase]) -> Iterator[Alarm]:
        for word, *said in kept:
            if word in (news.KEPT_BACKDOOR, news.BACKDOOR_CLOSES):
                yield Alarm(said[0], said[2] if word == news.KEPT_BACKDOOR else 0, False)

    def tally(self, system: Host, last: Alarm | None, minutes: int, chance: random.Random) -> int:
        return max(0, last.tally - minutes) if last else 0
