"""Gives a campaign what it asks of SR3."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from jackpoint.base.discovery import Deferred
from jackpoint.games.campaign_rules import CampaignRules
from jackpoint.games.sheet_rules import Json, SheetRules, Stock
from jackpoint.games.sr3 import new_hosts, preview
from jackpoint.games.sr3.forecast import ratings
from jackpoint.games.sr3.forecast.rules import Forecasting
from jackpoint.games.sr3.generator.host import Generator
from jackpoint.games.sr3.memory.rules import Remembrance
from jackpoint.games.sr3.settlement.rules import Settlement
from jackpoint.games.sr3.sheets import losses, notation, stock, ways
from jackpoint.games.sr3.sheets.decker import Decker
from jackpoint.games.sr3.sheets.system import System
from jackpoint.games.system_ways import Becomes
from jackpoint_deck.store.scenario import ScenarioFile

if TYPE_CHECKING:
    from jackpoint.games.sr3.workshop import rules as workshop
else:
    workshop = Deferred("jackpoint.games.sr3.workshop.rules")

_STOCK = {name: Stock(stock.deck(name), deck.cost) for name, deck in stock.DECKS.items()}


class _Sheets(SheetRules):
    decker_model, system_model = Decker, System
    ways, mentions = ("links", "one_way", "to", "virtual_in"), ("system", "accounts")
    maps_only_links = True
    main = ("computer", "intelligence", "willpower", "reaction")
    stock = _STOCK
    money, sign, has_paydata = "Nuyen", "¥", True
    furthest = ratings.FURTHEST

    def systems_in(self, played: ScenarioFile) -> Iterable[str]:
        first_lines = (next(played.section(number, 1)) for number in range(1, len(played.sections)))
        # A jackpoint or a constellation is named by a word.
        return [name for _, _, values in first_lines if isinstance(name := values.get("name"), str)]

    def around(self, systems: Sequence[Json]) -> Json:
        """The usual way in, by satellite, leads only to an RTG."""
        kinds = [system.get("kind") for system in systems]
        return {"jackpoint": {"kind": "illegal"}} if kinds and "rtg" not in kinds else {}

    def with_ways(self, sheet: Json, becomes: Becomes) -> Json:
        return ways.with_ways(sheet, becomes)

    def with_accounts(self, affairs: Json, becomes: Becomes) -> Json:
        changed: Json = ways.with_accounts(affairs, becomes)
        return changed

    def new_decker(self, deck: str | None = None) -> Json:
        return stock.decker(deck)

    def refitted(self, sheet: Json, deck: str, new: bool = False) -> tuple[Json, list[str]]:
        return stock.refitted(sheet, deck, new)

    def decker_summary(self, decker: Decker) -> Json:
        return notation.decker_summary(decker)

    def decker_lines(self, decker: Decker) -> list[tuple[str, str]]:
        return notation.decker_lines(decker)

    def decker_losses(self, before: Json, after: Json) -> Iterable[str]:
        return losses.of_decker(before, after)

    def stat_line(self, system: System) -> str:
        return notation.stat_line(system)

    def system_summary(self, system: System) -> Json:
        return super().system_summary(system) | {"kind": system.kind, "code": system.code}

    def preview(self, system: System) -> Json:
        return preview.summary(system)

    def system_text(self, system: System, whole: bool = False) -> str:
        return preview.text(system) if whole else notation.text(system)

    def system_json(self, system: System) -> Json:
        return notation.as_json(system)

    def system_losses(self, before: Json, after: Json) -> Iterable[str]:
        return losses.of_system(before, after)

    def is_rated(self, system: System) -> bool:
        return system.kind == "host"

    def shifted(self, system: System, shift: int) -> System:
        return ratings.host(system, shift)


RULES = CampaignRules(
    settlement=Settlement(),
    sheets=_Sheets(),
    new_hosts=new_hosts,
    workshop=workshop,
    memory=Remembrance(),
    generator=Generator(),
    forecast=Forecasting(),
)
