import hashlib
import json
import re

import pytest

from jackpoint.base.errors import Problem
from jackpoint.games import scenario
from jackpoint.games.generating import businesses
from jackpoint.games.sr3.generator.dressing import Dressing
from jackpoint.games.sr3.generator.host import generate
from jackpoint.games.sr3.sheets import notation, stock
from jackpoint.games.sr3.sheets.system import Device, File, Ic, Rival, Step

CODES = ("blue", "green", "orange", "red")


def figures(host):
    files = [
        (f.size, f.paydata, f.scramble, f.bomb and f.bomb.rating, f.worm and f.worm.rating)
        for f in host.data
        if f.paydata
    ]
    return host.ratings, [(step.step, notation.events(step)) for step in host.sheaf], files


def test_a_seed_gives_the_figures_that_it_gave_before_hosts_had_words():
    """The digest is of the same hosts, from the generator that had no businesses."""
    orders = [
        (code, seed, again) for code in CODES for seed in range(25) for again in ([], ["paydata", "sheaf"])
    ]
    found = [figures(generate("Host", code, "hard", seed, again)) for code, seed, again in orders]
    assert hashlib.sha256(repr(found).encode()).hexdigest()[:16] == "17a9775ffb26f917"


@pytest.mark.parametrize("name", businesses.NAMES)
def test_every_text_of_a_business_is_valid_once_it_is_filled_in(name):
    business, common = businesses.business(name), businesses.common()
    fill = Dressing(name, "1", "W" * 40)._filled
    sculptures = [fill(businesses.sculpture(each)) for each in business["sculptures"]]
    files = [File(size=1, **fill(each)) for each in business["files"] + common["files"]]
    parts = files + [Device(**fill(each)) for each in business["devices"]]
    parts += [
        Rival(mpcp=5, **fill(each | {"answers": common["answers"]}))
        for each in common["deckers"] + common["knowbots"]
    ]
    for each in sculptures:
        parts += [Ic(type="probe", rating=4, **ic) for ic in each["ic"]]
        parts += [Step(step=1, message=each[line]) for line in ("stirs", "passive", "active", "shutdown")]
    assert len({file.name for file in files}) == len(files) >= 15  # a red host has up to 14 of paydata
    assert not re.search(r"\{\w+\}", json.dumps([part.written() for part in parts]))


@pytest.mark.parametrize("business", businesses.NAMES)
def test_eight_crowded_hosts_of_one_business_fit_in_a_scenario(business):
    hosts = {}
    for number in range(8):
        host = generate(None, "red", "hard", f"{business} {number}", (), business, "Acme", hosts.__contains__)
        hosts[host.name] = host
        assert host.name.startswith("Acme ")
        assert host.description
        assert host.sheaf[0].message
        assert host.sheaf[0].ic[0].name
        assert all(file.contents and file.topic for file in host.data[:10])
        assert all(device.settings or device.feed for device in host.devices)
    grid = stock.grid(next(iter(stock.GRIDS)))[1].written() | {"links": list(hosts)}
    sheet = {
        "format": 3,
        "name": "Job",
        "decker": stock.decker() | {"name": "Kit"},
        "jackpoint": {"kind": "illegal"},
    }
    played = scenario.check(sheet | {"systems": [grid, *(host.written() for host in hosts.values())]}, "job")
    assert len(played.systems) == 9
    assert scenario.compile_for_deck(played).has_story


def test_the_seed_chooses_among_all_the_businesses():
    feeds = {name: businesses.business(name)["hosts"] for name in businesses.NAMES}
    own = {
        host: name
        for name, hosts in feeds.items()
        for host in hosts
        if sum(host in each for each in feeds.values()) == 1
    }
    made = [generate(None, "blue", "easy", seed).name for seed in range(120)]
    assert {own.get(name.partition(" ")[2]) for name in made} >= set(businesses.NAMES)
    assert len(set(made)) > 110


def test_a_decker_without_evaluate_finds_a_file_to_read_and_devices_to_work():
    host = generate("Vault", "green", "average", 1, business="Bank", owner="First {boss} Bank")
    assert host.name == "Vault"
    assert "First {boss} Bank" in host.description
    assert [bool(file.contents) for file in host.data if file.briefed] == [True]
    assert [device.briefed for device in host.devices] == [True] * 3


def test_the_story_is_rolled_again_without_the_figures():
    before, after = (generate(None, "orange", "average", 1, again) for again in ([], ["story"]))
    assert figures(before) == figures(after)
    assert before.name != after.name


def test_no_business_gives_figures_alone():
    host = generate(None, "red", "average", 1, business="none", is_taken={"Host 1"}.__contains__)
    assert (host.name, host.description, host.data[0].name) == ("Host 2", "", "Paydata 1")


def test_a_business_or_an_owner_that_cannot_be_is_refused():
    with pytest.raises(Problem, match="Did you mean 'biotech'"):
        generate(None, "red", "easy", 1, business="biotek")
    with pytest.raises(Problem, match="at most 40"):
        generate(None, "red", "easy", 1, owner="x" * 41)
