import pytest

from tests.support.sr3 import facing, inside, scenario, tally

ANYTHING = ("This system", "Analyze Security")
SPOTTED = [[], [], [5], [6, 6, 1] * 3, [1, 1, 1]]  # both tests, our Initiative, Sensor, its Initiative
HIT = 6, 1


def fight(story, kind, rating, **host):
    """The decker has Initiative 10, sees the IC, and has one Simple action left."""
    run = facing(story, (kind, rating), **host)
    run.do(*ANYTHING, rolls=SPOTTED)
    return run


def test_the_books_killer_does_moderate_damage(story):
    run = fight(story, "killer", 6)
    attack = run.do("Wait", rolls=[[4, 4, 4]]).roll("Killer-6 attacks")
    assert (len(attack.faces), attack.target, attack.successes) == (7, 4, 3)
    assert "Killer-6 hits for Deadly. Pool dice to resist?" in run.menu()
    outcome = run.do(dial=1, rolls=[[2, 2, 2, 2], [3]])
    assert (len(outcome.roll("Resist").faces), outcome.roll("Resist").target) == (7, 2)
    assert outcome.told[:2] == ["Killer-6 hits you for 3. You have 7 left.", "Armor down to 3."]
    assert run.do(*ANYTHING).roll("Analyze").modifiers[-1] == ("Wounds", 2)


@pytest.mark.parametrize(
    ("code", "dice", "to_hit_us", "to_hit_it"), [("blue", 1, 6, 3), ("green", 2, 5, 4), ("red", 4, 3, 6)]
)
def test_the_security_code_sets_initiative_and_targets(story, code, dice, to_hit_us, to_hit_it):
    run = fight(story, "killer", 5, code=code)
    assert run.state.things[-1].initiative == 5 + dice
    outcome = run.do("Killer", "Attack")
    assert (outcome.roll("Attack").target, outcome.roll("attacks").target) == (to_hit_it, to_hit_us)


def test_faster_ic_acts_first_and_again_in_later_passes(story):
    run = fight(story, "killer", 6)
    outcome = run.do("Wait", rolls=[[], [1], [5, 5, 5]])  # it misses; then Initiative is 6 against 21
    assert len(outcome.rolls("attacks")) == 2
    assert len(run.do("Wait", rolls=[[], [], [5], []]).rolls("attacks")) == 2  # at 11 and at 1


def test_damage_is_staged_up_and_then_down(story):
    run = fight(story, "killer", 6)
    outcome = run.do("Killer", "Attack", rolls=[[5] * 6, [*HIT, *HIT]])
    assert outcome.roll("resists").target == 6
    assert (
        outcome.told[0] == "You hit Killer-6 for 6. It has 4 left."
    )  # M, up three but capped at D, down one


@pytest.mark.parametrize(("answer", "noticed", "detection"), [("Yes", 0, "5"), ("No", 6, "6")])
def test_crashed_ic_costs_tally_or_detection_factor(story, answer, noticed, detection):
    run = fight(story, "killer", 6)
    assert "Killer-6 crashes." in run.do("Killer", "Attack", rolls=[[5] * 4]).told
    run.do(answer)
    assert (tally(run), run.menu("My deck")["Detection Factor"]) == (noticed, detection)


def test_releasing_suppressed_ic_gives_back_the_point_and_adds_its_rating(story):
    run = fight(story, "killer", 6)
    run.do("Killer", "Attack", rolls=[[5] * 4])
    run.do("Yes")
    assert run.do("Killer", "Stop suppressing").told == ["You let it go, and are harder to notice."]
    assert tally(run) == 6


def test_a_crashed_icon_is_dumped_with_shock(story):
    run = fight(story, "killer", 6)
    run.do("Wait", rolls=[[4, 4]])
    outcome = run.do(rolls=[[], [*HIT, *HIT]])
    assert (len(outcome.roll("Dump shock").faces), outcome.roll("Dump shock").target) == (5, 7)
    assert outcome.told[-3:] == [
        "You take Moderate Stun: 3 of 10 boxes.",
        "Wounds: 3 Stun, 0 Physical",
        "The run is over.",
    ]


def test_jacking_out_of_a_red_host_can_knock_the_decker_out(story):
    run = inside(story(scenario({"code": "red"}, decker={"stun": 1})))
    told = run.do("Leave", "Jack out").told
    assert told[1:4] == [
        "You take Deadly Stun: 10 of 10 boxes.",
        "You pass out.",
        "Wounds: 10 Stun, 1 Physical",
    ]


@pytest.mark.parametrize(
    ("sensor", "told"), [([], []), ([5], ["Something is watching."]), ([5, 5], ["You spot Probe-?."])]
)
def test_reactive_ic_is_noticed_only_by_a_sensor_test(story, sensor, told):
    run = facing(story, ("probe", 5))
    assert run.do(*ANYTHING, rolls=[[], [], sensor]).told[1:] == told
    assert not any("Probe" in label or "IC" in label for label in run.menu())
    run.do("This system", "Locate IC", rolls=[[5]])
    assert (
        run.do("Probe" if len(sensor) > 1 else "Unknown IC", "Analyze IC", rolls=[[5]]).told[1]
        == "You spot Probe-5."
    )


def hunted(story):
    run = fight(story, "trace", 5)
    run.do("Wait", rolls=[[4] * 5])
    assert "Trace needs 3 more turns." in run.do(rolls=[[5, 5]]).said  # 10 over a net of 3
    return run


def test_a_trace_that_is_evaded_keeps_hunting(story):
    run = fight(story, "trace", 5)
    run.do("Wait", rolls=[[4, 4]])
    assert run.do(rolls=[[5, 5], [5]]).told[0] == "You slip the trace."
    assert "Trace-5" in run.menu()


def test_a_trace_stops_at_the_ground_station_but_still_sharpens_the_host(story):
    run = hunted(story)
    assert "Trace-5" not in run.menu()
    turns = [run.do("Wait") for _ in range(3)]
    assert [any("ground station" in line for line in turn.said) for turn in turns] == [False, False, True]
    assert turns[2].told == []
    run.do(*ANYTHING, rolls=[[], [*HIT]])
    assert tally(run) == 2


def test_a_locating_trace_makes_graceful_logoff_harder(story):
    outcome = hunted(story).do("Leave", "Graceful Logoff", rolls=[[6, 3]])
    assert outcome.roll("Logoff").target == 9
    assert "The trace loses the trail." in outcome.said
