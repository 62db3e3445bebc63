"""Asks the routes of the Build tab."""

import io

from fastapi.testclient import TestClient
from PIL import Image

from jackpoint.campaign.store import Campaign
from jackpoint.console import server
from tests.console.tour import Visitor


def answers(folder):
    Image.new("RGBA", (9, 9), "white").crop((0, 0, 30, 30)).save(picture := io.BytesIO(), "PNG")
    options = server.Options(serial=[str(folder / "no-port")])
    with (
        Campaign.create(folder / "campaign", "Tour") as campaign,
        TestClient(server.application(campaign, options), "http://127.0.0.1") as client,
    ):
        gm = Visitor(client, [])
        design = {"profile": gm.ask("GET /api/build/boards")[0]["profile"], "wording": {"shared.yes": "Ja"}}
        design |= gm.ask("POST /api/build/logo", content=picture.getvalue())
        gm.ask("GET /api/build/texts", params={"search": "yes"})
        shown = gm.ask("POST /api/build/preview", json=design, params={"edited": "shared.yes"})
        for file in ("design_file", "profile_file", "wording_file"):
            gm.ask("POST /api/build/read", content=shown[file])
        for route in ("flash", "doctor"):
            gm.ask(f"POST /api/build/{route}", json={"device": options.serial[0], "design": design})
            gm.until(lambda bench: not bench["job"]["running"], "/api/build/workbench")
            gm.ask("GET /api/build/workbench")
        gm.ask("POST /api/build/answer", json={"yes": True}, status=409)
    return gm.answers
