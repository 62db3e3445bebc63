"""Plays a Sinless decker for a forecast."""

from collections.abc import Sequence
from typing import Any

from jackpoint.games.kit import player as kit
from jackpoint.games.kit.menu_search import Path
from jackpoint.games.kit.player import Phrase
from jackpoint_rules.contract import DEFAULT, KIND, LABEL, OPEN, PATH
from jackpoint_rules.kit import next_step, rows
from jackpoint_rules.kit.words import GO_TO, SETS
from jackpoint_rules.menu import Menu
from jackpoint_rules.sinless import rounds
from jackpoint_rules.sinless.words import full, programs
from jackpoint_rules.sinless.words import sheet as say
from jackpoint_rules.story import marks as story
from jackpoint_rules.story.places import FACT

_SYNONYMS = {GO_TO: [say.CONNECT], say.GET_A_KEY: [say.STEAL_KEY], programs.FREE_A_SLOT: [programs.STOP]}
_DUMPS = (say.DUMPED, full.PASSES_OUT, full.DECK_CRASHES)


class Player(kit.Player):
    synonyms = _SYNONYMS
    habits = (
        "Steals the first key that it can, and offers the latest.",
        "Under the full rules, fights back once it is hurt, and adds Kismet whenever that is offered.",
    )

    def risks(self) -> dict[str, bool]:
        return {"trace": say.TRACED in self.heard, "dump": not self.heard.isdisjoint(_DUMPS)}

    def tally(self) -> int:
        return int(self.run.decker.alert_total)

    def steps(self, hint: Phrase | None) -> Sequence[Phrase]:
        """Keys are to be had only in another host, so it goes to look for one."""
        onwards = [
            (SETS, link.name, (GO_TO,)) for link in self.run.marked(say.CONNECTION) if not link.accounts
        ]
        foes = rounds.fighters(self.run) if self.run.full and self.harm() else []
        fights = [(SETS, foe.name, (say.ATTACK,)) for foe in foes if foe.letter]
        return [*fights, *([hint, *onwards] if hint and hint[0] == say.GET_A_KEY else super().steps(hint))]

    def straight(self, step: Phrase) -> Path | None:
        row = next_step.row(self.run, step) if step[0] == SETS else None
        dial = row and row[KIND] == OPEN and rows.menu(self.run, row[PATH]).dial
        return (*row[PATH], dial[DEFAULT]) if row and dial else None

    def pick(self, form: Menu) -> Sequence[Any]:
        keys = [row for row in form.rows if row[LABEL][0] == say.KEY_OF]
        return max(keys, key=lambda row: row[PATH][-1]) if keys else super().pick(form)

    def answer(self, question: Phrase, answers: Any, default: int) -> int:
        if question[0] in (full.ADD_KISMET, full.TRY_KISMET):
            return int(answers)
        erasing = question[0] == say.WRITE_WHAT and self.goal[FACT] == story.ERASED
        return len(answers) - 1 if erasing else default
