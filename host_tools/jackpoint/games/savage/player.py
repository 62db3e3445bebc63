"""Plays a Savage Worlds hacker for a forecast."""

from collections.abc import Sequence

from jackpoint.games.kit import player as kit
from jackpoint.games.kit.player import Phrase
from jackpoint_rules.kit.words import GO_TO
from jackpoint_rules.savage import marks
from jackpoint_rules.savage.words import sheet as say

_SYNONYMS = {GO_TO: [say.CONNECT]}


class Player(kit.Player):
    synonyms = _SYNONYMS
    habits = ("Spends a Benny when Shaken, and otherwise works on under fire.",)

    def risks(self) -> dict[str, bool]:
        return {
            "wounded": say.TOOK_WOUNDS in self.heard,
            "incapacitated": bool(self.run.decker.marks & marks.OUT),
        }

    def steps(self, hint: Phrase | None) -> Sequence[Phrase]:
        shaken = self.run.decker.marks & marks.SHAKEN
        return [*([(say.UNSHAKE,)] if shaken else []), *super().steps(hint)]
