"""States what a campaign asks of a game, and finds a game's answers by its ruleset's name.

A game answers with a `RULES` in `jackpoint.games.<ruleset>.campaign_rules`. Any part may be left out, and so
may the module: the game's runs are then stored and listed, and only their story is remembered. A game never
sees the database. It is given sheets, and the phrases that a finished run has marked KEEP.

    Part        Gives the campaign                      Stated in           For a game on the kit
    sheets      characters and places that it keeps     sheet_rules.py      kit/sheets.py
    settlement  what a run leaves on them               this module         kit/settlement.py
    memory      what is known next time, and stays set  memory_rules.py     kit/memory.py
    generator   new places, rolled and described        generator_rules.py  kit/generator.py
    forecast    the chances of a scenario               forecast_rules.py   kit/forecast.py

`savage/campaign_rules.py` is a short example of them all.
"""

import functools
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from jackpoint.base import catalogue, discovery
from jackpoint.base.errors import Problem
from jackpoint.games import titles
from jackpoint.games.forecast_rules import ForecastRules
from jackpoint.games.generator_rules import GeneratorRules
from jackpoint.games.memory_rules import MemoryRules
from jackpoint.games.scenario import Scenario
from jackpoint.games.sheet_rules import Json as Json
from jackpoint.games.sheet_rules import SheetRules
from jackpoint_deck.store.scenario import ScenarioFile

Phrase = Sequence[Any]


class Alarm(NamedTuple):
    """How a run has left a system."""

    system: str
    tally: int
    alerted: bool


class Scar(NamedTuple):
    """A value that a run leaves on a system's sheet, until the GM changes it. Names are the deck's."""

    system: str
    part: str
    """The name of something in that system, or nothing for the system itself."""
    key: str
    value: Any


def first_decker(played: ScenarioFile) -> Json:
    """The decker's state as the run began."""
    return next((dict(values) for field, _, values in played.section(0) if field == "decker"), {})


class SettlementRules:
    """What a finished run leaves behind, and how time wears it away. As it stands: nothing."""

    def paydata(self, phrase: Phrase) -> int:
        """The points that one kept phrase is worth."""
        return 0

    def money(self, phrase: Phrase) -> int:
        """What one kept phrase puts in the decker's purse."""
        return 0

    def paydata_held(self, entries: Sequence[tuple[int, int]], now: int) -> int:
        """A decker's stock, from the time and the amount of each gain and sale, oldest first."""
        return sum(amount for _, amount in entries)

    def decker_in(self, played: ScenarioFile) -> str | None:
        """The name on the sheet that the run is settled to."""
        return first_decker(played).get("name")

    def mark(self, sheet: Json, kept: Sequence[Phrase], played: ScenarioFile) -> Any:
        """Changes the decker's written sheet in place. Gives JSON that the campaign stores for `unmark`."""
        return []

    def unmark(self, sheet: Json, marked: Any) -> None:
        """Takes `mark` back after a rewind. The GM may have edited the sheet in between."""

    def scars(self, kept: Sequence[Phrase]) -> Iterable[Scar]:
        return ()

    def alarms(self, kept: Sequence[Phrase]) -> Iterable[Alarm]:
        return ()

    def tally(self, system: Any, last: Alarm | None, minutes: int, chance: random.Random) -> int:
        """What a decker would find on the system, this long after the last run left it."""
        return 0


class Extension(NamedTuple):
    """A scenario under way, with one more section."""

    sections: list[list[Sequence[Any]]]
    make_room: Callable[[Any], None]
    """Changes the run's state to suit it."""


class NewHostRules(Protocol):
    """How the GM brings a host from the map into a run that is under way."""

    def is_their_menu(self, path: Sequence[int | str]) -> bool: ...

    def rows(self, file: ScenarioFile, run: Any, systems: Sequence[Json], path: Sequence[int]) -> list[Any]:
        """The menu's rows for the written sheets that can be brought. Each command ends with a name."""

    def extend(self, file: ScenarioFile, run: Any, host: Any, played: Scenario) -> Extension: ...


class Affairs(NamedTuple):
    """What the campaign holds of one decker."""

    sheet: Any
    bench: Json
    """What the workshop stored last, which is empty at first."""
    now: int
    seed: str
    """For the dice of passing time, so that passing over the same days again rolls the same."""
    nuyen: int
    paydata: int
    runs: dict[str, Any]
    """What `past_run` made of each, by journal, in the order that they were settled."""
    systems: Callable[[], Mapping[str, Any]]


class Changes(NamedTuple):
    """What the campaign stores after an order, or after time has passed."""

    sheet: Json
    bench: Json
    now: int
    working: list[Json]
    news: list[tuple[int, str]]
    """The time and the text of each."""
    payments: list[tuple[int, str, int]]
    """The nuyen gained, the reason and the time of each."""
    paydata_taken: list[tuple[int, str]]
    waited: int
    """The minutes by which the order moves the clock on."""


class WorkshopRules(Protocol):
    """What a decker does between runs. The shop, its orders and their working are the game's own types."""

    def past_run(self, at: int, kept: Sequence[Phrase]) -> Any: ...

    def check_bench(self, bench: Json, origin: str) -> None:
        """Raises a Problem if what is stored of a workshop could not be opened."""

    def open_shop(self, affairs: Affairs) -> Any:
        """The shop, brought up to the present."""

    def carry_out(self, shop: Any, order: Any, working: Any) -> str:
        """Gives a line for the history. Broken rules are noted in the working, not refused."""

    def approve(self, working: Any, allow: bool) -> None:
        """Raises a Problem if the order broke a rule that the GM does not allow."""

    def changes(self, shop: Any) -> Changes: ...

    def shown(self, shop: Any) -> Json:
        """For the workshop's page. It has a list of `warnings`."""


@dataclass(frozen=True)
class CampaignRules:
    settlement: SettlementRules = field(default_factory=SettlementRules)
    sheets: SheetRules | None = None
    new_hosts: NewHostRules | None = None
    workshop: WorkshopRules | None = None
    memory: MemoryRules = field(default_factory=MemoryRules)
    generator: GeneratorRules | None = None
    """It needs `sheets`."""
    forecast: ForecastRules | None = None


@functools.lru_cache(64)
def of(ruleset: str) -> CampaignRules:
    """A ruleset that is no longer installed supplies nothing."""
    is_installed = ruleset in catalogue.rulesets()
    module = discovery.module_in(f"jackpoint.games.{ruleset}", "campaign_rules") if is_installed else None
    return module.RULES if module else CampaignRules()


def sheets_of(ruleset: str) -> SheetRules:
    if not (found := of(ruleset).sheets):
        raise Problem(
            f"a campaign keeps no sheets for {titles.title(ruleset)}, whose scenarios hold their own"
        )
    return found


def generator_of(ruleset: str) -> GeneratorRules:
    if not (found := of(ruleset).generator):
        raise Problem(f"{titles.title(ruleset)} has no generator")
    return found
