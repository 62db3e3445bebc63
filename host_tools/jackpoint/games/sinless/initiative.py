"""Puts the hostile entities into a firefight's order: by Initiative, or else after the decker."""

from jackpoint.games.initiative import Actor, InitiativeRules, named
from jackpoint_rules.sinless import marks, menus
from jackpoint_rules.sinless.state import Run, Thing
from jackpoint_rules.sinless.words import full, sheet


def _is_seen_to_be_hostile(run: Run, entity: Thing) -> bool:
    return bool(
        entity.marks & marks.KNOWN and menus.beside(run, entity) and menus.seems(entity) == entity.kind
    )


class SinlessInitiative(InitiativeRules):
    def decker(self, run: Run) -> Actor:
        if not run.full:
            return Actor(named(run.decker.name))
        score = run.decker.initiative or None
        return Actor(named(run.decker.name), score=score, score_is_known=True, dial=(full.INITIATIVE, 0))

    def foes(self, run: Run) -> list[Actor]:
        return [
            Actor(
                named(thing.name),
                known_as=named(thing.name) if _is_seen_to_be_hostile(run, thing) else None,
                id=thing.id,
                score=thing.initiative if run.full else None,
                dial=(full.INITIATIVE, thing.id) if run.full else None,
            )
            for thing in run.things
            if thing.kind in sheet.ENTITIES
            and thing.marks & (marks.RUNNING | marks.GONE | marks.SUPPRESSED) == marks.RUNNING
            and thing.system == run.decker.system
        ]


RULES = SinlessInitiative()
