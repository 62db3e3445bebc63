"""Puts the hacker and the hostile programs into a firefight's order, by the cards that the deck holds."""

from jackpoint.base.catalogue import Catalogue
from jackpoint.games.initiative import Actor, InitiativeRules, named
from jackpoint_rules.savage import faces, marks, menus
from jackpoint_rules.savage.state import Run, Thing
from jackpoint_rules.savage.words import sheet


def _card(run: Run, thing: Thing) -> str:
    if thing.marks & marks.HOLDING:
        return "on Hold"
    return Catalogue("savage").render(faces.card_name(thing.card)) if run.full and thing.card else ""


class SavageInitiative(InitiativeRules):
    def decker(self, run: Run) -> Actor:
        decker = run.decker
        return Actor(
            named(decker.name),
            score=decker.initiative,
            score_is_known=True,
            dial=(sheet.INITIATIVE, 0),
            remark=_card(run, decker),
        )

    def foes(self, run: Run) -> list[Actor]:
        return [
            Actor(
                named(thing.name),
                known_as=named(thing.name) if menus.in_sight(run, thing) else None,
                id=thing.id,
                score=thing.initiative,
                dial=(sheet.INITIATIVE, thing.id),
                score_is_known=run.full,
                remark=_card(run, thing),
            )
            for thing in run.things
            if thing.marks & (marks.HOSTILE | marks.CAPTURED | marks.OUT) == marks.HOSTILE
            and menus.beside(run, thing)
        ]


RULES = SavageInitiative()
