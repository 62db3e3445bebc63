"""What the workshop makes acts in the next run, on both interpreters."""

import pytest

from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.workshop import forms
from jackpoint_rules.sr3.words import gear
from tests.support import sample
from tests.support.sr3 import inside
from tests.support.story import No
from tests.support.workshop import Customer

ANALYZE = ("This system", "Analyze Security")
PRIME = ("Iridium Prime", "Standard")


def sent_to_analyze(run):
    run = inside(run)
    run.do("My deck", "Programs", "Moth", "Upload frame", rolls=[[6, 6]])
    run.do("Wait")
    run.do("Moth", "rder")
    run.do("Analyze Security", rolls=[[4]])
    return run.do("Wait")


def test_a_written_program_and_its_option(campaign, story):
    wren = Customer(campaign)
    wren.order("write-program", 1, 5, name="analyze", rating=5, option="sneak 2")
    wren.pass_days(10)
    assert inside(wren.start(story)).do(*ANALYZE).roll("Analyze").target == 8
    wren.pass_days(50)
    outcome = inside(wren.start(story)).do(*ANALYZE)
    assert (outcome.roll("Analyze").target, outcome.roll("opposes").target) == (8 - 5, 6 // 2 + 2)


def test_only_what_is_loaded_helps(campaign, story):
    wren = Customer(campaign, ("Analyze", 5), ("Sleaze", 6))
    wren.order("load-out", unload="analyze")
    outcome = inside(wren.start(story)).do(*ANALYZE)
    assert (outcome.roll("Analyze").target, outcome.roll("opposes").target) == (8, 6)


def test_a_bug_glitches_until_it_is_debugged(campaign, story):
    def glitches():
        run = inside(wren.start(story))
        return [any("litch" in line for line in run.do(*ANALYZE).told) for _ in range(4)]

    wren = Customer(campaign)
    wren.order("buy-program", name="analyze", rating=4, option="bug-ridden 10")
    assert glitches() == [False, True, False, True]
    wren.order("debug", 1, program="analyze")
    wren.finish()
    assert glitches() == [False, False, True, False]


def test_built_chips(campaign, story):
    wren = Customer(campaign)
    wren.order("build-part", 2, 2, 2, component="masking", rating=7, software="buy")
    wren.order("buy-part", component="response-increase", rating=2)
    wren.finish()
    run = inside(wren.start(story))
    assert run.do(*ANALYZE).roll("opposes").target == 4
    assert (run.state.decker.reaction, run.state.decker.initiative_dice) == (5 + 4, 3)


def test_a_custom_deck(campaign, story):
    wren = Customer(campaign)
    ratings = {"mpcp": 6, "bod": 3, "evasion": 4, "masking": 6, "sensor": 5, "io_speed": 120}
    wren.order("buy-deck", **ratings, active_memory=70, storage=90, hardening=2, iccm=True, asist="cold")
    decker = wren.start(story).state.decker
    assert (decker.mpcp, decker.persona, decker.full_pool) == (6, [3, 4, 6, 5], 0)
    assert (decker.active_memory, decker.storage, decker.io_speed) == (70, 90, 120)
    assert [decker.tag(word) for word in (gear.HARDENING, gear.ICCM, gear.HOT)] == [2, 1, 0]


def test_every_option_that_a_run_plays(campaign):
    designs = {
        "attack-M": ["area 2", "chaser", "dinab 3", "limit", "selective", "stealth 2", "targeting"],
        "attack-L": ["adaptive", "bug-ridden 4", "one-shot", "penetration"],
        "browse": ["crashguard 2", "noise 3", "sensitive", "sneak 2", "squeeze"],
    }
    wren, words = Customer(campaign), vocabulary.utility_options()
    for name, options in designs.items():
        wren.order("buy-program", name=name, rating=3, option=[*options, "optimization"], make="MCT")
    for program, options in zip(wren.start().state.programs, designs.values(), strict=True):
        levels = {name: level or 1 for name, level in map(forms.with_rating, options)}
        assert {name: program.tag(word) for name, word in words.items() if program.tag(word)} == levels
    assert len({option.split()[0] for options in designs.values() for option in options}) == len(words) - 1


def test_an_agent_adds_its_own_pool(campaign, story):
    wren = Customer(campaign, ("Analyze", 3))
    wren.order("make-frame", kind="agent", rating=3, called="Moth", masking=3, pilot=2, bought=True)
    wren.order("load-frame", 2, frame="Moth", carry="analyze")
    wren.finish()
    assert len(sent_to_analyze(wren.start(story)).roll("Analyze Security").faces) == 2 + 2


def test_a_loaded_frame_obeys_with_its_own_programs(campaign, story):
    wren = Customer(campaign, ("Analyze", 3))
    wren.order("make-frame", kind="smart frame", rating=4, called="Moth", masking=4, pilot=3, bought=True)
    wren.order("load-frame", 2, frame="Moth", carry="analyze")
    wren.order("shelve", program="analyze")
    wren.finish()
    outcome = sent_to_analyze(wren.start(story))
    analysis = outcome.roll("Analyze Security")
    assert (len(analysis.faces), analysis.target, outcome.roll("opposes").target) == (3, 8 - 3, 4 // 2)


def test_a_bought_account_spares_the_test(campaign, story):
    wren = Customer(campaign)
    wren.start(story)
    wren.order("buy-account", system="ares skyfire", days=30)
    wren.order("buy-account", system="region")
    run = wren.start(story)
    assert "You are in Ares SkyFire." in run.do("Ares", "Standard", rolls=[[6]]).told
    logon = run.do("Region")
    assert ("You are in Region." in logon.told, logon.rolls("opposes")) == (True, [])
    wren.pass_days(30)
    with pytest.raises(No):
        wren.start(story).do("Ares", "Standard")


def test_a_dish_and_a_black_box_until_it_is_obsolete(campaign, story):
    wren = Customer(campaign)
    wren.order("buy-gear", item="portable-dish")
    wren.order("write-program", 2, 2, 2, name="black box", rating=4, constellation="Iridium Prime")
    wren.finish()
    run = wren.start(story, satlink={"terrain": "downtown"})
    assert [run.menu("Iridium Prime")[antenna] for antenna in ("Standard", "Portable")] == ["3+", "2+"]
    run.do(*PRIME, rolls=[[5]])
    assert run.do("Iridium Prime", rolls=[[6, 6]]).roll("opposes").target == (6 + 4) // 2
    wren.order("obsolete", box="iridium prime")
    with pytest.raises(No, match="bsolete"):
        wren.start(story).do(*PRIME)


def test_an_otakus_channel_form_and_echo(campaign, story):
    ives = Customer(campaign, charisma=5, otaku={"path": "cyberadept", "control": 2})
    ives.order("setup", good_karma=30)
    ives.order("raise-channel", channel="control")
    ives.order("submerge", echo="masking")
    ives.order("learn-form", 3, name="sleaze", rating=3)
    ives.finish()
    outcome = inside(ives.start(story)).do(*ANALYZE)
    masking, sleaze = 5 + 1, 3 + 1  # a cyberadept's forms are a point better
    assert (outcome.roll("Analyze").target, outcome.roll("opposes").target) == (
        8 - 3,
        (masking + sleaze) // 2 + 1,
    )


def test_a_worm_in_bought_code_hinders_the_run(campaign, story):
    wren = Customer(campaign)
    wren.order("buy-program", 1, name="browse", rating=2, worm="deathworm=4")
    assert inside(wren.start(story)).do(*ANALYZE).roll("Analyze").target == 8 + 4 // 2
    wren.order("disinfect", 1)
    assert inside(wren.start(story)).do(*ANALYZE).roll("Analyze").target == 8


def test_a_scenario_with_its_own_sheet_is_pointed_out(campaign):
    wren = Customer(campaign)
    campaign.scenarios.add(sample.SOURCE, "sample")
    assert "Cold Storage has its own sheet for Wren" in wren.shown["warnings"][0]
