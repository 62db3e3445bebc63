"""Plays a Sinless decker for a forecast."""

from collections.abc import Sequence
from typing import Any

from jackpoint.games.kit import player as kit
from jackpoint.games.kit.player import Phrase
from jackpoint_rules.kit.words import GO_TO, SETS
from jackpoint_rules.menu import Menu
from jackpoint_rules.sinless.words import sheet as say
from jackpoint_rules.story import marks as story
from jackpoint_rules.story.places import FACT

_SYNONYMS = {GO_TO: [say.CONNECT], say.GET_A_KEY: [say.STEAL_KEY]}


class Player(kit.Player):
    synonyms = _SYNONYMS
    habits = ("Steals the first key that it can, and offers the latest. Fights nothing.",)

    def risks(self) -> dict[str, bool]:
        return {"trace": say.TRACED in self.heard, "dump": say.DUMPED in self.heard}

    def steps(self, hint: Phrase | None) -> Sequence[Phrase]:
        """Keys are to be had only in another host, so it goes to look for one."""
        onwards = [
            (SETS, link.name, (GO_TO,)) for link in self.run.marked(say.CONNECTION) if not link.accounts
        ]
        return [hint, *onwards] if hint and hint[0] == say.GET_A_KEY else super().steps(hint)

    def pick(self, form: Menu) -> Sequence[Any]:
        return form.rows[-1] if form.rows[0][1][0] == say.KEY_OF else super().pick(form)

    def answer(self, question: Phrase, answers: Any, default: int) -> int:
        erasing = question[0] == say.WRITE_WHAT and self.goal[FACT] == story.ERASED
        return len(answers) - 1 if erasing else default
