"""Defines utilities, their options and sizes, and the frames that carry them."""

import math
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.base.model import Listed, Mistake, Model, Name, empty, one_of
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.sheets.satlink import Constellation
from jackpoint_rules.sr3.words import sheet, utilities

Rating = Annotated[int, Field(ge=1, le=24)]
RatingOrZero = Annotated[int, Field(ge=0, le=24)]
Megapulses = Annotated[int, Field(ge=1, le=100_000)]

# What an option of a utility or of IC adds to the design rating: once, or for each of its levels.
_ONCE = {"adaptive": 2, "chaser": 1, "limit": -1, "penetration": 1, "selective": 1, "squeeze": 1}
_ONCE |= {"targeting": 2, "armor": 2, "cascading": 3, "party cluster": 3, "shield": 2, "shift": 2}
_ONCE |= {"expert offense": 1, "expert defense": 1}
_EACH = {"area": 1, "crashguard": 1, "dinab": 0.5, "noise": -1, "sneak": 2, "stealth": 1, "trap": 1}
# Percentages of the actual size and of the design size.
_SCALES = {"one-shot": (25, 150), "optimization": (50, 200), "sensitive": (50, 50)}
CORE_MULTIPLIERS = {"dumb": 3, "smart": 6, "agent": 10}


def sizes(rating: int, multiplier: int, options: Mapping[str, int]) -> tuple[int, int]:
    """The actual size and the design size. Options change the rating first, and then the percentages."""
    added = {name: _ONCE.get(name, 0) + math.ceil(_EACH.get(name, 0) * n) for name, n in options.items()}
    design_rating = rating + sum(added.values())
    actual: int | Fraction = max(1, design_rating - added.get("squeeze", 0)) ** 2 * multiplier
    design: int | Fraction = max(1, design_rating) ** 2 * multiplier
    for name in options.keys() & _SCALES.keys():
        actual, design = Fraction(actual * _SCALES[name][0], 100), Fraction(design * _SCALES[name][1], 100)
    return math.ceil(actual), math.ceil(design)


def options_of(known: Callable[[], Mapping[str, int]]) -> BeforeValidator:
    """Reads a table of levels, or a list such as ["shield", "expert offense 2"]."""

    def split(option: Any) -> tuple[str, int]:
        rated = re.fullmatch(r"(.*?)[\s-]*(\d{1,3})", str(option).strip()[:80])
        return (rated[1], int(rated[2])) if rated else (str(option), 1)

    def check(options: Any) -> Any:
        if isinstance(options, list):
            options = dict(map(split, options))
        if not isinstance(options, dict):
            return options
        spellings = {name: name for name in known()}
        try:
            return {
                names.look_up(str(name), spellings, "option"): 1 if level is True else level
                for name, level in options.items()
                if level is not False
            }
        except Problem as problem:
            raise ValueError(str(problem)) from problem

    return Listed(check, known=known)


def refuse_together(options: Mapping[str, int], first: str, second: str) -> None:
    if first in options and second in options:
        raise Mistake(f"{first} and {second} cannot go together; keep one", "options")


class Program(Model):
    name: Annotated[str, one_of(vocabulary.programs, "program")]
    rating: Rating
    loaded: bool = True
    """It starts in active memory."""
    damage: Annotated[str, one_of(lambda: vocabulary.DAMAGE, "damage level")] | None = None
    """Of an Attack utility."""
    constellation: Constellation | None = None
    """The one that a Black Box opens."""
    obsolete: bool = False
    options: Annotated[dict[str, Rating], options_of(vocabulary.utility_options)] = empty(dict)
    target: Annotated[str, one_of(lambda: {"ic": 0, "personas": 0}, "target")] = "ic"
    """All that it works on, if it has the limit option."""
    make: Name | None = None
    """The systems that it works on, if it has the sensitive option."""
    size: Megapulses | None = None
    """In place of the size that the rules give."""
    response: Annotated[str, one_of(vocabulary.responses, "response")] | None = None
    """What Guardian does to a stranger, besides keeping them out."""

    @model_validator(mode="after")
    def _has_what_its_kind_needs(self) -> Self:
        for word, key in ((sheet.ATTACK, "damage"), (sheet.BLACK_BOX, "constellation")):
            if (self.word == word) != bool(getattr(self, key)):
                raise Mistake(f"{self.name} {'needs a' if self.word == word else 'takes no'} {key}", key)
        if self.response and self.word != utilities.GUARDIAN:
            raise Mistake(f"{self.name} takes no response; only Guardian does", "response")
        refuse_together(self.options, "chaser", "penetration")
        return self

    @property
    def word(self) -> int:
        return vocabulary.programs()[self.name]

    @property
    def multiplier(self) -> int:
        return vocabulary.attack_multiplier(self.damage) if self.damage else vocabulary.MULTIPLIERS[self.word]

    @property
    def megapulses(self) -> int:
        return self.size or sizes(self.rating, self.multiplier, self.options)[0]


def _core_options() -> dict[str, int]:
    return vocabulary.utility_options() | vocabulary.ic_options()


class Frame(Model):
    name: Name
    kind: Annotated[str, one_of(lambda: vocabulary.FRAMES, "kind of frame")] = "smart"
    core: Rating
    bod: RatingOrZero = 0
    evasion: RatingOrZero = 0
    masking: RatingOrZero = 0
    sensor: RatingOrZero = 0
    pilot: RatingOrZero = 0
    initiative_dice: int = Field(1, ge=1, le=5)
    options: Annotated[dict[str, Rating], options_of(_core_options)] = Field({})
    programs: list[Program] = Field([], max_length=8)

    @model_validator(mode="after")
    def _is_piloted_unless_dumb(self) -> Self:
        if (self.kind == "dumb") == bool(self.pilot):
            raise Mistake("a smart frame or an agent needs a pilot, and a dumb frame has none", "pilot")
        return self

    @property
    def megapulses(self) -> int:
        core = sizes(self.core, CORE_MULTIPLIERS[self.kind], self.options)[0]
        return core + sum(each.megapulses for each in self.programs)
