"""Asks the routes and sockets of the story in play, and of handouts."""

from fastapi.testclient import TestClient

from jackpoint.campaign.store import Campaign
from jackpoint.console import server
from tests.console.tour import Visitor
from tests.support import console, orchard


def answers(folder):
    script = "\n".join([orchard.INSIDE, orchard.DOWNLOAD, orchard.READ])
    with (
        Campaign(console.prepare(folder / "campaign", (orchard.SOURCE, script))) as campaign,
        TestClient(server.application(campaign, server.Options()), "http://127.0.0.1") as client,
    ):
        gm = Visitor(client, [])
        gm.until(lambda decks: decks[0]["run"])
        uid = gm.ask("POST /api/handouts", json={"title": "Map"})["id"]
        gm.ask("PUT /api/handouts/{uid}", uid, json={"title": "Map", "tie": "Orchard"})
        gm.ask("PUT /api/handouts/{uid}/picture", uid, content=orchard.picture())
        gm.ask("GET /api/handouts/{uid}/picture", uid)
        gm.ask("PUT /api/handouts/{uid}/screens/{screen}", uid, "tv")
        gm.ask("GET /api/handouts")
        gm.ask("GET /api/handouts/ties")
        gm.listen("/ws/story", "http://127.0.0.1/ws/story", 2)
        links = client.get("/api/links").json()
        for link in (links["tv"], links["decks"][0]["url"]):
            gm.listen("/guest/story/{key}", f"http://127.0.0.1/guest/story/{link.rpartition('/')[2]}")
        tv, phone = (link.rpartition("/")[2] for link in (links["tv"], links["decks"][0]["url"]))
        gm.listen("/guest/stage/{key}", f"http://127.0.0.1/guest/stage/{tv}")
        gm.listen("/guest/deck/{key}/parts", f"http://127.0.0.1/guest/deck/{phone}/parts")
        gm.listen("/ws/decks/{number}/parts", "http://127.0.0.1/ws/decks/1/parts")
        run = gm.ask("GET /api/decks/{number}/story", 1)["run"]
        gm.ask("POST /api/decks/{number}/story/dismiss", 1, json={"run": run, "prompts": []}, status=204)
        gm.ask("DELETE /api/handouts/{uid}/screens/{screen}", uid, "tv")
        gm.ask("DELETE /api/handouts/{uid}/picture", uid)
        gm.ask("DELETE /api/handouts/{uid}", uid, status=204)
    return gm.answers
