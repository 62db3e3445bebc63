"""Rolls a system from a game's tables, and names and describes it by its owner's line of business.

    class Generator(kit.Generator):
        def tables(self, level, code):
            return [
                Table("ratings", "", {"rating": range(1 + 3 * level, 4 + 3 * level)}),
                Table("files", "icons", {"silent": (False, False, True)}, many=(1, 2), words="file"),
            ]

`level` counts the `difficulties` from 0. Each table has dice of its own, so that any can be rolled again.
"""

import itertools
import random
import typing
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from jackpoint.base import names, toml_file
from jackpoint.games.generating import businesses, wardrobe
from jackpoint.games.generating.wardrobe import Wardrobe
from jackpoint.games.generator_rules import USUAL_CODE, USUAL_DIFFICULTY, GeneratorRules, Order
from jackpoint.games.kit.sheets import Sheets
from jackpoint.games.sheet_rules import Json, SystemSheet
from jackpoint.games.story.sheets import Workable

_STORY = "story"


class Table(NamedTuple):
    part: str
    """What the GM asks to have rolled again. Several tables may share it."""
    key: str
    """The system's list that its items join, or nothing if its values are the system's own."""
    values: Mapping[str, Any]
    """From a tuple or a range, one is picked. A function is given the dice. Any other stands as it is."""
    many: Sequence[int] = (1,)
    """How many items: one of these is picked."""
    words: Literal["file", "device", "guard", "rival", ""] = ""
    """Gives each item a name and a story, as far as its model has the keys. With no business, there are no
    files or devices, and foes are numbered."""


class Generator(GeneratorRules):
    def __init__(self, sheets: Sheets) -> None:
        self.sheets = sheets

    def tables(self, level: int, code: str) -> Sequence[Table]:
        raise NotImplementedError

    def finished(self, sheet: Json) -> Json:
        """For what depends on several tables, or on the system's name."""
        return sheet

    def parts(self) -> Sequence[str]:
        tables = [table for level in range(len(self.difficulties)) for table in self._of_every_code(level)]
        return [*dict.fromkeys(table.part for table in tables), _STORY]

    def _of_every_code(self, level: int) -> Iterator[Table]:
        return (table for code in self.codes or ("",) for table in self.tables(level, code))

    def generate(self, order: Order, is_taken: Callable[[str], object]) -> SystemSheet:
        level = _chosen(order.difficulty, self.difficulties, USUAL_DIFFICULTY, self.usual_difficulty)
        code = _chosen(order.code, self.codes, USUAL_CODE, self.usual_code, self.code_title.lower())
        known = {part: part for part in self.parts()}
        rerolls = [names.look_up(part, known, "part") for part in order.rerolls]
        business, owner = businesses.chosen(order.business, order.seed), wardrobe.tidy_owner(order.owner)
        words, sheet = dict[str, Iterator[Json]](), dict[str, Any]()
        if business == businesses.NONE:
            sheet["name"] = order.name or wardrobe.numbered(self.sheets.noun.capitalize(), is_taken)
        else:
            worn = Wardrobe(business, f"{order.seed} {_STORY} {rerolls.count(_STORY)}", owner)
            sheet |= {"name": order.name or worn.name(is_taken), self.sheets.part.text: worn.description()}
            words = {"file": worn.files(), "device": worn.devices(), "guard": worn.guards()}
            words["rival"] = iter([worn.rival()])
        for kind in ("guard", "rival"):
            words[kind] = itertools.chain(words.get(kind, ()), _numbered(kind.capitalize()))
        for place, table in enumerate(self.tables(self.difficulties.index(level), code)):
            chance = random.Random(f"{order.seed} {place} {rerolls.count(table.part)}")
            rolled = [_rolled(table.values, chance) for _ in range(chance.choice(table.many))]
            if not table.key:
                sheet |= {key: value for values in rolled for key, value in values.items()}
                continue
            stories = words.get(table.words, ()) if table.words else itertools.repeat({})
            items = zip(rolled, stories, strict=False)
            sheet[table.key] = sheet.get(table.key, []) + [self._worded(table.key, *item) for item in items]
        made: SystemSheet = toml_file.check(
            self.sheets.system_model, self.finished(sheet), "the generated one"
        )
        return made

    def _worded(self, key: str, values: Json, story: Json) -> Json:
        (model,) = typing.get_args(self.sheets.system_model.model_fields[key].annotation)
        story = {name: value for name, value in story.items() if name in model.model_fields}
        if "settings" in story and not issubclass(model, Workable):
            story["settings"] = [
                each["name"] if isinstance(each, dict) else each for each in story["settings"]
            ]
        return story | values


def _chosen(given: str, known: Sequence[str], default: str, usual: str, what: str = "difficulty") -> str:
    return usual if given == default else names.look_up(given, {each: each for each in known}, what)


def _numbered(noun: str) -> Iterator[Json]:
    return ({"name": f"{noun} {number}"} for number in itertools.count(1))


def _rolled(values: Mapping[str, Any], chance: random.Random) -> Json:
    def one(value: Any) -> Any:
        if isinstance(value, tuple | range):
            return chance.choice(value)
        return value(chance) if callable(value) else value

    return {key: one(value) for key, value in values.items()}
