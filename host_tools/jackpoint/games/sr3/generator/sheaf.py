"""Rolls trigger steps, the IC on them, and its options."""

import random
from dataclasses import dataclass, field
from typing import Any

from jackpoint.games.sr3.generator import tables
from jackpoint.games.sr3.generator.tables import Table

Sheet = dict[str, Any]

_RIVAL_OPTIONS = ({"shield", "shift"}, {"expert offense", "expert defense"})


@dataclass
class Step:
    tally: int
    alert: str | None
    table: Table[Table[str]] | None
    """What its IC is rolled on, if it has any."""
    bonus: int = 0
    plain: Sheet | None = None
    """Its IC before the options, which may add a trap or a companion."""
    ic: list[Sheet] = field(default_factory=list)


class Roller:
    def __init__(self, chance: random.Random, security: int) -> None:
        self.chance = chance
        self.security = security

    def rating(self) -> int:
        return tables.RATING.at(self.security)(self.chance)

    def steps(self, code: str) -> list[Step]:
        steps: list[Step] = []
        alerts, tally, passed = list(tables.UNTIL), 0, 0
        while alerts:
            tally += tables.STEP_GAPS[code](self.chance)
            roll = tables.D6(self.chance) + passed
            if roll < tables.NEXT_ALERT_FROM:
                step = Step(tally, None, tables.UNTIL[alerts[0]], passed)
                self.fill(step, roll)
                passed += 1
            else:
                step, passed = Step(tally, alerts.pop(0), None), 0
                if alerts and code in ("orange", "red"):
                    step.table = tables.UNTIL[alerts[0]]
                    self.fill(step)
            steps.append(step)
        return steps

    def fill(self, step: Step, roll: int = tables.NEXT_ALERT_FROM) -> None:
        """Without a `roll`, it rolls until the result is IC."""
        assert step.table
        while roll >= tables.NEXT_ALERT_FROM:
            roll = tables.D6(self.chance) + step.bonus
        kind = step.table.at(roll)(self.chance)
        step.plain = self._construct(step.table) if kind == "construct" else self._ic(kind)
        self.give_options(step)

    def give_options(self, step: Step) -> None:
        if not (step.plain and step.table):
            return
        ic = dict(step.plain)
        options = {
            name: tables.D3(self.chance) if "expert" in name else 1 for name in self._options(ic["type"])
        }
        if options.pop("trap", 0) and "trap" not in ic:
            ic["trap"] = [self._trap()]
        step.ic = [ic | {"options": options}]
        if "party cluster" in options:
            step.ic.append(self._single(step.table) | {"options": {"party cluster": 1}})
            self._trim(step.ic, 2 * self.security)

    def _options(self, kind: str) -> list[str]:
        table = tables.REACTIVE_OPTION if kind in tables.REACTIVE else tables.PROACTIVE_OPTION
        barred = ("twice", "party cluster", "trap") if kind == "construct" else ()
        found = [self._other_than(table, *barred)]
        if found == ["twice"]:
            found = [self._other_than(table, "twice") for _ in range(2)]
        return [name for name in (found[:1] if set(found) in _RIVAL_OPTIONS else found) if name]

    def _other_than(self, table: Table[str], *barred: str) -> str:
        while (result := table(self.chance)) in barred:
            pass
        return result

    def _ic(self, kind: str) -> Sheet:
        kind, trapped, _ = kind.partition("+")
        ic: Sheet = {"type": kind, "rating": self.rating()}
        if kind in ("crippler", "ripper"):
            ic["attribute"] = tables.ATTRIBUTE(self.chance)
        elif kind == "psychotropic":
            ic["effect"] = tables.EFFECT(self.chance)
        return ic | {"trap": [self._trap()]} if trapped else ic

    def _trap(self) -> Sheet:
        kind = tables.TRAP(self.chance)
        table = {"bomb": tables.BOMB, "black": tables.BLACK}.get(kind)
        return self._ic(self._other_than(table, "construct") if table else kind)

    def _single(self, table: Table[Table[str]]) -> Sheet:
        return self._ic(self._other_than(table(self.chance), "construct").partition("+")[0])

    def _construct(self, table: Table[Table[str]]) -> Sheet:
        core = min(self.rating(), self.security)
        payload: list[Sheet] = []
        while len(payload) < 2 or sum(ic["rating"] for ic in payload) < 2 * core:
            payload.append(self._single(table))
        self._trim(payload, 2 * core)
        return {"type": "construct", "rating": core, "payload": payload}

    def _trim(self, group: list[Sheet], most: int) -> None:
        for ic in self.chance.sample(group, len(group)):
            excess = max(0, sum(each["rating"] for each in group) - most)
            ic["rating"] = max(1, ic["rating"] - excess)
