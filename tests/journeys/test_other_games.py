"""A GM edits an SR6, a Sinless and a Savage Worlds scenario in the browser, runs it, and undoes a step."""

from dataclasses import dataclass

import pytest
from playwright.sync_api import expect

from tests.journeys.test_preparing import field, press, save
from tests.support import games, sample
from tests.support.browser_deck import BrowserDeck, BrowserHands
from tests.support.console import serving


@dataclass
class Evening:
    edit: tuple[str, str]  # a field of the decker's, and its new value
    header: str  # which the deck then shows
    script: str
    told: str
    intervention: tuple[str, ...]
    changed: str
    first_menu: str


EVENINGS = {
    "sr6": Evening(
        ("Edge", "6"),
        "? 6 **",
        "pick Scan, read",
        "Spotted Arcade",
        ("Host...", "Arcade", "It reboots"),
        "Arcade drops out of sight",
        "Market square 0:00:00",
    ),
    "sinless": Evening(
        ("Intelligence", "11"),
        "1 21 **",
        "pick Meridian Mall, pick Connect, read",
        "You are in Meridian Mall",
        ("Avatar...", "Guard Okoro", "It logs out"),
        "Guard Okoro logs out",
        "The Grid",
    ),
    "savage": Evening(
        ("Name", "Zoë"),
        "R1 3",
        "pick Doors, pick Connect, read",
        "Zoë connects to Doors",
        ("Unplug the hacker",),
        "You leave Doors",
        "No network R1",
    ),
}


@pytest.fixture
def url(page, campaign, ruleset):
    campaign.scenarios.add(games.source(ruleset), ruleset)
    with serving(campaign.folder) as gm:
        yield gm.base_url
        page.goto("about:blank")


def undo(page, gone):
    press(page, "Undo…")
    expect(page.locator("#undo .log")).to_contain_text(gone)
    press(page, "Undo, same dice")
    expect(page.locator(".seat .log")).not_to_contain_text(gone)


@pytest.mark.parametrize("ruleset", games.SAMPLES)
def test_it_is_edited_run_and_undone(page, url, ruleset):
    evening, name = EVENINGS[ruleset], games.sample(ruleset).name
    page.goto(str(url.join("/scenarios")))
    expect(page.locator("#edit h2")).to_have_text(name)
    page.locator("#edit details").evaluate_all("folds => folds.forEach(fold => fold.open = true)")
    field(page.get_by_role("group", name="Decker"), evening.edit[0]).first.fill(evening.edit[1])
    save(page)

    page.goto(str(url))
    press(page, "Add a virtual deck")
    field(page, "Scenario").select_option(name)
    press(page, "Send to deck")
    screen, log = page.locator(".screen-text"), page.locator(".seat .log")
    expect(screen).to_contain_text(name)
    hands = BrowserHands(BrowserDeck(page))
    sample.play(hands, f"pick {name}, expect {evening.header}, {evening.script}")
    expect(log).to_contain_text(evening.told)

    for label in evening.intervention:
        press(page.locator(".controls"), label)
    expect(screen).to_contain_text(evening.changed)
    undo(page, evening.changed)
    expect(log).to_contain_text(evening.told)
    undo(page, evening.told)
    page.locator(".prop canvas").click()
    sample.play(hands, f"read, expect {evening.first_menu}, {evening.script}")
    expect(log).to_contain_text(evening.told)


@pytest.mark.parametrize("ruleset", ["savage"])
def test_what_is_typed_while_a_scenario_is_loading_again_is_not_lost(page, url, ruleset):
    page.goto(str(url.join("/scenarios")))
    name = field(page.get_by_role("group", name="Decker"), "Name").first
    expect(name).to_have_value("Ives")
    held = []
    page.route("**/api/scenarios/sheet?*", lambda route: held.append(route), times=1)
    press(page, games.sample(ruleset).name)
    name.fill("Zoë")
    with page.expect_event("dialog") as asked:
        held[0].continue_()
    asked.value.dismiss()
    expect(name).to_have_value("Zoë")
