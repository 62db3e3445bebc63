"""Keeps a game's characters and places in a campaign, going by its models and its guide for the writing page.

    class Sheets(kit.Sheets):
        decker_model, system_model, guide = Decker, Host, GUIDE
        key, noun, kinds = "hosts", "host", (sheet.HOST,)
        ways = ("within",)
        ladder = (Rung("rating", "rating", range(1, 13)),)

Whatever else `SheetRules` has may be set too, such as `figures`, `stock`, `money` and `oldest_format`.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from jackpoint.base import names, toml_file
from jackpoint.games import sheet_text
from jackpoint.games.forecasting import ladder
from jackpoint.games.kit import preview
from jackpoint.games.sheet_rules import Json, SheetRules
from jackpoint.games.story.guide import Guide, Part
from jackpoint_deck.store.scenario import ScenarioFile


class Rung(NamedTuple):
    """A rating that makes a system harder. The stat line shows it, and a forecast's suggestion moves it."""

    label: str
    path: str
    """Its key, such as `rating`, or `programs.hacking` for that of each item of a list."""
    scale: Sequence[Any]
    """Its values, from the easiest. One that is not among them, such as a 0 for none, is left alone."""

    def holders(self, sheet: Json) -> list[Json]:
        """Those parts of a system's full dump in which it is on the scale."""
        *keys, last = self.path.split(".")
        found = [sheet]
        for key in keys:
            found = [each for holder in found for each in preview.listed(holder.get(key))]
        return [holder for holder in found if holder.get(last) in self.scale]

    @property
    def key(self) -> str:
        return self.path.rpartition(".")[2]


class Sheets(SheetRules):
    guide: Guide
    kinds: Sequence[int]
    """The `kind` of a system among the things of a run."""
    ladder: Sequence[Rung] = ()

    def __init__(self) -> None:
        self.part: Part = next(part for part in self.guide.parts if part.key == self.key)
        points = max((len(rung.scale) - 1 for rung in self.ladder), default=0)
        self.furthest = min(ladder.MOST_STEPS, points * len(self.ladder))

    def systems_in(self, played: ScenarioFile) -> Iterable[str]:
        lines = (line for number in range(len(played.sections)) for line in played.section(number))
        return [values["name"] for _, _, values in lines if values.get("kind") in self.kinds]

    def around(self, systems: Sequence[Json]) -> Json:
        start: Json = self.guide.start() | ({self.key: list(systems)} if systems else {})
        return start | {"decker": self.fitted(start["decker"], start)}

    def new_decker(self, deck: str | None = None) -> Json:
        sheet = {key: value for key, value in self.guide.start()["decker"].items() if key != "name"}
        return self.refitted(sheet, deck, new=True)[0] if deck else sheet

    def decker_lines(self, decker: Any) -> list[tuple[str, str]]:
        values = decker.model_dump(mode="json", exclude={"name"}, exclude_none=True)
        shown = {sheet_text.label(key): sheet_text.in_words(value) for key, value in values.items()}
        return [(title, text) for title, text in shown.items() if text]

    def decker_losses(self, before: Json, after: Json) -> Iterator[str]:
        for key, items in before.items():
            if isinstance(items, list):
                what = key.replace("_", " ").removesuffix("s")
                yield from sheet_text.gone(what, _names(items), _names(after.get(key)))

    def stat_line(self, system: Any) -> str:
        sheet, spans = system.model_dump(mode="json"), dict[str, list[Any]]()
        for rung in self.ladder:
            values = spans.get(rung.label, []) + [holder[rung.key] for holder in rung.holders(sheet)]
            spans[rung.label] = [each for each in rung.scale if each in values]
        ends = {label: dict.fromkeys(map(str, span[:1] + span[-1:])) for label, span in spans.items() if span}
        return ", ".join(f"{label} {'-'.join(span)}" for label, span in ends.items()) or "no ratings"

    def preview(self, system: Any) -> Json:
        return self.system_summary(system) | preview.outline(self.part, system)

    def system_text(self, system: Any, whole: bool = False) -> str:
        return preview.text(self.preview(system), whole)

    def system_losses(self, before: Json, after: Json) -> Iterator[str]:
        for key in dict.fromkeys(part.key for part in self.part.parts):
            parts = [part for part in self.part.parts if part.key == key]
            old, new = (preview.listed(sheet.get(key)) for sheet in (before, after))
            what = key.removesuffix("s") if not key.endswith("ies") else f"{key[:-3]}y"
            yield from sheet_text.gone(what, _names(old), _names(new))
            named = [each for each in old if "name" in each and after]
            for field in dict.fromkeys([*(part.text for part in parts if part.text), "notes"]):
                yield from sheet_text.texts_gone(f"the {field} of", field, named, new)
        for field, what in ((self.part.text, "its description"), ("notes", "your notes on it")):
            if before.get(field) and before[field] != after.get(field):
                yield what
        ways = (self.neighbours(sheet | {"links": []}) for sheet in (before, after))
        yield from sheet_text.gone("way to the system", *ways) if after else ()

    def shifted(self, system: Any, shift: int) -> Any:
        sheet = system.model_dump(mode="json", by_alias=True)
        for place, rung in enumerate(self.ladder):
            for holder in rung.holders(sheet):
                moved = rung.scale.index(holder[rung.key]) + ladder.points(shift, place, len(self.ladder))
                holder[rung.key] = rung.scale[min(max(moved, 0), len(rung.scale) - 1)]
        return toml_file.check(self.system_model, sheet, system.name)


def _names(items: Any) -> list[str]:
    found = [each.get("name") if isinstance(each, dict) else each for each in preview.listed(items)]
    return [name for name in found if isinstance(name, str)]


def tables(holder: Json, key: str) -> list[Json]:
    """Those in a list of a sheet that has not been checked, whose keys may be spelled in any way."""
    found = next((value for each, value in holder.items() if names.key(each) == names.key(key)), None)
    return [each for each in preview.listed(found) if isinstance(each, dict)]


def names_in(holder: Json, key: str) -> list[str]:
    """The names of those tables."""
    return [
        str(value)
        for each in tables(holder, key)
        for word, value in each.items()
        if names.key(word) == "name"
    ]
