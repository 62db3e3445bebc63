"""Answers what a campaign asks of SR6."""

from jackpoint.games.campaign_rules import CampaignRules, Json
from jackpoint.games.compiled_file import FULL_RULES
from jackpoint.games.kit import sheets as kit
from jackpoint.games.kit.forecast import Forecasting
from jackpoint.games.kit.memory import Memory
from jackpoint.games.kit.sheets import Rung
from jackpoint.games.sheet_rules import Stock
from jackpoint.games.sr6.generator import Generator
from jackpoint.games.sr6.player import Player
from jackpoint.games.sr6.settlement import Settlement
from jackpoint.games.sr6.sheets import Decker, Host
from jackpoint.games.sr6.stock import DECKS
from jackpoint.games.sr6.writing import GUIDE
from jackpoint_rules.sr6.words import sheet

_STOCK = {name: Stock({"deck": name}) for name, deck in DECKS.items() if deck.rating}


class Sheets(kit.Sheets):
    decker_model, system_model, guide = Decker, Host, GUIDE
    key, noun, kinds = "hosts", "host", (sheet.HOST,)
    ways, under = ("within",), "within"
    money, sign = "Nuyen", "¥"
    oldest_format, tally_key = FULL_RULES, "backdoor_minutes"
    lingering = "a backdoor for {} more minutes"
    main = ("cracking", "electronics", "logic", "intuition", "willpower", "edge", "deck", "cyberjack")
    stock = _STOCK
    ladder = (
        Rung("rating", "rating", range(1, 13)),
        Rung("Firewall", "firewall", range(1, 16)),
        Rung("patrols", "patrols", range(1, 7)),
    )

    def figures(self, decker: Decker) -> dict[str, int | str]:
        return {
            "Hacking": decker.cracking + decker.logic,
            "Perception": decker.electronics + decker.intuition + decker.bonus,
            "A/S/D/F": "/".join(map(str, decker.attributes)),
            "Edge": decker.edge,
        }

    def warnings(self, decker: Decker) -> list[str]:
        return decker.unfit()

    def refitted(self, sheet: Json, deck: str, new: bool = False) -> tuple[Json, list[str]]:
        """The last deck's arrangements and damage go with it."""
        fitted, _ = super().refitted(sheet, deck, new)
        gone = [
            key for key in ("arrangement", "stored_arrangement", "matrix_damage") if fitted.pop(key, None)
        ]
        return fitted, [f"The last deck's {key.replace('_', ' ')} is gone." for key in gone]


_SHEETS = Sheets()
RULES = CampaignRules(
    sheets=_SHEETS,
    settlement=Settlement(),
    memory=Memory(_SHEETS),
    generator=Generator(_SHEETS),
    forecast=Forecasting(Player, turns="Minutes", tally="Overwatch"),
)
