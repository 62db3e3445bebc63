"""Jackpoints, links, the sourcebook's satellites, and tallies on the grid."""

import pytest

from jackpoint_rules.contract import GM
from tests.support.sr3 import HOST, LTG, RTG
from tests.support.sr3_table import ic, program
from tests.support.story import No

LINKS = [
    program(f"{kind} Link", 5) for kind in ("Cellular", "Laser", "Maser", "Microwave", "Radio", "Satellite")
]
SECURITY = ("This system", "Analyze Security")


@pytest.fixture
def outside(table):
    def seat(kind, *, jackpoint=(), **rest):
        way = {"kind": kind, "system": "Depot"} | dict(jackpoint)
        usual = {
            "programs": LINKS,
            "deck": {"io_speed": 600, "active_memory": 900},
            "decker": {"electronics": 3},
        }
        return table(section=0, jackpoint=way, **usual | rest)

    return seat


def jack_in(run):
    aimed = run.menu()["Jack in"]
    return run.play("Jack in", hits={"Aim": 1} if aimed else {})


@pytest.mark.parametrize(
    ("kind", "access", "trace", "speed"),
    [
        ("console", -2, -6, 600),
        ("legal", -2, -2, 300),
        ("legal high-speed", -2, -2, 500),
        ("illegal", 0, 0, 300),
        ("illegal high-speed", 0, 0, 500),
        ("junction box", 0, 0, 200),
        ("maser", 0, -2, 400),
        ("remote device", 4, 4, 100),
        ("cellular", 3, -3, 100),
        ("laser", -2, -2, 300),
        ("microwave", -2, -2, 200),
        ("radio", 2, -2, 200),
    ],
)
def test_a_jackpoint_sets_the_speed_the_trace_and_the_first_logon_only(outside, kind, access, trace, speed):
    run = outside(kind)
    assert run.menu("The line")["Trace"] == f"{trace:+d}"
    assert f"Connected: {speed} Mp a turn." in jack_in(run).told
    assert run.play("Depot", hits={"Logon": 1}).roll("Logon").target == 4 + access
    assert run.play("Local").roll("Logon").target == 4


def test_a_beam_is_aimed_with_electronics_and_carries_100_mp_for_each_point_of_its_utility(outside):
    run = outside("laser", programs=[program("Laser Link", 2)])
    missed = run.play("Jack in")
    assert (len(missed.roll("Aim").faces), missed.roll("Aim").target, missed.told) == (
        3,
        4,
        ["No contact. Try again."],
    )
    assert "Connected: 200 Mp a turn." in jack_in(run).told


def test_a_link_needs_its_utility_in_active_memory(outside):
    run = outside("radio", programs=[program("Radio Link", loaded=False)])
    with pytest.raises(No, match="You need Radio Link"):
        run.play("Jack in")
    run.play("My deck", "Programs", "Radio Link", "Swap")
    assert "Connected: 200 Mp a turn." in jack_in(run).told


def test_a_chain_has_the_lowest_speed_every_trace_modifier_and_the_last_access(outside):
    line = outside("remote device", jackpoint={"via": ["radio", "laser"]}).menu("The line")
    assert (line["Access"], line["Trace"], line["I/O speed"]) == ("+4", "+0", "100")


@pytest.mark.parametrize(("kind", "target", "reaction"), [("radio", 8, "7+1D6"), ("microwave", 2, "9+1D6")])
def test_jamming_hinders_a_radio_but_not_a_beam(outside, kind, target, reaction):
    run = outside(kind, jackpoint={"jamming": 2})
    jack_in(run)
    assert (run.play("Depot").roll("Logon").target, run.menu("My deck")["Reaction"]) == (target, reaction)


def test_the_gm_can_jam_a_link_and_cut_it(outside):
    run = outside("cellular")
    jack_in(run)
    run.play("Depot", hits={"Logon": 1})
    run.play("The line", "Jam", dial=3, who=GM)
    assert run.play(*SECURITY).roll("Analyze").target == 4 + 3
    assert run.play("The line", "Cut", who=GM, hits={"Dump shock": 5}).rolls("Dump shock")
    assert "Jack in" in run.menu()


@pytest.mark.parametrize(("rule", "target"), [(True, 2), (False, 4)])
def test_the_books_bandwidth_of_40_on_a_base_of_20_helps_a_trace_by_2(outside, rule, target):
    host = {"sheaf": [{"step": 0, "ic": [ic("trace")]}]}
    run = outside("illegal", programs=[], host=host, house_rules={"bandwidth": rule})
    with run.arranged() as state:
        del state.programs[5:]  # five utilities of rating 4, and a persona of 21
        state.programs[0].rating = 3
    jack_in(run)
    run.play("Depot", hits={"Logon": 1})
    assert run.play("Wait").roll("attacks").target == target


def test_the_sourcebooks_satellites_take_terrain_dish_storm_and_density(outside):
    sky = {"rules": "sourcebook", "terrain": "downtown", "antennas": ["fixed"], "storm": True}
    ways = outside("satellite", satlink=sky).menu()
    assert [ways[name] for name in ("Angel SatCom", "Protocol", "TriCom Prime")] == ["8+", "9+", "7+"]


def test_a_sourcebook_satellite_lags_and_carries_the_tally_both_ways(outside):
    run = outside("satellite", satlink={"rules": "sourcebook"})
    run.play("Angel SatCom", hits={"Aim": 1})
    assert (run.state.seconds, run.menu("My deck")["Reaction"]) == (60, "7+1D6")
    logon = run.play("Angel SatCom", hits={"Logon": 2, "opposes": 2})
    assert (logon.roll("Logon").target, len(logon.roll("opposes").faces)) == (10 + 2 - 4, 4)
    run.play("Region", hits={"Logon": 1})
    run.play(*SECURITY, hits={"opposes": 3})
    assert run.tally == 5
    run.play("Angel SatCom", hits={"Logon": 1})
    assert run.tally == 5


@pytest.mark.parametrize(("kind", "start", "tally"), [("pltg", LTG, 3), ("rtg", RTG, 0)])
def test_the_tally_passes_into_a_pltg_but_not_to_another_rtg(table, kind, start, tally):
    run = table(section=start, more=[{"name": "Next", "kind": kind, "links": ["Local", "Region"]}])
    run.play(*SECURITY, hits={"opposes": 3})
    run.play("Next", hits={"Logon": 1})
    assert (run.state.system.name, run.tally) == ("Next", tally)


@pytest.mark.parametrize(
    ("code", "alert", "span", "d6", "tally"),
    [
        ("blue", "passive", "15 minutes", [6, 6], 0),
        ("orange", None, "15 minutes", [5, 5, 5], 0),
        ("orange", None, "15 minutes", [5, 5, 6], 7),
        ("green", "passive", "15 minutes", [1, 2, 3], 1),
        ("orange", "passive", "15 minutes", [2], 5),
        ("red", "passive", "an hour", [1, 1, 1, 1], 3),
    ],
)
def test_a_host_resets_while_the_decker_waits_outside(table, code, alert, span, d6, tally):
    run = table(host={"code": code, "sheaf": [{"step": 4, "alert": alert, "ic": [ic("probe")]}]})
    run.play(*SECURITY, hits={"opposes": 7})
    run.play("Local", hits={"Logon": 1})
    run.play("This system", "Null")
    run.play(span, hits={"Null": 1})
    run.play("Depot", hits={"Logon": 1}, d6=d6)
    assert (run.state.system.id, run.tally) == (HOST, tally)
    assert bool(run.play(*SECURITY).rolls("probes")) == (tally >= 4)


def test_the_end_of_the_sheaf_counts_down_warns_and_dumps(table):
    run = table(host={"security": 3, "sheaf": [{"step": 1, "alert": "shutdown"}]})
    started = run.play(*SECURITY, hits={"opposes": 1}, d6=[1, 2, 1])
    assert "Depot starts to shut down: 3 turns." in set(started.cues) - set(started.told)
    quiet = run.play("Wait")
    assert (quiet.roll("Sensor").target, quiet.told) == (2, [])
    assert run.play("Wait").told == ["Shutdown in 1 turns!"]
    assert "Held off 2 turns." in run.play("This system", "Abort", hits={"Abort": 5}).told
    run.play("Wait")
    outcome = run.play("Wait", hits={"Dump shock": 5})
    assert ("Depot goes down!" in outcome.told, run.state.tallies[HOST]) == (True, 0)


def test_a_crashing_host_has_weaker_ic_and_fights_back_against_the_mpcp(table):
    run = table(ic("probe"))
    crash = run.play("This system", "Accounts", "Crash Host", hits={"Crash Host": 2}, d6=[6, 6, 6, 2])
    assert ("Shutdown in 10 turns!" in crash.told, crash.roll("fights").target) == (True, 7)
    assert "Probe-4" in run.menu()
    assert "The shutdown is called off." in run.play("Wait", hits={"fights": 1}).told
    assert "Probe-6" in run.menu()


def test_twice_the_net_successes_of_a_crash_abort_it(table):
    run = table()
    run.play("This system", "Accounts", "Crash Host", hits={"Crash Host": 1})
    assert "The shutdown is called off." in run.play("This system", "Abort", hits={"Abort": 2}).told
