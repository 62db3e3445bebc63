"""Asks the routes about games, and those for sheets in each of the kit's games."""

from fastapi.testclient import TestClient

from jackpoint.campaign.store import Campaign
from jackpoint.console import server
from tests.console.tour import Visitor
from tests.support.every_game import KIT_GAMES, errand


def answers(folder):
    with (
        Campaign.create(folder / "campaign", "Tour") as campaign,
        TestClient(server.application(campaign, server.Options()), "http://127.0.0.1") as client,
    ):
        gm = Visitor(client, [])
        gm.ask("GET /api/games")
        for game in KIT_GAMES:
            errand(campaign, game, f"Ash {game}", f"Annex {game}", game)
            gm.ask("PUT /api/campaign/game", json={"ruleset": game}, status=204)
            for route in ("/api/deckers", "/api/hosts", "/api/stock", "/api/writing/guide"):
                gm.ask(f"GET {route}", params={"ruleset": game})
            gm.ask("POST /api/hosts/generate", params={"ruleset": game}, json={})
    return gm.answers
