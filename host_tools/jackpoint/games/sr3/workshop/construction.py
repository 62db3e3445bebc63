"""Rolls the Design, Cook and Installation Tests that make a component. `programming` writes its software."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from jackpoint.games.sr3.workshop.components import Recipe
from jackpoint.games.sr3.workshop.labour import WORKDAY, duration
from jackpoint.games.sr3.workshop.working import Modifiers, Skill, Working

TOOLS = ("none", "kit", "shop", "facility")
_TOOL_BONUS = {("kit", "shop"): -1, ("kit", "facility"): -3, ("shop", "facility"): -1}


class Attempt(NamedTuple):
    hours: int
    succeeded: bool


class Designed(NamedTuple):
    """The hours that the design took, and what it adds to the targets of the tests that follow."""

    hours: int = 0
    cook: int = 0
    install: int = 0


@dataclass(frozen=True)
class Builder:
    working: Working
    skill: Callable[[str], Skill]
    tools: str
    encoder: int | None

    def design(self, recipe: Recipe, mpcp: int, spend_on: str, upgrade: bool) -> Designed:
        """Successes buy either speed or lower targets, which the cook and the installation may share."""
        if recipe.design is None:
            return Designed()
        modifiers = [("half MPCP", mpcp // 2), ("component", recipe.design)]
        successes = self.working.test("Design", self.skill("deck_design"), modifiers)
        hours = ceil(2 * mpcp / max(1, successes)) if spend_on == "speed" else 2 * mpcp
        self.working.show("Designing", duration(hours), f"base time 2 x MPCP {mpcp} hours")
        if not successes:
            return Designed(hours, 2, 2)
        bonus = successes // (4 if upgrade else 2)
        cook = {"cook": bonus, "both": bonus // 2}.get(spend_on, 0)
        return Designed(hours, -cook, (cook - bonus) * (spend_on != "speed"))

    def cook(self, modifiers: Modifiers, days: int) -> Attempt:
        self.working.require(self.encoder is not None, "Cook Test", "it needs an optical chip encoder")
        skill = self.skill("build_repair")
        skill = skill._replace(dice=skill.dice + min(self.encoder or 0, skill.dice))
        return self._timed("Cooking", days * WORKDAY, self.working.test("Cook", skill, modifiers))

    def install(
        self, recipe: Recipe, hours: int, modifiers: Modifiers, label: str = "Installation"
    ) -> Attempt:
        self.need(recipe.tools)
        modifiers = [*modifiers, (self.tools, _TOOL_BONUS.get((recipe.tools, self.tools), 0))]
        successes = self.working.test(
            label, self.skill("build_repair"), [("base", recipe.target), *modifiers]
        )
        if successes and recipe.second_test:
            name, target = recipe.second_test
            if not self.working.test(name.capitalize(), self.skill(name), [("base", target), *modifiers]):
                successes = 0
        return self._timed("At the bench", hours, successes)

    def need(self, tools: str) -> None:
        equipped = TOOLS.index(self.tools) >= TOOLS.index(tools)
        self.working.require(equipped, "Tools", f"this needs a microtronics {tools}")

    def _timed(self, label: str, base: int, successes: int) -> Attempt:
        hours = self.working.period(base, successes)
        label = label if successes else "Found to be flawed after"
        self.working.show(label, duration(hours), f"base time {duration(base)}")
        return Attempt(hours, bool(successes))
