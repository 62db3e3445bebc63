import pytest

from jackpoint.games import scenario
from tests.support import sample
from tests.support.console import eventually, prepare, serving
from tests.support.preparing import FILES


@pytest.fixture(scope="module")
def gm(tmp_path_factory):
    with serving(prepare(tmp_path_factory.mktemp("api"), (sample.SOURCE, "ok"))) as client:
        yield client


def start(gm, **order):
    return f"/api/forecasts/{gm.post('/api/forecasts', json={'name': sample.NAME, **order}).json()['id']}"


def test_a_deck_is_served_while_a_forecast_runs_until_it_is_stopped(gm):
    job = start(gm, runs=100_000)
    eventually(lambda: gm.get(job).json()["done"])
    number = gm.post("/api/decks").json()["number"]
    gm.post(f"/api/decks/{number}/scenario", json={"name": sample.NAME})
    eventually(lambda: sample.NAME in "".join(gm.get(f"/api/decks/{number}/screen").json()["rows"]))
    assert gm.get(job).json()["result"] is None
    gm.delete(job)
    assert gm.get(job).json()["problem"] == "the forecast was stopped"
    later = start(gm, runs=10)
    assert eventually(lambda: gm.get(later).json()["result"])["runs"] == 10
    assert gm.get(job).status_code == 400


def test_reading_saves_nothing_until_the_hosts_are_sent_back(gm):
    found = gm.post("/api/hosts/read", content=(FILES / "run.json").read_bytes()).json()
    assert gm.get("/api/hosts").json() == []
    assert gm.post("/api/hosts", json=found["hosts"]).json() == ["Front desk", "Core"]
    assert "already has" in gm.post("/api/hosts", json=found["hosts"]).json()["detail"]
    assert gm.post("/api/hosts?replace=true", json=found["hosts"]).status_code == 200
    assert gm.get("/api/hosts/sheet?name=core").json()["links"] == ["Front desk"]


@pytest.mark.parametrize("path", sorted(scenario.SAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_a_scenario_of_any_ruleset_comes_back_from_its_editor_unchanged(gm, path):
    name = gm.post("/api/scenarios", content=path.read_bytes()).json()["name"]
    sheet = gm.get("/api/scenarios/sheet", params={"name": name}).json()
    assert sheet.keys() <= gm.get(f"/api/schemas/{sheet['ruleset']}").json()["properties"].keys()
    assert gm.put("/api/scenarios/sheet", params={"replacing": name}, json=sheet).status_code == 200
    assert scenario.parse(gm.get("/api/scenarios/toml", params={"name": name}).text, name) == scenario.read(
        path
    )


@pytest.mark.parametrize(
    ("method", "path", "body", "cause"),
    [
        ("POST", "/api/hosts/read", b"x" * 300_000, "larger than the limit"),
        ("POST", "/api/hosts/read", b"\xff\xfeG\x00", "not UTF-8"),
        ("POST", "/api/deckers/read", b"[]", "not a character generator's file"),
        ("POST", "/api/hosts/generate", {"code": "mauve"}, "unknown security code"),
        ("PUT", "/api/hosts/sheet", {"name": "X", "sheaf": 4}, "code: this is missing"),
        ("PUT", "/api/scenarios/sheet", {"name": "X", "decker": "Nobody"}, "unknown decker"),
        ("PUT", "/api/scenarios/sheet", {"name": "X", "systems": [None, 4]}, "systems[1]"),
        ("POST", "/api/clock", {"minutes": 10**20}, "game time stays between"),
        ("POST", "/api/campaign/import?replace=true", b"a = 1", "not an exported campaign"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_gets_its_cause(gm, method, path, body, cause):
    reply = gm.request(method, path, **{"content" if isinstance(body, bytes) else "json": body})
    assert reply.status_code == 400
    assert cause in reply.json()["detail"]


def test_an_import_under_a_live_deck_keeps_a_backup_and_the_deck_links_again(gm):
    export = gm.get("/api/campaign/export").content
    gm.post("/api/clock", json={"date": "2070-05-06T07:08"})
    assert gm.post("/api/campaign/import", content=export).json()["runs"] == 1
    assert gm.get("/api/clock").json()["date"] == "2070-05-06 07:08"
    backup = gm.post("/api/campaign/import?replace=true", content=export).json()["backup"]
    assert gm.get("/api/clock").json()["date"] == "2061-01-01 00:00"
    eventually(lambda: gm.get("/api/decks").json()[0]["staged"])
    with open(backup, "rb") as file:
        assert gm.post("/api/campaign/import", content=file.read()).json()["date"] == "2070-05-06 07:08"
