"""Chooses the words of one generated system by its owner's line of business.

Each part draws from a stream of its own, so that rolling one part again leaves the words of the others.
"""

import itertools
import random
import re
from collections.abc import Callable, Iterator
from typing import Any

from jackpoint.base import short_names
from jackpoint.base.errors import Problem
from jackpoint.games.generating import businesses

Sheet = dict[str, Any]

_COMMON_FILES_MIXED_IN = 3
_LONGEST_OWNER = 40
_SLOT = re.compile(r"\{(\w+)\}")
_ARTICLES = ("the", "a", "an", "club")


def tidy_owner(given: str | None) -> str:
    if len(owner := short_names.tidy(given or "")) > _LONGEST_OWNER:
        raise Problem(f"an owner's name has at most {_LONGEST_OWNER} characters")
    return owner


def numbered(noun: str, is_taken: Callable[[str], object]) -> str:
    """A name for a system of figures alone."""
    return next(name for number in itertools.count(1) if not is_taken(name := f"{noun} {number}"))


class Wardrobe:
    def __init__(self, business: str, seed: str, owner: str | None = None) -> None:
        self.business, self.seed = businesses.business(business), seed
        chance, common = self._stream("owner"), businesses.common()
        self.slots = dict(zip(("boss", "clerk", "outsider"), chance.sample(common["people"], 3), strict=True))
        self.slots |= {"place": chance.choice(common["places"]), "project": chance.choice(common["projects"])}
        short, pattern = chance.choice(common["houses"]), chance.choice(self.business["owners"])
        self.sculpture = businesses.sculpture(chance.choice(self.business["sculptures"]))
        if owner:
            short = next((word for word in owner.split() if word.lower() not in _ARTICLES), owner)
        self.slots |= {"short": short, "owner": owner or pattern.format(short=short)}

    def _stream(self, part: str) -> random.Random:
        return random.Random(f"{self.seed} {part}")

    def _shuffled(self, choices: list[Any], part: str) -> list[Any]:
        return self._stream(part).sample(choices, len(choices))

    def _filled(self, sheet: Sheet) -> Sheet:
        chance = self._stream(sheet.get("name", ""))
        slots = self.slots | {"n": str(chance.randint(2, 29)), "ref": str(chance.randint(1000, 9999))}

        def fill(value: Any) -> Any:
            if isinstance(value, list):
                return [fill(each) for each in value]
            if not isinstance(value, str):
                return value
            text = _SLOT.sub(lambda slot: slots[slot[1]], value)
            return re.sub(r"(^|\n|[.?!] )the ", r"\1The ", text)  # some owners and places start with it

        return {key: fill(value) for key, value in sheet.items()}

    def name(self, is_taken: Callable[[str], object]) -> str:
        plain = [f"{self.slots['short']} {each}" for each in self._shuffled(self.business["hosts"], "name")]
        further = (f"{plain[0]} {number}" for number in itertools.count(2))
        return next(name for name in itertools.chain(plain, further) if not is_taken(name))

    def description(self) -> str:
        return str(self._filled(self.sculpture)["description"])

    def files(self) -> Iterator[Sheet]:
        """Each has a name, a topic and contents. The first is always of the business."""
        first, *own = self._shuffled(self.business["files"], "files")
        common = self._shuffled(businesses.common()["files"], "common files")
        mixed = self._shuffled(own + common[:_COMMON_FILES_MIXED_IN], "paydata")
        return map(self._filled, [first, *mixed, *common[_COMMON_FILES_MIXED_IN:]])

    def devices(self) -> Iterator[Sheet]:
        """Each has a name, and the keys of `Workable`."""
        return map(self._filled, self._shuffled(self.business["devices"], "devices"))

    def guards(self) -> Iterator[Sheet]:
        """Names and descriptions of IC, from the mildest to the worst."""
        return map(dict, self.sculpture["ic"])

    def rival(self, is_a_program: bool = False) -> Sheet:
        """A name, and the keys of `Speaking`."""
        common, chance = businesses.common(), self._stream("defender")
        if is_a_program:
            return self._filled(chance.choice(common["knowbots"]))
        return self._filled(chance.choice(common["deckers"]) | {"answers": common["answers"]})
