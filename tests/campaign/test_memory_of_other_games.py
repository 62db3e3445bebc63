"""Every game's story is remembered, with its hosts and by its decker, as SR3's is."""

import pytest

from jackpoint.games import scenario
from jackpoint_rules.kit import marks as kit
from jackpoint_rules.story import marks
from jackpoint_rules.story.places import DRIVEN, FIRST_GOAL, KIND, MARKS, NAME
from tests.support.remembering import Played, remembered


def added(campaign, sample):
    campaign.db.execute("PRAGMA synchronous = OFF")
    return campaign.scenarios.add((scenario.SAMPLES / f"{sample}.toml").read_text("utf-8"), sample).name


def entries(run):
    """Each with its marks."""
    held = run.state.storyline[MARKS]
    return [(run.state.scenario.entry(number), held[number]) for number in range(FIRST_GOAL, len(held))]


def kept(run):
    return {(entry[KIND], entry[NAME]) for entry, held in entries(run) if held >> marks.RANK_SHIFT}


def standing(run, device):
    (held,) = (held for entry, held in entries(run) if entry[NAME] == device)
    return held >> marks.NOW_SHIFT & marks.NIBBLE


def known(run):
    return {thing.name for thing in run.state.things if thing.story_entry and thing.marks & kit.KNOWN}


@pytest.mark.parametrize(
    ("sample", "device", "setting", "index"),
    [
        ("night-market", "Dock lock", "OPEN", 1),
        ("mall-dive", "Service lift", "ROOF", 2),
        ("cold-hulk", "Missile rack", "JETTISONED", 2),
    ],
)
def test_texts_finds_and_settings_are_there_next_time(campaign, sample, device, setting, index):
    name = added(campaign, sample)
    first = Played(campaign, name)
    fresh = known(first), kept(first)
    first.wander(120)
    Played(campaign, name).gm("Story", "Set a device", device, setting).wander(0)
    again = Played(campaign, name)
    assert kept(again) >= kept(first) > fresh[1]
    assert known(again) > fresh[0] or sample == "cold-hulk"  # whose systems are all in plain view
    assert standing(again, device) == index

    data = campaign.scenarios.data(name)
    campaign.scenarios.save(data | {"name": "Renamed"}, name)
    assert kept(Played(campaign, "Renamed")) == kept(again)
    renamed = data | {"name": "Renamed", "decker": data["decker"] | {"name": "Renamed too"}}
    campaign.scenarios.save(renamed, "Renamed")
    assert kept(Played(campaign, "Renamed")) == kept(again)
    campaign.scenarios.save(data | {"decker": data["decker"] | {"name": "Other"}}, None)
    other = Played(campaign, name)
    assert (known(other), kept(other), standing(other, device)) == (*fresh, index)
    assert {decker for decker, *_ in remembered(campaign, scenario=name)} == {None}


def test_a_renamed_device_keeps_its_setting_and_its_relay_and_meets_a_goal(campaign):
    name = added(campaign, "night-market")
    Played(campaign, name).gm("Story", "Set a device", "Dock lock", "OPEN").wander(0)
    data = campaign.scenarios.data(name)
    (lock,) = (
        each for host in data["hosts"] for each in host.get("devices", ()) if each["name"] == "Dock lock"
    )
    lock["name"] = "Gate"
    goals = [{"text": "Open it", "set": {"Gate": "OPEN"}}]
    campaign.scenarios.save(data | {"goals": goals, "triggers": []}, name)
    run = Played(campaign, name)
    assert (standing(run, "Gate"), run.state.storyline[DRIVEN], run.menu()["Goals"]) == (
        1,
        ["maglock"],
        "1/1",
    )
