import pytest

from tests.support.sinless import in_the_mall, macro, scenario

PLANS = {"name": "Plans", "hidden": True, "sought": True}
CAMERA = {"name": "Camera", "kind": "physical"}
POINTER = {"name": "Camera", "kind": "pointer"}


def test_a_nans_host_is_public_unless_the_gm_says_otherwise(story):
    assert {"Mall", "Office", "Annex"} & story(scenario()).menu().keys() == {"Mall"}
    run = story(scenario(office={"private": False}))
    outcome = run.do("Office", "Connect")
    assert (outcome.told, outcome.rolls("")) == (["You are in Office."], [])


def test_a_virtual_node_can_be_a_world_and_reading_it_gives_a_summary(story):
    game = {"name": "Kart game", "world": "Vault", "contents": "A race."}
    run = in_the_mall(story, nodes=[game, {"name": "Menu"}])
    assert "Kart game: A race." in macro(run, "Kart game", "Read").told
    assert run.do("Menu", "Connect").told == ["Menu leads nowhere."]
    assert run.do("Kart game", "Connect").told == ["You are in Vault."]
    assert run.do("Mall", "Connect").told == ["You are in Mall."]


@pytest.mark.parametrize(
    ("successes", "told"),
    [
        (1, ["Not found. Hosts searched: 1."]),
        (3, ["Not found. Hosts searched: 3."]),
        (4, ["Found Plans in Annex."]),
        (5, ["Found Plans in Annex.", "You make a shortcut to Plans."]),
    ],
)
def test_each_extra_success_searches_one_more_host_and_one_to_spare_makes_a_pointer(story, successes, told):
    """The nearest are the Mall, the root, the Office and the Annex."""
    run = in_the_mall(story, annex={"nodes": [PLANS]})
    assert macro(run, "Plans", "Search", successes=successes).told[1:] == told


def test_the_pointer_that_a_search_makes_works_once(story):
    run = in_the_mall(story, office={"nodes": [PLANS]})
    macro(run, "Plans", "Search", successes=4)
    assert macro(run, "Shortcut", "Connect").told[1:] == ["You are in Office.", "Here is Plans."]
    run.do("Mall", "Connect")
    assert "Shortcut" not in run.menu()


def test_searching_the_host_finds_whatever_is_hidden_there(story):
    run = in_the_mall(story, entities=[{"name": "Lurker", "hidden": True}])
    assert "Lurker" not in run.menu()
    assert macro(run, "Mall", "Search").told[1:] == ["Found Lurker in Mall."]
    assert "Lurker" in run.menu()


@pytest.mark.parametrize(
    ("successes", "deeper"), [(1, []), (2, ["Office > Annex"]), (3, ["Office > Annex", "Annex > Vault"])]
)
def test_each_extra_success_maps_one_host_deeper(story, successes, deeper):
    run = in_the_mall(story, office={"hidden": True})
    assert "Office" not in run.menu()
    told = macro(run, "Mall", "Map", successes=successes).told
    assert told[1:] == ["Mall > The Grid", "Mall > Office", *deeper]
    assert "Office" in run.menu()


def test_a_pointer_passes_for_its_node_until_it_is_used(story):
    run = in_the_mall(story, nodes=[POINTER], vault={"nodes": [CAMERA]})
    assert run.menu("Camera")["Type"] == "Physical node"
    assert macro(run, "Camera", "Control").told == ["Camera is not what it seemed. Pointer node."]
    assert next(iter(run.menu("Camera"))) == "Connect"


@pytest.mark.parametrize(
    ("successes", "office", "last"),
    [
        (2, {}, "You are in Annex."),
        (3, {}, "Here is Camera."),
        (6, {"requires": ["Back room"]}, "Office needs a NAN key."),
    ],
)
def test_a_pointer_leads_one_host_a_success_as_far_as_the_hosts_allow(story, successes, office, last):
    run = in_the_mall(story, nodes=[POINTER], office=office, vault={"nodes": [CAMERA]})
    macro(run, "Camera", "Analyze")
    assert macro(run, "Camera", "Connect", successes=successes).told[-1] == last


def test_a_pointer_to_a_name_that_two_hosts_have_is_refused():
    logs = {"nodes": [{"name": "Log"}]}
    scenario(office=logs, annex=logs)
    with pytest.raises(ValueError, match="two hosts have a node named 'Log'"):
        scenario(office=logs, annex=logs, nodes=[{"name": "Log", "kind": "pointer"}])
