"""A GM of one of the smaller games goes from an empty campaign to a forecast, and meets no form of SR3's."""

from playwright.sync_api import expect

from jackpoint.games import campaign_rules, titles
from tests.journeys.test_preparing import field, press, save, visit
from tests.support.every_game import in_each_kit_game

__all__ = ["visit"]

DECKER, PLACE = "<i>Ash</i>", "<i>Annex"


@in_each_kit_game
def test_from_an_empty_campaign_to_a_forecast(page, visit, campaign, game):
    rules, tabs = campaign_rules.sheets_of(game), page.locator("#bar nav")
    visit("/deckers")
    field(page, "Game").select_option(label=titles.title(game))
    press(page, "Make it the campaign's game")
    expect(tabs).not_to_contain_text("Workshop")
    page.wait_for_load_state("networkidle")
    press(page, "New decker")
    field(page, "Name").first.fill(DECKER)
    for key in rules.new_decker().keys() & set(rules.main or rules.decker_model.model_fields):
        expect(page.locator("#edit")).to_contain_text(key.replace("_", " "), ignore_case=True)
    save(page)

    tabs.get_by_text("Map").click()
    field(page.locator("#generate"), "Name").fill(PLACE)
    field(page, "Seed").fill("1")
    press(page, "Roll")
    press(page, "Reroll story")
    press(page, "Add to the map")
    expect(page.locator("#map .system")).to_contain_text(PLACE)
    assert "Stock grid" not in page.locator("#actions").inner_text()

    tabs.get_by_text("Scenarios").click()
    expect(page.locator("#edit h2")).to_have_text(f"New {titles.title(game)} scenario")
    press(page, "New adventure")
    expect(field(page, "Decker")).to_have_value(DECKER)
    field(page, "From the campaign's map").select_option(PLACE)
    expect(field(page, "Name of the place")).to_have_value(PLACE)
    page.locator("#place textarea").first.fill("All glass.")
    press(page, "Save")
    expect(page.locator("#state")).to_have_text("Saved.")
    assert getattr(campaign.systems.of(game).get(PLACE), rules.part.text) == "All glass."

    page.locator("#leave").click()
    expect(page.locator(".cast").get_by_label(PLACE)).to_be_checked()
    field(page, "Runs").fill("10")
    press(page, "Play it out")
    expect(page.locator("#forecast .chance.success")).to_be_visible(timeout=20_000)
    save(page)
    data = campaign.scenarios.data("New adventure")
    assert (data["decker"], data[rules.key][-1]) == (DECKER, PLACE)
