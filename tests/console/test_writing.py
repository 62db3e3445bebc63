"""Drafts are proofread, previewed, tried and saved, and nothing else is touched."""

import base64
import tempfile
import tomllib
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from jackpoint import cli
from jackpoint.base import catalogue
from jackpoint.console import server
from jackpoint.console.writing import trials
from jackpoint.games import scenario
from jackpoint.games.story import guide
from jackpoint.virtual import started
from jackpoint.virtual.hands import Hands
from jackpoint_deck.buttons import OK
from tests.support import sample
from tests.support.console import eventually
from tests.support.preparing import HOST, change, shared

LANTERN = (Path(__file__).parents[1] / "rules/story/paper-lantern.toml").read_text()


@pytest.fixture
def gm(campaign):
    with TestClient(server.application(campaign, server.Options()), "http://127.0.0.1") as client:
        yield client


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    (folder := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def new(gm, ruleset="sr3"):
    return {"sheet": gm.get("/api/writing/draft", params={"ruleset": ruleset}).json()["sheet"]}


def with_its_host_changed(gm, **fields):
    """The sample's draft, and the query that saves it."""
    opened = gm.get("/api/writing/draft", params={"name": sample.NAME}).json()
    hosts = [
        {"index": n, "name": each["name"], "revision": each["revision"], "changed": each["name"] == HOST}
        for n, each in enumerate(opened["shared"])
    ]
    next(each for each in opened["sheet"]["systems"] if each["name"] == HOST).update(fields)
    query = {"replacing": sample.NAME, "revision": opened["revision"]}
    return {"json": {"sheet": opened["sheet"], "shared": hosts}, "params": query}


def next_with(socket, key):
    while key not in (message := socket.receive_json()):
        pass
    return message


@pytest.mark.parametrize("ruleset", catalogue.rulesets())
def test_a_new_adventure_is_playable_and_so_is_all_that_the_page_offers_to_add(gm, ruleset):
    def fill(sheet, parts, count):
        for part in parts:
            for word, given in part.offers.items():
                item = {"step": 3} if part.kind == "step" else {"name": f"{word} {next(count)}"}
                item |= given | ({part.text: "Some text."} if part.text else {})
                item |= list(part.finding.values())[-1] if part.finding else {}
                fill(item, [inner for inner in part.parts if not (inner.only_in and word == "Grid")], count)
                sheet[part.key] = item if part.key == "patrol" else [*sheet.get(part.key, ()), item]

    draft = new(gm, ruleset)
    assert draft["sheet"]["format"] == 3
    assert gm.post("/api/writing/proof", json=draft).json() == {
        "mistakes": [],
        "warnings": [],
        "short_names": {},
    }
    fill(draft["sheet"], guide.of(ruleset).parts, iter(range(999)))
    assert gm.post("/api/writing/proof", json=draft).json()["mistakes"] == []


def test_only_what_a_game_can_do_is_offered(gm):
    sr3, sr6 = (gm.get("/api/writing/guide", params={"ruleset": each}).json() for each in ("sr3", "sr6"))
    savage = gm.get("/api/writing/guide", params={"ruleset": "savage"}).json()
    assert set(sr3["conditions"]) - set(sr6["conditions"]) == {"step"}
    assert set(sr3["conditions"]) - set(savage["conditions"]) == {"edited", "step", "untraced"}
    assert (sr3["alerts"], sr6["alerts"]) == (["passive", "active"], ["spotted", "alarm"])


def test_mistakes_come_with_their_places_and_long_names_with_their_short_ones(gm):
    sheet = tomllib.loads(LANTERN)
    short = gm.post("/api/writing/proof", json={"sheet": sheet}).json()["short_names"]
    assert short == {"Dr. Sato's personal correspondence": "Dr. Sato's personal"}
    sheet["goals"][1]["set"] = {"Lab 3 door": "AJAR"}
    sheet["triggers"][0]["reveal"] = "Nowhere"
    found = gm.post("/api/writing/proof", json={"sheet": sheet}).json()["mistakes"]
    assert [each["place"] for each in found] == [["goals", 1, "set"], ["triggers", 0, "reveal"]]


def test_the_preview_has_the_pixels_of_a_deck_that_plays_it(gm, tmp_path):
    text = "Dr. Satō leaves at three.\n\n\nBy the roof. " + "Nobody is to know of it. " * 9
    played = scenario.check(new(gm)["sheet"] | {"name": "Salt Harvest", "briefing": text}, "test")
    hands = Hands(started.playing(tmp_path / "deck", scenario.compile_for_deck(played)))
    hands.settle()
    shown = gm.post(
        "/api/writing/preview",
        json={"title": "Briefing", "job": "Salt Harvest", "text": text, "caret": len(text)},
    ).json()
    assert (len(shown["pages"]), shown["at"]) == (6, 5)
    for page in shown["pages"]:
        assert base64.b64decode(page["pixels"]) == hands.screen.pixels
        hands.press(OK)


def test_a_file_whose_name_is_shortened_begins_with_it_in_full(gm):
    asked = {"title": "Dr. Sato's personal correspondence", "text": "Tell nobody.", "is_file": True}
    shown = gm.post("/api/writing/preview", json=asked).json()
    assert shown["shortened"] == "Dr. Sato's personal"
    rows = [row.strip() for row in shown["pages"][0]["text"].splitlines()]
    assert [row for row in rows[2:] if row] == ["Dr. Sato's", "personal", "correspondence", "Tell nobody."]


def test_a_host_of_the_map_is_saved_with_the_scenario_or_not_at_all(gm, campaign):
    shared(campaign)
    before = campaign.systems.get(HOST)
    for fields, status in (({"links": ["Nowhere"]}, 400), ({"data": [], "description": "Bare."}, 400)):
        assert gm.put("/api/writing/draft", **with_its_host_changed(gm, **fields)).status_code == status
        assert campaign.systems.get(HOST) == before
    saving = with_its_host_changed(gm, description="Frost on everything.")
    assert gm.put("/api/writing/draft", **saving).status_code == 200
    assert campaign.systems.get(HOST).description == "Frost on everything."
    assert HOST in campaign.scenarios.data(sample.NAME)["systems"]

    saving = with_its_host_changed(gm, description="A thaw.")
    change(campaign.systems, HOST, security=9)
    assert gm.put("/api/writing/draft", **saving).status_code == 409


def test_a_trial_takes_no_seat_writes_nothing_and_is_cleaned_up(gm, campaign, scratch):
    draft = {"sheet": tomllib.loads(LANTERN)}
    before = list(campaign.db.iterdump()), sorted(campaign.folder.rglob("*"))
    key = gm.post("/api/writing/trials", json=draft).json()["key"]
    with gm.websocket_connect(f"ws://127.0.0.1/ws/trials/{key}") as socket:
        heard = {}
        while not {"text", "run"} <= set(heard):
            heard |= socket.receive_json()
        assert "Dr. Sato is held" in " ".join(heard["text"].split())
        assert heard["run"]["title"] == "Paper Lantern"
        rows = gm.get(f"/api/decks/trial/{key}/choices").json()["rows"]
        path = next(row["path"] for row in rows if row["label"].startswith("Message"))
        sent = gm.post(f"/api/decks/trial/{key}/commands", json={"path": [*path, "Hurry"]})
        assert sent.json() == {"applied": True}
        assert "Hurry" in next_with(socket, "log")["log"][0]["text"]
        assert gm.get("/api/decks").json() == []
        assert any(scratch.iterdir())
    eventually(lambda: not any(scratch.iterdir()))
    assert (list(campaign.db.iterdump()), sorted(campaign.folder.rglob("*"))) == before
    assert gm.get(f"/api/decks/trial/{key}/choices").status_code == 400


def test_trials_are_few_and_one_that_nobody_watches_ends(gm, scratch, monkeypatch):
    def start(**params):
        return gm.post("/api/writing/trials", json=new(gm, "savage"), params=params)

    assert gm.post("/api/writing/trials", json={"sheet": {}}).status_code == 400
    monkeypatch.setattr(trials, "UNWATCHED_SECONDS", 0)
    assert start().status_code == 200
    eventually(lambda: not any(scratch.iterdir()))
    monkeypatch.setattr(trials, "UNWATCHED_SECONDS", 600)
    keys = [start().json()["key"] for _ in range(3)]
    assert "stop one of them" in start().json()["detail"]
    assert start(replacing=keys[0]).status_code == 200


def test_a_guest_can_neither_write_nor_watch_a_trial(campaign):
    app = server.application(campaign, server.Options(lan=["127.0.0.2"]))
    with TestClient(app, "http://127.0.0.2", client=("127.0.0.3", 1)) as guest:
        assert guest.get("/write").status_code == 401
        assert guest.post("/api/writing/trials", json={"sheet": {}}).status_code == 401


def test_ready_made_adventures_are_added_once_and_the_lists_say_their_games(gm, campaign):
    page = gm.get("/scenarios").text
    assert all(f'data-sample="{path.stem}"' in page for path in scenario.SAMPLES.glob("*.toml"))
    assert page.count('class="manual"') == len(list(scenario.SAMPLES.glob("*.md"))) > 0
    added = [gm.post(f"/api/scenarios/ready-made?sample={each}") for each in ("cold-hulk",) * 2]
    assert [each.status_code for each in added] == [200, 400]
    campaign.scenarios.add(LANTERN, "test")
    games = {each["name"]: each["game"] for each in gm.get("/api/scenarios/states").json()}
    assert games == {"Cold Hulk": "Savage Worlds", "Paper Lantern": "Shadowrun 3"}

    listing = ["scenario", "list", "--data", str(campaign.folder)]
    piped, in_columns = (CliRunner().invoke(cli.app, listing + more) for more in ([], ["--games"]))
    assert piped.stdout == "Cold Hulk\nPaper Lantern\n"
    assert "Cold Hulk is for Savage Worlds" in piped.stderr
    assert in_columns.stdout == "Cold Hulk      Savage Worlds\nPaper Lantern  Shadowrun 3\n"


def test_the_gm_is_told_which_other_scenario_a_change_to_the_map_would_break(gm, campaign):
    shared(campaign).scenarios.save(campaign.scenarios.data(sample.NAME) | {"name": "Thaw"}, None)
    told = gm.post("/api/writing/consequences", **with_its_host_changed(gm, data=[])).json()
    assert [line.split(" can no longer")[0] for line in told if "can no longer" in line] == ["Thaw"]
    assert campaign.scenarios.names() == [sample.NAME, "Thaw"]
