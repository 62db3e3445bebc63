"""Asks what a change would break, and which scenarios cannot be played."""

from fastapi.testclient import TestClient

from jackpoint.campaign.store import Campaign
from jackpoint.console import server
from tests.console.tour import DECKER, RUN, Visitor
from tests.support.preparing import HOST, shared


def answers(folder):
    with (
        shared(Campaign.create(folder / "campaign", "Tour")) as campaign,
        TestClient(server.application(campaign, server.Options()), "http://127.0.0.1") as client,
    ):
        gm, host = Visitor(client, []), campaign.systems.get(HOST).written() | {"data": []}
        gm.ask("GET /api/scenarios/states")
        gm.ask("GET /api/scenarios/clashes", params=RUN)
        gm.ask("GET /api/consequences/scenarios/share", params=RUN)
        gm.ask("GET /api/consequences/{kind}/removal", "deckers", params=DECKER, status=400)
        gm.ask("POST /api/consequences/{kind}/sheet", "hosts", params={"replacing": HOST}, json=host)
        gm.ask("POST /api/consequences/hosts", json=[host])
        notes = "Shed\nBlue-4/8/8/8/8/8\n4 Kiler-5"
        gm.ask("POST /api/hosts/read", content=notes)
        gm.ask("POST /api/hosts/fix", params={"accept": 0}, content=notes)
    return gm.answers
