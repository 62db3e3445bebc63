"""Says how the first revision of the Savage Worlds rules told what is now kept from the player."""

from typing import Any

from jackpoint.games.history_rules import HistoryRules
from jackpoint_rules.contract import CUE, KEEP, SECRET, SEEN
from jackpoint_rules.savage.words import sheet

_ANSWERS = 2  # of a question on the agenda
_ANNOUNCED = {
    (SECRET, sheet.IS_OUT): SEEN | CUE,
    (SECRET, sheet.LOST): SEEN | CUE,
    (SECRET | KEEP, sheet.IS_BRICKED): SEEN | KEEP,
}


class Rules(HistoryRules):
    def fall_back(self, state: Any, revision: int = 1) -> None:
        """An older deck's dial for a real die starts at 0."""
        del state.rules
        for step in state.agenda:
            if not isinstance(step[0], str) and isinstance(step[_ANSWERS], int):
                step[_ANSWERS] = abs(step[_ANSWERS])

    def as_released(self, events: list[list[Any]]) -> list[list[Any]]:
        return [[_ANNOUNCED.get((flags, phrase[0]), flags), phrase, *roll] for flags, phrase, *roll in events]


RULES = Rules()
