"""A GM of any one game prepares a run from the command line, or over HTTP, and meets no other game."""

import json

import pytest
from pydantic import TypeAdapter

from jackpoint.base.errors import Problem
from jackpoint.console.responses.forecasts import ForecastResult
from jackpoint.games import campaign_rules, titles
from tests.support.every_game import JOB, errand, in_each_kit_game, in_every_game


@in_each_kit_game
def test_from_a_new_campaign_to_a_scenario(run_command, game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_command("new", "--game", titles.title(game))
    assert titles.title(game) in run_command("game")
    assert {each["ruleset"] for each in json.loads(run_command("scenario", "list", "--games", "--json"))} == {
        game
    }
    assert len(json.loads(run_command("decker", "list", "--json"))) == 1  # the sample's
    assert "MPCP" not in run_command("decker", "new", "Ash") + run_command("decker", "stock")
    run_command("decker", "set", "ash", "name=Oak")
    assert "Fee" in run_command("decker", "pay", "Oak", 50, "Fee")
    assert "The decker reads" in run_command(
        "host", "new", "--seed", 1, "--name", "Annex", "--save", "--story"
    )
    run_command("host", "set", "Annex", "notes=Mind the dog.")
    assert "Mind the dog." in run_command("host", "show", "Annex", "--whole")
    assert run_command("scenario", "new", JOB, "--decker", "Oak", "--system", "Annex") == f"Added {JOB}\n"
    run_command("scenario", "new", "Bare", "--system", "Annex")
    run_command("game", "sr3")
    assert f"add --ruleset {game}" in run_command("host", "list")
    assert "Annex" in run_command("host", "list", "--ruleset", game)
    with pytest.raises(Problem, match="the workshop is for deckers of Shadowrun 3"):
        run_command("workshop", "wait")
    for name in (JOB, "Bare"):
        run_command("scenario", "remove", name)
    assert "With Oak go 50" in run_command("decker", "remove", "Oak")
    assert "With Annex go" in run_command("host", "remove", "Annex")


def test_a_suggestion_is_saved_on_the_map(run_command, campaign):
    _, systems = errand(campaign, "savage")
    order = ("forecast", JOB, "--runs", 10, "--seed", 1, "--difficulty", "deadly", "--data", campaign.folder)
    printed = run_command(*order, "--save", "--json")
    TypeAdapter(ForecastResult).validate_json(printed, strict=True, extra="forbid")
    (host,) = json.loads(printed)["suggestion"]["systems"]
    assert host["now"] != host["suggested"] == systems.rules.stat_line(systems.get("Annex"))


def test_a_host_goes_within_another_or_is_linked_as_its_game_has_it(run_command, campaign):
    def neighbours(game):
        listed = run_command("host", "list", "--json", "--game", game, "--data", campaign.folder)
        return [each["neighbours"] for each in json.JSONDecoder().raw_decode(listed[listed.index("[") :])[0]]

    for game in ("sr6", "sinless", "savage"):
        order = ("host", "new", "--game", game, "--save", "--data", campaign.folder, "--name")
        run_command(*order, f"{game} A")
        rules = campaign_rules.sheets_of(game)
        if not (rules.under or rules.can_link):
            with pytest.raises(Problem, match="is linked to another"):
                run_command(*order, f"{game} B", "--under", f"{game} A")
            continue
        run_command(*order, f"{game} B", "--under", f"{game} A")
        run_command(*order, f"{game} B", "--replace", "--seed", 5)
        assert neighbours(game) == [[f"{game} B"], [f"{game} A"]]
        run_command("host", "link", f"{game} A", f"{game} B", "--cut", "--data", campaign.folder)
        assert neighbours(game) == [[], []]


@in_every_game
def test_the_routes_keep_a_games_sheets_and_give_sr3s_unless_asked(console, game):
    def ask(method, path, body=None, status=200, **params):
        reply = console.request(method, f"/api{path}", json=body, params=params)
        assert reply.status_code == status, reply.text
        return reply.json() if reply.content else None

    ask("PUT", "/campaign/game", {"ruleset": game}, 204)
    sheet = ask("GET", "/stock", ruleset=game)["decker"] | {"name": "Ash"}
    saved = ask("PUT", "/deckers/sheet", sheet, ruleset=game)
    assert (saved["ruleset"], bool(saved["figures"])) == (game, True)
    ask("PUT", "/deckers/sheet", sheet | {"name": "Oak"}, replacing="Ash", revision=saved["revision"])
    ask("DELETE", "/deckers/sheet", None, 409, name="Ash", revision=saved["revision"])
    offer = ask("POST", "/hosts/generate", {"name": "Annex", "seed": 1}, ruleset=game)
    ask("POST", "/hosts", offer["hosts"], ruleset=game, revision=offer["revision"])
    ask("PUT", "/hosts/places", {"Annex": [5, 6]}, 204)
    assert [each["place"] for each in ask("GET", "/hosts", ruleset=game)] == [[5, 6]]
    assert len(ask("GET", "/deckers") + ask("GET", "/hosts")) == 2 * (game == "sr3")
    draft = ask("GET", "/writing/draft", ruleset=game)["sheet"]
    assert draft["decker"] == "Oak"
    host, key = ask("GET", "/writing/host", name="Annex"), campaign_rules.sheets_of(game).key
    shared = [
        {
            "index": len(draft.setdefault(key, [])),
            "name": "Annex",
            "revision": host["revision"],
            "changed": True,
        }
    ]
    draft[key].append(host["sheet"] | {"name": "Wing"})
    ask("PUT", "/writing/draft", {"sheet": draft, "shared": shared})
    assert ask("GET", "/scenarios/sheet", name=draft["name"])[key][-1] == "Wing"
    assert "unknown ruleset" in ask("GET", "/hosts", None, 400, ruleset="../x")["detail"]


@in_each_kit_game
def test_a_deckers_main_dice_are_marked_in_every_form_of_them(console, game):
    alone = console.get("/api/schemas/decker", params={"ruleset": game}).json()
    main = [key for key, field in alone["properties"].items() if field.get("x-main")]
    within = console.get(f"/api/schemas/{game}").json()["$defs"][alone["title"]]["properties"]
    assert main
    assert "name" not in main
    assert [key for key, field in within.items() if field.get("x-main")] == main
