"""Answers what a campaign asks of Sinless."""

from jackpoint.base import names
from jackpoint.games.campaign_rules import CampaignRules, Json
from jackpoint.games.compiled_file import FULL_RULES
from jackpoint.games.kit import sheets as kit
from jackpoint.games.kit.forecast import Forecasting
from jackpoint.games.kit.memory import Memory
from jackpoint.games.kit.sheets import Rung
from jackpoint.games.sheet_rules import Stock
from jackpoint.games.sinless.decker import HouseRules
from jackpoint.games.sinless.generator import ICE_BY_DANGER, Generator
from jackpoint.games.sinless.player import Player
from jackpoint.games.sinless.scenario import ROOT
from jackpoint.games.sinless.settlement import Settlement
from jackpoint.games.sinless.sheets import Decker, Host
from jackpoint.games.sinless.stock import DECKS, Deck
from jackpoint.games.sinless.writing import GUIDE
from jackpoint_rules.sinless.words import sheet

_MAIN_DICE = ("hacking", "electronic_warfare", "focus", "intelligence", "reaction", "willpower", "body")
_STOCK = {name: Stock({"deck": name}) for name, deck in DECKS.items() if deck.mcp}


class Sheets(kit.Sheets):
    decker_model, system_model, guide = Decker, Host, GUIDE
    key, noun, kinds = "hosts", "host", (sheet.HOST,)
    ways, mentions, outside = ("links", "world"), ("secures",), (ROOT,)
    oldest_format, tally_key = FULL_RULES, "alert"
    lingering = "an alert of {}"
    main = (*_MAIN_DICE, "deck", "connection", "nan", "software")
    stock = _STOCK
    ladder = (
        Rung("hardening", "nodes.hardening", range(1, 7)),
        Rung("ICE", "entities.ice", ICE_BY_DANGER),
        Rung("security", "security", range(1, 13)),
    )

    def figures(self, decker: Decker) -> dict[str, int | str]:
        pools = {"Focus": decker.pool(HouseRules()), "MCP": decker.gear.mcp}
        return {"Hacking": decker.hacking, **pools, "Connection": decker.connection}

    def warnings(self, decker: Decker) -> list[str]:
        return decker.full_tracks()

    def refitted(self, sheet: Json, deck: str, new: bool = False) -> tuple[Json, list[str]]:
        """The last deck's changes and damage go with it."""
        fitted, _ = super().refitted(sheet, deck, new)
        gone = [key for key in (*Deck._fields, "deck_damage") if fitted.pop(key, None)]
        notes = [f"The last deck's own {key.replace('_', ' ')} is gone." for key in gone]
        least = DECKS[fitted["deck"]].mcp // 2
        if isinstance(rating := fitted.get("hacking_program"), int) and 0 < rating < least:
            fitted["hacking_program"] = 0
            notes.append("The Hacking program is now the least that this deck needs.")
        return fitted, notes

    def fitted(self, decker: Json, scenario: Json) -> Json:
        """One whose usual NAN is not in the scenario connects through the first that is."""
        nans = [name for host in kit.tables(scenario, "hosts") for name in kit.names_in(host, "nans")]
        is_there = names.key(decker["nan"]) in map(names.key, nans)
        return decker if is_there or not nans else decker | {"nan": nans[0]}


_SHEETS = Sheets()
RULES = CampaignRules(
    sheets=_SHEETS,
    settlement=Settlement(),
    memory=Memory(_SHEETS),
    generator=Generator(_SHEETS),
    forecast=Forecasting(Player, tally="Alert"),
)
