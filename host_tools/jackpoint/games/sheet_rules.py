"""States what a campaign asks of a game in order to keep its characters and its places.

Whatever a game calls them, the campaign calls them *deckers* and *systems*. A *written* sheet is plain data
without its defaults, as `Model.written` gives it. `kit/sheets.py` answers nearly all of this for a game.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, Self

from jackpoint.base import names
from jackpoint.games import system_ways
from jackpoint.games.system_ways import Becomes
from jackpoint_deck.store.scenario import ScenarioFile

Json = dict[str, Any]


class Sheet(Protocol):
    name: str

    def written(self) -> Json: ...


class SystemSheet(Sheet, Protocol):
    def model_copy(self, *, update: Mapping[str, Any] | None = None) -> Self: ...


class Stock(NamedTuple):
    """A deck that can be fitted to a decker by its name."""

    sheet: Json
    """The keys that it gives the decker's sheet."""
    cost: int = 0


class SheetRules:
    """A scenario may give the name of one of the campaign's sheets in place of `decker`, or of a system."""

    decker_model: type[Any]
    system_model: type[Any]
    key = "systems"
    """The scenario's list of systems."""
    noun = "system"
    """What the game calls one."""
    oldest_format = 1
    """A scenario of an earlier `format` has other sheets than these, and so cannot name the campaign's."""

    ways: Sequence[str] = ()
    """The keys, at any depth of a system, that name other systems. They follow a rename, join the boxes on
    the map, and are left behind in a scenario that lacks that system. `links` lead both ways."""
    maps_only_links = False
    """The map leaves out its other ways."""
    mentions: Sequence[str] = ()
    """Further keys, anywhere in a scenario, that may name a system. They only follow a rename."""
    outside: Sequence[str] = ()
    """Names that a way may lead to, though they are no system's."""
    under = ""
    """The way by which a new system is hung under another, if it is not by `links`."""
    tally_key = "tally"
    """Where a system that is sent gets `SettlementRules.tally`, unless that is 0. The GM reads it so too."""
    lingering = ""
    """What a system "still has", with `{}` for that number. Left out, it is the key and the number."""

    main: Sequence[str] | None = None
    """The keys of a decker that a form never folds away. Left out, they are all numbers and choices."""
    stock: Mapping[str, Stock] = {}
    money, sign, has_paydata = "Money", "", False
    """What a decker's purse is called, and what follows an amount."""
    furthest = 0
    """The most steps that `shifted` can take either way."""

    @property
    def measure(self) -> str:
        return self.tally_key.replace("_", " ")

    def still_has(self, tally: int) -> str:
        told = (self.lingering or self.measure + " {}").format(tally)
        return told.removesuffix("s") if tally == 1 else told

    def its(self, tally: int) -> str:
        return self.still_has(tally) if self.lingering else f"its {self.measure} of {tally}"

    # Scenarios.

    def sheets_in(self, scenario: Any) -> tuple[Sheet, Sequence[SystemSheet]]:
        return scenario.decker, getattr(scenario, self.key)

    def systems_in(self, played: ScenarioFile) -> Iterable[str]:
        """As the deck spells them."""
        raise NotImplementedError

    def around(self, systems: Sequence[Json]) -> Json:
        """What else a new scenario of these written systems needs, if it is to be played at once."""
        return {}

    def fitted(self, decker: Json, scenario: Json) -> Json:
        """One of the campaign's deckers, as this scenario needs it. The scenario is not yet checked."""
        return decker

    # Names of systems.

    @property
    def can_link(self) -> bool:
        return "links" in self.ways

    def with_ways(self, sheet: Json, becomes: Becomes) -> Json:
        """A written system in which each name of another system has been changed, or with None dropped."""
        fixed = set(map(names.key, self.outside))
        return system_ways.changed(sheet, self.ways, lambda to: to if names.key(to) in fixed else becomes(to))

    def neighbours(self, sheet: Json) -> list[str]:
        """The systems that a written one has ways to."""
        found: list[str] = []
        self.with_ways(sheet, found.append)
        return found

    def with_mentions(self, document: Json, becomes: Becomes) -> Json:
        """A scenario as the GM wrote it, or a system, in which each mention of a system has been changed."""
        return system_ways.with_mentions(document, (*self.ways, *self.mentions), becomes)

    def with_accounts(self, affairs: Json, becomes: Becomes) -> Json:
        """A decker's `sheet` and `bench`, or a part of them, with each system's name changed or dropped."""
        return affairs

    # Deckers.

    def new_decker(self, deck: str | None = None) -> Json:
        """A sheet that lacks only its name."""
        raise NotImplementedError

    def refitted(self, sheet: Json, deck: str, new: bool = False) -> tuple[Json, list[str]]:
        """With one of the `stock`, and a sentence for whatever else had to change. It may be half written."""
        return sheet | names.look_up(deck, self.stock, "deck").sheet, []

    def figures(self, decker: Any) -> Mapping[str, int | str]:
        """The few that follow from the sheet and are wanted at a glance, by their titles."""
        return {}

    def warnings(self, decker: Any) -> list[str]:
        """The rules that the sheet breaks, though it can be played."""
        return []

    def decker_summary(self, decker: Any) -> Json:
        shown = {"figures": dict(self.figures(decker)), "warnings": self.warnings(decker)}
        return {"name": decker.name, **shown, "sheet": decker.written()}

    def decker_lines(self, decker: Any) -> list[tuple[str, str]]:
        """The rest of the sheet for a terminal, as titles and texts."""
        raise NotImplementedError

    def decker_losses(self, before: Json, after: Json) -> Iterable[str]:
        """What one written sheet has and the other lacks, such as `the program Armor 4`."""
        return ()

    # Systems.

    def stat_line(self, system: Any) -> str:
        """Its ratings in a few words."""
        raise NotImplementedError

    def system_summary(self, system: Any) -> Json:
        """For its box on the map. A `code` is a colour."""
        return {"name": system.name, "kind": self.noun, "code": "", "stat_line": self.stat_line(system)}

    def preview(self, system: Any) -> Json:
        """All that is stored of it, in words, as `console/responses/hosts.py` declares."""
        raise NotImplementedError

    def system_text(self, system: Any, whole: bool = False) -> str:
        """For a terminal. The `whole` of it has its story too."""
        raise NotImplementedError

    def system_json(self, system: Any) -> Json:
        """For a program."""
        return dict(system.written())

    def system_losses(self, before: Json, after: Json) -> Iterable[str]:
        return ()

    def is_rated(self, system: Any) -> bool:
        """Whether a forecast suggests ratings for it."""
        return True

    def shifted(self, system: Any, shift: int) -> Any:
        """Made harder by this many of a forecast's steps, or easier if that is below 0."""
        return system
