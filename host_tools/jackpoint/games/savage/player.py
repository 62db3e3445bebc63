"""Plays a Savage Worlds hacker for a forecast."""

from collections.abc import Sequence
from typing import Any

from jackpoint.games.kit import player as kit
from jackpoint.games.kit.menu_search import Path
from jackpoint.games.kit.player import Phrase
from jackpoint_rules.contract import DO, KIND, PATH
from jackpoint_rules.kit import next_step
from jackpoint_rules.kit.words import GO_TO, SETS
from jackpoint_rules.savage import marks
from jackpoint_rules.savage.words import full
from jackpoint_rules.savage.words import sheet as say

_SYNONYMS = {GO_TO: [say.CONNECT]}


class Player(kit.Player):
    synonyms = _SYNONYMS
    habits = ("Spends a Benny when Shaken, to Soak, and on a miss in a Dramatic Task. Works on under fire.",)

    def risks(self) -> dict[str, bool]:
        return {
            "wounded": say.TOOK_WOUNDS in self.heard,
            "incapacitated": bool(self.run.decker.marks & marks.OUT),
        }

    def answer(self, question: Phrase, answers: Any, default: int) -> int:
        at_work = question[0] == say.SPEND_BENNY and question[1][0] == say.WORK
        return 1 if at_work or question[0] == full.WOULD_WOUND else default

    def straight(self, step: Phrase) -> Path | None:
        row = next_step.row(self.run, step) if step[0] == SETS else None
        return tuple(row[PATH]) if row and row[KIND] == DO else None

    def steps(self, hint: Phrase | None) -> Sequence[Phrase]:
        shaken = self.run.decker.marks & marks.SHAKEN
        return [*([(say.UNSHAKE,)] if shaken else []), *super().steps(hint)]
