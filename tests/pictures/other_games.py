"""Draws the Deckers and Map pages of a campaign that is not SR3's."""

from jackpoint.campaign.store import Campaign
from jackpoint_rules.savage.words import sheet
from tests.support import every_game
from tests.support.console import serving


def draw(page, folder, images):
    with Campaign.create(folder / "neon", "Neon") as campaign:
        campaign.choose_ruleset("sr6")
        every_game.shared(campaign, "sr6")
        played = every_game.shared(campaign, "savage")
        run = every_game.begin(campaign, name=played.name)
        every_game.end(campaign, run, [sheet.TOOK_WOUNDS, played.decker.name, 2])
        campaign.nuyen.add(played.decker.name, 1500, "Half in advance")
    page.set_viewport_size({"width": 1200, "height": 700})
    with serving(folder / "neon") as gm:
        page.goto(str(gm.base_url.join("/deckers?game=savage")))
        page.wait_for_selector("#runs")
        page.screenshot(path=images / "other-decker.png")
        page.goto(str(gm.base_url.join("/hosts")))
        page.wait_for_selector("#map .system")
        page.click("text=Generate…")
        page.fill("[name=seed]", "4")
        page.click("#generate form button")
        page.wait_for_selector(".preview")
        page.screenshot(path=images / "other-generator.png")
        page.goto("about:blank")
