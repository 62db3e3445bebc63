"""Asks every route and socket of a console on a lively campaign, and keeps what each answers.

It also runs on the release, so it uses only what that has too. Run as a program, it prints the answers.
"""

import contextlib
import json
import re
import tempfile
import tomllib
from pathlib import Path
from unittest import mock

from fastapi.testclient import TestClient

from jackpoint.campaign.store import Campaign
from jackpoint.console import server
from jackpoint.table import usb, wifi
from tests.support import console, radio, sample
from tests.support.console import eventually
from tests.support.room import Room

FILES = Path(__file__).parents[1] / "games/sr3/files"
GAMES = ("mall-dive", "night-market", "cold-hulk")
RUN = {"name": sample.NAME}
DECKER = {"name": tomllib.loads(sample.SOURCE)["decker"]["name"]}
ORDERS = {
    "credit": {"amount": 900_000, "reason": "Savings"},
    "buy-program": {"name": "armor", "rating": 3},
    "buy-gear": {"item": "printer"},
    "write-program": {"name": "browse", "rating": 2, "plan": False},
    "wait": {},
    "build-part": {"component": "hardening", "rating": 2},
}
CALCULATIONS = {
    "price-deck": {"mpcp": 6, "housing": "cranial"},
    "program": {"name": "sleaze", "rating": 4, "option": ["optimization"]},
    "time-program": {"name": "sleaze", "rating": 4},
    "design-frame": {"core": 4, "carry": ["browse 2"]},
    "living-persona": {},
    "load-out": {},
    "buy-stock-deck": {"model": "Fairlight Excalibur"},
    "no such form": {},
}


class Visitor:
    def __init__(self, client, answers):
        self.client, self.answers = client, answers

    def ask(self, route, *parts, status=200, **options):
        """`route` is as the OpenAPI document has it, and `parts` fill in its path."""
        method, path = route.split()
        url = re.sub(r"{\w+}", "{}", path).format(*parts)
        reply = self.client.request(method, self.client.base_url.join(url), **options)
        assert reply.status_code == status, (route, reply.text)
        is_json = reply.headers.get("content-type") == "application/json" and reply.content
        self.answers.append([f"{route} {status}", reply.json() if is_json else None])
        return reply.json() if is_json else reply.content

    def listen(self, route, url, count=1):
        with self.client.websocket_connect(url.replace("http", "ws", 1)) as socket:
            self.answers += [[f"WEBSOCKET {route}", socket.receive_json()] for _ in range(count)]

    def until(self, probe, path="/api/decks"):
        eventually(lambda: probe(self.client.get(path).json()))


def _watch(gm):
    links = gm.ask("GET /api/links")
    gm.listen("/ws/table", "http://127.0.0.1/ws/table", 8)
    gm.listen("/ws/decks/{number}", "http://127.0.0.1/ws/decks/1")
    gm.listen("/guest/tv/{key}", links["tv"])
    gm.listen("/guest/tv/{key}/{number}", f"{links['tv']}/1")
    gm.listen("/guest/deck/{key}", links["decks"][0]["url"])
    gm.ask("GET /guest/tv/{key}", "old", status=404)
    gm.ask("POST /api/links/renew", status=204)


def _steer(gm):
    for deck in gm.ask("GET /api/decks")[:4]:
        number, name = deck["number"], deck["run"]["name"]
        gm.ask("GET /api/decks/{number}/screen", number)
        gm.ask("GET /api/runs/{name}/log", name)
        gm.ask("GET /api/runs/{name}/report", name)
        rows = gm.ask("GET /api/decks/{number}/choices", number)["rows"]
        for row in rows:
            if row["kind"] == "open":
                gm.ask("GET /api/decks/{number}/choices", number, params={"path": row["path"]})
        path = next(row["path"] for row in rows if row["kind"] == "do")
        gm.ask("POST /api/decks/{number}/commands", number, json={"path": path})
        gm.ask("GET /api/decks/{number}/undo", number)
        gm.ask("POST /api/decks/{number}/undo", number)
    for steps in (["wound", "stun"], ["message"], ["add", "host"], ["add", "ic", "probe", "5"], ["hold"], []):
        gm.ask("POST /api/decks/{number}/do", 1, json={"steps": steps})
    gm.ask("GET /api/decks/{number}/undo", 1, params={"record": 1})
    gm.ask("GET /api/decks")
    gm.ask("POST /api/decks/{number}/do", 1, json={"steps": ["wuond"]}, status=400)
    gm.ask("POST /api/decks/{number}/commands", 1, json={"path": []}, status=422)
    gm.ask("POST /api/decks")
    gm.until(lambda decks: decks[6]["linked"])
    gm.ask("POST /api/decks/{number}/scenario", 7, json=RUN, status=204)
    gm.until(lambda decks: decks[6]["staged"])
    gm.ask("POST /api/decks/{number}/press", 7, json={"button": "down"})


def _prepare(gm):
    gm.ask("POST /api/scenarios", content=sample.SOURCE)
    gm.ask("POST /api/scenarios/read", content=sample.SOURCE)
    gm.ask("POST /api/scenarios/share", params=RUN, status=204)
    for name in gm.ask("GET /api/scenarios"):
        gm.ask("GET /api/scenario", params={"name": name})
        gm.ask("GET /api/scenarios/toml", params={"name": name})
        sheet = gm.ask("GET /api/scenarios/sheet", params={"name": name})
        gm.ask("GET /api/schemas/{kind}", sheet["ruleset"])
    gm.ask("PUT /api/scenarios/sheet", json=sheet | {"name": "Copy"})
    gm.ask("DELETE /api/scenarios/sheet", params={"name": "Copy"}, status=204)

    gm.ask("GET /api/stock/grid", params={"name": gm.ask("GET /api/stock")["grids"][0]})
    gm.ask("POST /api/hosts/generate", json={"seed": 1, "code": "red"})
    for file in ("clinic.md", "run.json"):
        hosts = gm.ask("POST /api/hosts/read", content=(FILES / file).read_bytes())["hosts"]
    gm.ask("POST /api/hosts", json=hosts)
    gm.ask("PUT /api/hosts/sheet", json=gm.ask("GET /api/hosts/sheet", params={"name": "core"}), status=400)
    gm.ask("PUT /api/hosts/sheet", json=hosts[1] | {"name": "Copy"})
    gm.ask("DELETE /api/hosts/sheet", params={"name": "Copy"}, status=204)
    gm.ask("PUT /api/hosts/place", json={"name": "core", "x": 10, "y": 20}, status=204)
    gm.ask("GET /api/hosts")

    character = (FILES / "character.json").read_bytes()
    name = gm.ask("PUT /api/deckers/sheet", json=gm.ask("POST /api/deckers/read", content=character)["sheet"])
    gm.ask("POST /api/deckers/read", content=character)
    gm.ask("GET /api/deckers")
    gm.ask("DELETE /api/deckers/sheet", params={"name": name["name"]}, status=204)
    for currency in ("nuyen", "paydata"):
        entry = gm.ask("POST /api/deckers/{currency}", currency, json=DECKER | {"amount": 90, "reason": "A"})
        gm.ask("GET /api/deckers/{currency}", currency, params=DECKER)
    gm.ask("GET /api/deckers/sheet", params=DECKER)
    gm.ask("POST /api/clock", json={"minutes": 1})
    gm.ask("GET /api/clock")
    gm.ask("DELETE /api/deckers/{currency}/{entry}", currency, entry["id"], status=204)


def _work(gm):
    gm.ask("GET /api/workshop/forms")
    for form, values in ORDERS.items():
        order = {"form": form, "values": values, "rolled": [3, 3, 3, 3], "allow": True}
        gm.ask("POST /api/workshop/orders", json=order)
    for form, values in (ORDERS | CALCULATIONS).items():
        gm.ask("POST /api/workshop/estimate", json={"form": form, "values": values})
    gm.ask("GET /api/workshop")
    gm.ask("POST /api/workshop/undo")


def _forecast(gm):
    gm.ask("GET /api/forecasts/plan", params=RUN)
    job = gm.ask("POST /api/forecasts", json=RUN | {"runs": 100_000})["id"]
    gm.ask("DELETE /api/forecasts/{number}", job, status=204)
    gm.ask("GET /api/forecasts/{number}", job)
    job = gm.ask("POST /api/forecasts", json=RUN | {"runs": 10, "seed": 1, "difficulty": "hard"})["id"]
    gm.until(lambda found: found["result"], f"/api/forecasts/{job}")
    gm.ask("GET /api/forecasts/{number}", job)
    gm.ask("POST /api/scenarios/shift", json=RUN | {"shift": 1}, status=204)


def _recover(gm):
    backup = gm.ask("POST /api/backups")["name"]
    gm.ask("GET /api/backups/{name}", backup)
    run = next(run for run in gm.ask("GET /api/recovery")["runs"] if run["title"] == "Mall Dive")
    gm.ask("POST /api/runs/{name}/accept", run["id"], status=204)
    gm.ask("POST /api/recovery/{run}/apart", run["id"], json={"apart": True}, status=204)
    busy = next(deck["id"] for deck in gm.ask("GET /api/hardware")["decks"] if deck["run"] == sample.NAME)
    gm.ask("POST /api/recovery/{run}/take-over", run["id"], json={"deck": busy}, status=202)
    gm.ask("POST /api/recovery/{run}/cancel", run["id"], status=204)
    gm.ask("POST /api/recovery/{run}/rewind", run["id"], json={"record": 1}, status=202)
    gm.until(lambda found: not any(each["pending"] for each in found["runs"]), "/api/recovery")
    gm.ask("POST /api/recovery/{run}/move", run["id"], json={"deck": busy}, status=202)
    gm.ask("DELETE /api/decks/{number}", 7, status=204)
    export = gm.ask("GET /api/campaign/export")
    gm.ask("POST /api/backups/{name}/restore", backup)
    gm.ask("POST /api/campaign/import", content=export)
    gm.ask("POST /api/campaign/import", content=export, params={"replace": True})


def at_the_table(folder):
    """Four games in play, a run that has ended, and a deck that has not begun."""
    others = (console.other_game(name, 3) for name in GAMES)
    ended, idle = (sample.SOURCE, sample.SCRIPT), (sample.SOURCE, "")
    console.prepare(folder, (sample.SOURCE, console.TO_THE_LOOP), *others, ended, idle)
    with Campaign(folder) as campaign:
        campaign.journals.notices.post("crash", "A deck has crashed.", detail="Traceback")
        app = server.application(campaign, server.Options(seed=sample.SEED))
        with TestClient(app, "http://127.0.0.1", client=("127.0.0.1", 1)) as client:
            gm = Visitor(client, [])
            gm.until(lambda decks: all(d["staged"] for d in decks) and all(d["run"] for d in decks[:4]))
            for visit in (_watch, _prepare, _steer, _work, _forecast):
                visit(gm)
            gm.ask("GET /api/history")
            gm.ask(
                "DELETE /api/notices/{notice}", gm.ask("GET /api/campaign")["notices"][0]["id"], status=204
            )
            _recover(gm)
    return gm.answers


def on_usb(folder):
    """A deck in the rig on the only serial port that can be found, and a port with nothing on it."""
    console.prepare(folder / "campaign")
    with contextlib.ExitStack() as closing:
        room = Room(folder / "campaign", [], closing)
        closing.enter_context(mock.patch.object(usb, "candidates", return_value=room.ports))
        closing.enter_context(mock.patch.object(wifi, "_EVERYBODY", "127.0.0.1"))
        rig = closing.enter_context(radio.WirelessRig(folder / "rig", networks=[radio.AccessPoint(b"Cafe")]))
        rig.nap_ms = 10
        room.serve()
        gm = Visitor(room.api, [])
        room.plug(rig)
        (deck,) = room.until(room.linked)
        silent = room.plug(mock.Mock(transfer=lambda data: b""))
        room.until(lambda: room.get("/hardware")["ports"])
        gm.ask("GET /api/hardware")
        gm.ask("POST /api/hardware/retry", json={"device": silent.name}, status=204)
        gm.ask("POST /api/hardware/{deck}/identify", deck, status=204)
        gm.ask("POST /api/hardware/{deck}/restart", deck, status=400)
        (network,) = room.during(lambda: gm.ask("POST /api/hardware/{deck}/scan", deck))
        pairing = {"ssid": network["ssid"], "port": radio.free_port()}
        room.during(lambda: gm.ask("POST /api/hardware/{deck}/pair", deck, json=pairing, status=204))
        gm.ask("POST /api/hardware/{deck}/address", deck, json={"address": "127.0.0.1"}, status=204)
        gm.ask("POST /api/hardware/{deck}/revoke", deck, status=204)
        gm.ask("POST /api/hardware/{deck}/name", deck, json={"name": "Wren"}, status=204)
    return gm.answers


def answers(folder):
    """Each is a route with its status, and the JSON that came, if any."""
    return at_the_table(folder / "table") + on_usb(folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(json.dumps(answers(Path(scratch))))
