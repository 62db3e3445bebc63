"""Plays an SR6 decker for a forecast."""

from jackpoint.games.kit import player as kit
from jackpoint_rules.kit.words import GO_TO
from jackpoint_rules.sr6.words import sheet as say

_SYNONYMS = {GO_TO: [say.MOVE], say.LOOK_UP: [say.SEARCH], say.LOOK_AGAIN: [say.SCAN]}


class Player(kit.Player):
    synonyms = _SYNONYMS
    habits = ("Works on when spotted, and then goes for no bonus.",)
    idle = (say.WAIT,)

    def risks(self) -> dict[str, bool]:
        return {"spotted": say.WAS_SPOTTED in self.heard}

    def turns(self) -> int:
        return int(self.run.seconds // 60)

    def is_safe(self) -> bool:
        return not self.run.decker.watched_until
