"""A GM writes an adventure on the writing page, tries it, and loses nothing on the way."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from jackpoint.campaign.store import Campaign
from jackpoint.games import scenario
from tests.support import sample
from tests.support.console import serving
from tests.support.preparing import HOST, change, shared

LANTERN = Path(__file__).parents[1] / "rules/story/paper-lantern.toml"


@pytest.fixture(scope="module")
def console(tmp_path_factory):
    folder = tmp_path_factory.mktemp("writing") / "campaign"
    with shared(Campaign.create(folder, "Test")) as campaign, serving(folder) as gm:
        yield campaign, str(gm.base_url).rstrip("/")


class Writer:
    def __init__(self, page, address):
        self.page, self.asked = page, []
        page.on("dialog", lambda dialog: (self.asked.append(dialog.message), dialog.accept()))
        page.goto(address)

    def field(self, label):
        return self.page.get_by_label(label, exact=True).last

    def press(self, name, *texts):
        """The page puts the caret where the next thing is to be typed."""
        self.page.get_by_role("button", name=name, exact=True).last.click()
        self.type(*texts)

    def type(self, *texts):
        for count, text in enumerate(texts):
            if count:
                self.page.keyboard.press("Tab")
            self.page.keyboard.insert_text(text)

    def host(self, name, description):
        self.field("Name of a new place").fill(name)
        self.page.keyboard.press("Enter")
        expect(self.field("Name of the place")).to_have_value(name)
        self.type(description)

    def save(self, outcome="#state"):
        self.press("Save")
        expect(self.page.locator(outcome)).to_have_text("Saved.")


def test_three_hosts_with_goals_a_door_triggers_and_a_countdown(page, console):
    campaign, address = console
    gm = Writer(page, f"{address}/write?game=sr3")
    expect(gm.field("Name of the adventure")).to_be_focused()
    gm.type("<i>Salt", "Open the dock.")
    expect(page.locator("#preview .screen-text")).to_contain_text("<I>SALT")
    gm.host("Office", "A fish market.")
    gm.press("+ File", "Manifest", "She leaves at three.")
    expect(page.locator("#preview .screen-text")).to_contain_text("She leaves at three.")
    gm.press("Goal about Manifest")
    gm.press("Trigger on Manifest", "It names a vault.")
    gm.host("Dock", "A lighthouse.")
    gm.press("+ Door", "Gate")
    gm.press("Goal about Gate")
    gm.host("Vault", "A wreck.")
    page.get_by_label("Link Vault").drag_to(page.get_by_role("button", name="Dock", exact=True))
    gm.field("And").select_option("reveal")
    gm.press("Hide it until then")
    gm.field("And").select_option("countdown")
    gm.press("When it ends…", "Searchlights.")
    gm.field("Countdown").fill("Patrol")
    gm.field("Name of the place").fill("")
    page.keyboard.type("Dock 2")  # on the way, it has another's name

    page.reload()
    expect(page.locator("#state")).to_have_text("Your unsaved draft is back.")
    gm.press("Remove Office")
    assert "the goal “Read Manifest”\n• trigger 1" in gm.asked[0]
    gm.press("Save")
    expect(page.locator(".goal [aria-invalid]")).to_be_focused()
    gm.press("Undo")
    gm.press("▶ Try it")
    expect(page.locator("#trial .screen-text")).to_contain_text("Open the dock.")
    page.keyboard.press("Enter")
    expect(page.locator("#trial .screen-text")).to_contain_text("Open Gate")
    assert campaign.scenarios.names() == [sample.NAME]
    gm.save()

    saved = campaign.scenarios.data("<i>Salt")
    assert saved["format"] == 3
    assert saved["goals"] == [
        {"text": "Read Manifest", "read": "Manifest"},
        {"text": "Open Gate", "set": {"Gate": "OPEN"}},
    ]
    first = {
        "message": "It names a vault.",
        "reveal": ["Dock 2"],
        "countdown": {"name": "Patrol", "turns": 10},
    }
    second = {"when": {"countdown": "Patrol"}, "message": "Searchlights."}
    assert saved["triggers"] == [{"when": {"read": "Manifest"}} | first, second]
    vault = saved["systems"][3]
    assert (vault["description"], vault["known"], vault["links"]) == ("A wreck.", False, ["Dock"])
    assert page.locator("main i", has_text="Salt").count() == 0


def test_a_shared_host_and_changes_from_elsewhere_both_stand(page, console):
    campaign, address = console
    gm = Writer(page, f"{address}/write?scenario={sample.NAME}")
    gm.press(HOST)
    expect(page.locator(".shared")).to_contain_text("belongs to the campaign's map")
    gm.field("Description").fill("Frost.")
    gm.field("Name of the place").fill("Icehouse")
    change(campaign.systems, HOST, security=9)
    campaign.scenarios.save(campaign.scenarios.data(sample.NAME) | {"debrief": "Paid."}, sample.NAME)
    gm.save()
    assert ["kept: debrief" in gm.asked[0], "kept: security" in gm.asked[1]] == [True, True]
    host = campaign.systems.get("Icehouse")
    assert (host.description, host.security) == ("Frost.", 9)
    assert campaign.scenarios.get(sample.NAME).debrief == "Paid."

    gm.press("Give this adventure its own copy")
    gm.field("Name of the place").fill("Thaw")
    gm.save()
    assert campaign.systems.get("Icehouse") == host
    played = campaign.scenarios.get(sample.NAME)
    assert (played.systems[-1].name, played.warnings()) == ("Thaw", [])


def test_no_editor_loses_any_of_the_story(page, console):
    campaign, address = console
    given = scenario.read(LANTERN)
    campaign.scenarios.add(LANTERN.read_text(), "test")
    gm = Writer(page, f"{address}/write?scenario={given.name}")
    gm.field("If it is not").fill("Too late.")
    gm.save()
    given.debrief_failed = "Too late."
    gm.page.get_by_role("link", name="Scenarios").last.click()
    expect(page.locator("#roster li", has_text=given.name)).to_contain_text("Shadowrun 3")
    expect(page.locator("textarea[aria-label=Contents]").first).to_have_value(
        given.systems[1].data[0].contents
    )
    gm.save("#edit .outcome")
    assert campaign.scenarios.get(given.name) == given

    campaign.scenarios.share(given.name)
    before = campaign.systems.with_every_link("Kirin Security")
    page.goto(f"{address}/hosts#Kirin%20Security")
    expect(page.locator("#edit h2")).to_have_text("Kirin Security")
    gm.save("#edit .outcome")
    assert campaign.systems.get("Kirin Security").model_copy(update={"links": before.links}) == before
