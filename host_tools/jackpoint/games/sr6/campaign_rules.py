"""Answers what a campaign asks of SR6."""

from jackpoint.games.campaign_rules import CampaignRules
from jackpoint.games.kit import sheets as kit
from jackpoint.games.kit.forecast import Forecasting
from jackpoint.games.kit.memory import Memory
from jackpoint.games.kit.sheets import Rung
from jackpoint.games.sr6.generator import Generator
from jackpoint.games.sr6.player import Player
from jackpoint.games.sr6.sheets import Decker, Host
from jackpoint.games.sr6.writing import GUIDE
from jackpoint_rules.sr6.words import sheet


class Sheets(kit.Sheets):
    decker_model, system_model, guide = Decker, Host, GUIDE
    key, noun, kinds = "hosts", "host", (sheet.HOST,)
    ways, under = ("within",), "within"
    money, sign = "Nuyen", "¥"
    ladder = (Rung("rating", "rating", range(1, 13)), Rung("patrols", "patrols", range(1, 7)))

    def figures(self, decker: Decker) -> dict[str, int]:
        return {
            "Perception": decker.electronics + decker.intuition + decker.bonus,
            "Files and devices": decker.electronics + decker.logic,
            "Against patrols": decker.willpower + decker.sleaze,
        }


_SHEETS = Sheets()
RULES = CampaignRules(
    sheets=_SHEETS,
    memory=Memory(_SHEETS),
    generator=Generator(_SHEETS),
    forecast=Forecasting(Player, turns="Minutes"),
)
