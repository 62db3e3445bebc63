"""A GM reads notes in the browser, accepts fixes, and makes a run's scenario. Markup must stay text."""

import json

from playwright.sync_api import expect

from tests.games.sr3.test_reading_runs import GATE, LOBBY, STORY, node
from tests.journeys.test_preparing import assert_plain_text, field, press, visit

__all__ = ["visit"]


def test_fixes_are_accepted_and_a_run_becomes_a_scenario(page, visit, campaign):
    visit("/hosts")
    press(page, "Paste or load…")
    field(page, "Hosts as text").fill("Kiosk\nBlue-4/8/8/1O/8/8\n4 Kiler-6\n8 Kiler-7")
    press(page, "Read it")
    expect(page.locator("#read .outcome")).to_contain_text("'1O'")
    press(page, "Change “1O” to “10”")
    expect(page.locator(".preview")).to_contain_text("Notes: Kiler-6")
    press(page, "Change “Kiler” to “Killer”")
    expect(page.locator(".preview td:nth-child(2)")).to_have_text(["Killer-6", "Killer-7"])
    typed = "Kiosk\nBlue-4/8/8/10/8/8\n4 Killer-6\n8 Killer-7"
    expect(field(page, "Hosts as text")).to_have_value(typed)

    vault = node("Vault", securitySheaf=[{"triggerValue": 4, "ic": [{"type": "Blastr", "rating": 6}]}])
    run = {"hosts": [vault, GATE, LOBBY | {"description": "<i>Tea"}, node("Shed", securityValue="?")]} | STORY
    file = {"name": "run.json", "mimeType": "application/json", "buffer": json.dumps(run).encode()}
    page.set_input_files("#read [type=file]", file)
    expect(page.locator(".refused")).to_contain_text("Shed")
    press(page, "Change “Blastr” to “Blaster”")
    expect(page.locator(".fixes")).to_have_count(0)
    for shown in (
        "Blaster-6",
        "The decker sees: <i>Tea",
        "The decker reads: Meet at noon.",
        "jackpoint on Lobby",
    ):
        expect(page.locator("#read .result")).to_contain_text(shown)
    expect(field(page, "Hosts as text")).to_have_value(typed)
    assert_plain_text(page)
    press(page, "Add to the map")
    expect(page.locator("#edit .outcome")).to_contain_text("Cold call is on the Scenarios page")
    made = campaign.scenarios.get("Cold call")
    assert (made.briefing, made.jackpoint.system) == ("Find the memo.", "Lobby")
    assert made.systems[0].sheaf[0].ic[0].type == "blaster"
