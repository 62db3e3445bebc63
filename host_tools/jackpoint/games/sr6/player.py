"""Plays an SR6 decker for a forecast, under either set of rules."""

from collections.abc import Sequence
from typing import Any

from jackpoint.games.kit import player as kit
from jackpoint.games.kit.menu_search import Path
from jackpoint_rules.contract import DO, KIND, OPEN, PATH
from jackpoint_rules.kit.words import GO_TO
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import persona
from jackpoint_rules.sr6.player import home
from jackpoint_rules.sr6.words import labels, news, verbs
from jackpoint_rules.sr6.words import sheet as say

_SYNONYMS = {
    GO_TO: [verbs.MOVE, say.MOVE],
    say.LOOK_UP: [verbs.SEARCH, say.SEARCH],
    say.LOOK_AGAIN: [verbs.SCAN, say.SCAN],
    say.WAIT: [verbs.END_TURN, say.WAIT],
}
_FIRST_BOOST = 1


class Player(kit.Player):
    synonyms = _SYNONYMS
    habits = (
        "Spends Edge whenever the deck offers it after a roll, on the cheapest boost.",
        "Works on when spotted, and then goes for no bonus.",
    )
    idle = (say.WAIT,)

    def risks(self) -> dict[str, bool]:
        found = {"spotted": say.WAS_SPOTTED in self.heard}
        if self.run.full:
            found["traced"] = news.KEPT_TRACED in self.heard
            found["dumped"] = bool(self.heard & {news.DECK_BRICKED, news.KNOCKED_OUT, news.DYING})
        return found

    def straight(self, step: kit.Phrase) -> Path | None:
        """A roll is made in the usual way."""
        row = home.hinted_row(self.run, step) if self.run.full else None
        if row and row[KIND] == OPEN and len(row[PATH]) > 2:
            return (*row[PATH], 0)
        return tuple(row[PATH]) if row and row[KIND] == DO else None

    def harm(self) -> float:
        decker = self.run.decker
        is_hurt = self.run.full and (decker.stun or decker.physical or decker.damage)
        filled, boxes, _ = persona.worst_track(self.run) if is_hurt else (0, 1, 0)
        return filled / boxes

    def tally(self) -> int:
        return min(marks.CONVERGENCE, int(self.run.decker.overwatch))

    def turns(self) -> int:
        return int(self.run.seconds // 60)

    def answer(self, question: Sequence[Any], answers: Any, default: int) -> int:
        return _FIRST_BOOST if question[0] == labels.SHORT_BY else default

    def is_safe(self) -> bool:
        return not (persona.watchers(self.run) if self.run.full else self.run.decker.watched_until)
