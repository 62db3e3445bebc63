"""Searches the Matrix for information."""

from math import ceil
from typing import Annotated, NamedTuple

from pydantic import Field

from jackpoint.base.errors import Problem
from jackpoint.games.sr3.sheets.programs import RatingOrZero
from jackpoint.games.sr3.workshop import library
from jackpoint.games.sr3.workshop.bench import Stage
from jackpoint.games.sr3.workshop.forms import Among, Owned, Text
from jackpoint.games.sr3.workshop.labour import WORKDAY
from jackpoint.games.sr3.workshop.shop import Order, Shop
from jackpoint.games.sr3.workshop.working import Modifiers, Skill


class Depth(NamedTuple):
    target: int
    dice: int
    plus: int
    unit: str
    hourly: int


_DEPTHS = {
    "simple": Depth(4, 1, 0, "hours", 0),
    "standard": Depth(5, 2, 0, "hours", 10),
    "detailed": Depth(8, 1, 2, "days", 25),
}
_FINDINGS = (
    "nothing",
    "only a lead",
    "the basic facts",
    "more detail",
    "the full story",
    "all of it, and more",
)
_HELP = {"Dumb Frame": -1, "Smart Frame": -2, "Agent": -3}


class Search(Order):
    """Search the Matrix for information. The deck, programs and skills give their modifiers by themselves."""

    command = "search"
    argument = "topic"

    topic: Text
    depth: Annotated[str, Among(lambda: _DEPTHS)] = "standard"
    knowledge: RatingOrZero = Field(0, description="A Knowledge skill that fits the topic.")
    database: int | None = Field(None, ge=-9, le=9, description="Search one database, with this modifier.")
    grids: int = Field(1, ge=1, le=20, description="How many a general search covers.")
    contact: bool = Field(False, description="A data haven contact helps.")
    low_profile: bool = False
    helper: Annotated[Text | None, Owned("frames")] = Field(None, description="A frame or agent.")
    hurry: RatingOrZero = Field(0, description="Successes to spend on speed, not on findings.")

    def _modifiers(self, shop: Shop, others: int) -> Modifiers:
        sheet = shop.sheet
        modifiers = [
            (self.depth, _DEPTHS[self.depth].target),
            ("knowledge", -min(2, self.knowledge // 3)),
            ("low profile", 2 * self.low_profile),
            ("other searches", others),
            ("tortoise", 2 * (sheet.interface == "tortoise")),
            ("cold ASIST", sheet.deck.asist == "cold"),
            ("Initiative", -(sheet.initiative[1] >= 4)),
        ]
        if self.database is not None:
            browse = any(program.name == "Browse" and program.rating >= 6 for program in sheet.programs)
            modifiers += [("database", self.database), ("Browse", -browse)]
        else:
            etiquette = shop.bench.skills.get("etiquette", 0) >= 5
            modifiers += [
                ("contact", -2 * self.contact),
                ("Etiquette", -etiquette),
                ("grids", self.grids - 1),
            ]
        if self.helper:
            frame = library.find(shop, self.helper)
            if frame.name not in _HELP:
                raise Problem(f"{frame.title} is not a frame or an agent")
            browses = any(each.name == "Browse" and each.rating >= 6 for each in frame.carried)
            strong = frame.name != "Dumb Frame" and frame.rating >= 6
            modifiers += [(frame.title, _HELP[frame.name]), ("its Browse", -browses), ("its core", -strong)]
        return modifiers

    def carry_out(self, shop: Shop) -> str:
        sheet, working, depth = shop.sheet, shop.working, _DEPTHS[self.depth]
        others = sum(project.pace == "search" for project in shop.bench.projects.values())
        most = ceil(sheet.intelligence / 2)
        working.require(others < most, "Searches", f"Intelligence {sheet.intelligence} runs {most} at once")
        successes = working.test("Search", Skill(sheet.computer), self._modifiers(shop, others))
        hurried = min(self.hurry, max(0, successes - 1))
        quick = sheet.otaku or sheet.deck.response_increase > 1
        slowness = 3 if sheet.interface == "tortoise" else 1 if quick else 2
        rolled = working.roll(depth.dice) + depth.plus
        time = ceil(rolled * slowness / (1 + hurried))
        sums = f"{depth.dice}D6{f' + {depth.plus}' * bool(depth.plus)} gave {rolled}"
        sums += f", x {slowness} for a slow deck" * (slowness > 1) + f", / {1 + hurried}" * bool(hurried)
        working.show("Time", f"{time} {depth.unit}", sums)
        paid, passing = (time * WORKDAY, time * 24) if depth.unit == "days" else (time, time)
        found = _FINDINGS[min(5, successes - hurried)]
        working.show("Finds", found)
        shop.pay(paid * depth.hourly, f"Search for {self.topic}: {paid} hours at {depth.hourly}")
        news = f"The search for {self.topic} found {found}."
        shop.start(f"Search for {self.topic}", [Stage(name="Search", hours=passing, news=news)], "search")
        return f"Search for {self.topic}"
