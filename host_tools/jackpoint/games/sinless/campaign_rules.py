"""Answers what a campaign asks of Sinless."""

from jackpoint.base import names
from jackpoint.games.campaign_rules import CampaignRules, Json
from jackpoint.games.kit import sheets as kit
from jackpoint.games.kit.forecast import Forecasting
from jackpoint.games.kit.memory import Memory
from jackpoint.games.kit.sheets import Rung
from jackpoint.games.sinless.generator import Generator
from jackpoint.games.sinless.player import Player
from jackpoint.games.sinless.scenario import ROOT
from jackpoint.games.sinless.sheets import Decker, Host
from jackpoint.games.sinless.writing import GUIDE
from jackpoint_rules.sinless.words import sheet

_SECURITY = range(1, 13)


class Sheets(kit.Sheets):
    decker_model, system_model, guide = Decker, Host, GUIDE
    key, noun, kinds = "hosts", "host", (sheet.HOST,)
    ways, mentions, outside = ("links", "world"), ("secures",), (ROOT,)
    ladder = (
        Rung("nodes", "nodes.security", _SECURITY),
        Rung("foes", "entities.security", _SECURITY),
        Rung("host", "security", _SECURITY),
    )

    def figures(self, decker: Decker) -> dict[str, int | str]:
        return {"Hacking": decker.hacking, "Focus": decker.focus, "Connection": decker.connection}

    def fitted(self, decker: Json, scenario: Json) -> Json:
        """One whose usual NAN is not in the scenario connects through the first that is."""
        nans = [name for host in kit.tables(scenario, "hosts") for name in kit.names_in(host, "nans")]
        is_there = names.key(decker["nan"]) in map(names.key, nans)
        return decker if is_there or not nans else decker | {"nan": nans[0]}


_SHEETS = Sheets()
RULES = CampaignRules(
    sheets=_SHEETS, memory=Memory(_SHEETS), generator=Generator(_SHEETS), forecast=Forecasting(Player)
)
