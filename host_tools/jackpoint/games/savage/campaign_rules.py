"""Answers what a campaign asks of Savage Worlds."""

from jackpoint.games.campaign_rules import CampaignRules
from jackpoint.games.compiled_file import FULL_RULES
from jackpoint.games.kit import sheets as kit
from jackpoint.games.kit.forecast import Forecasting
from jackpoint.games.kit.memory import Memory
from jackpoint.games.kit.sheets import Rung
from jackpoint.games.savage.generator import TRAINED, Generator
from jackpoint.games.savage.player import Player
from jackpoint.games.savage.settlement import Settlement
from jackpoint.games.savage.sheets import Decker, Network
from jackpoint.games.savage.writing import GUIDE
from jackpoint_rules.savage.words import sheet


class Sheets(kit.Sheets):
    decker_model, system_model, guide = Decker, Network, GUIDE
    key, noun, kinds = "networks", "network", (sheet.NETWORK,)
    oldest_format, tally_key = FULL_RULES, "on_guard"
    lingering = "a watch kept for {} more days"
    main = ("hacking", "notice", "smarts", "electronics", "spirit", "vigor", "bennies", "wounds", "edges")
    ladder = (
        Rung("firewall", "systems.firewall", range(1, 9)),
        Rung("foes", "programs.hacking", TRAINED),
        Rung("foes", "rivals.hacking", TRAINED),
    )

    def figures(self, decker: Decker) -> dict[str, int | str]:
        return {"Hacking": decker.hacking, "Bennies": decker.bennies + decker.luck, "Wounds": decker.wounds}


_SHEETS = Sheets()
RULES = CampaignRules(
    sheets=_SHEETS,
    settlement=Settlement(),
    memory=Memory(_SHEETS),
    generator=Generator(_SHEETS),
    forecast=Forecasting(Player, turns="Rounds"),
)
