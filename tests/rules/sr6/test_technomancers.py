import pytest

from jackpoint.games.sr6.vocabulary import FORMS
from jackpoint_rules.contract import GM
from jackpoint_rules.sr6.words import software
from tests.support import sr6_matrix
from tests.support.sr6_matrix import ECHO, facts, fresh, pool, rolls, their_turn
from tests.support.story import No

NG = {"name": "Ng", "responds": 0}


def echo(scene, story, *ic, sprite="", moth=(), **more):
    sprites = [{"type": sprite, "level": 4, "tasks": 2}] * bool(sprite)
    own = ECHO | {"forms": list(FORMS), "sprites": sprites} | dict(moth)
    return getattr(sr6_matrix, scene)(story, *ic, moth=own, **more)


def test_the_living_persona_comes_from_the_mind_with_bonus_points_that_reconfigure_moves(story):
    run = echo("outside", story, moth={"arrangement": []})
    names = ("Attack", "Sleaze", "Data Processing", "Firewall")
    assert [facts(run)[name] for name in names] == ["6", "6", "7", "5"]
    assert not [move for move in run.menu("My deck", "Reconfigure") if move.endswith(">Attack")]
    run.do("My deck", "Reconfigure", "Firewall>Sleaze")
    assert [facts(run)[name] for name in names] == ["6", "7", "7", "4"]
    assert (list(run.menu("My deck", "Mode")), "Programs" in facts(run)) == (["AR"], False)


def test_matrix_damage_is_stun_and_convergence_fills_that_track(story):
    run = echo("fight", story, "killer")
    assert "Killer IC hits Echo for 4 Stun." in their_turn(run, 0, 0, 0).told
    told = run.do("Overwatch", dial=40, who=GM, rolls=rolls(3)).told
    assert {"Echo is knocked out.", "Echo has 10 Stun, of which 0 is fading."} < set(told)


@pytest.mark.parametrize(
    ("house", "base"), [({}, 11), ({"living_initiative_from_data_processing": True}, 14)]
)
def test_initiative_is_logic_and_intuition(story, house, base):
    run = echo("inside", story, vault={"spiders": [NG]}, moth={"arrangement": [4, 5, 9, 4]}, house=house)
    assert f"Echo: Initiative {base + 3}." in run.do("Host", "Vault", "It spots", who=GM).told


def test_fading_is_soaked_by_willpower_and_logic_and_is_physical_above_resonance(story):
    run = echo("fight", story, "killer")
    done = run.do("Resonance", "Static Bomb", rolls=rolls(1, 1, 1))
    assert [pool(done, label) for label in ("Static Bomb", "defends", "Fading")] == [10, 10, 10]
    assert done.told[1:3] == ["Vault loses you.", "Fading: 5 Stun."]
    run.do("Host", "Vault", "It spots", who=GM)
    assert "Fading: 6 Physical." in run.do("Resonance", "Static Bomb", rolls=rolls(1, 0, 0)).told
    told = run.do("Leave", "Jack out").told
    assert {"Echo has 5 Stun, of which 5 is fading.", "Echo has 6 Physical, of which 6 is fading."} < set(
        told
    )


@pytest.mark.parametrize(
    ("labels", "against", "fade", "result"),
    [
        (["Resonance", "Cleaner"], 0, 2, "Overwatch falls by up to 6."),
        (["Door", "Resonance", "Diffusion", "Firewall"], 14, 4, "You sustain Diffusion on Door: 6."),
        (["Ledger", "Resonance", "Editor", "Copy"], 11, 3, "Copied Ledger."),
        (["Camera", "Resonance", "Editor", "Loop"], 11, 3, "Camera is now LOOPED."),
        (["Resonance", "Infusion", "Attack"], 0, 4, "You sustain Infusion on Echo: 2."),
        (["Resonance", "Mirrored"], 0, 3, "You sustain Mirrored Persona on Echo: 6."),
        (["Door", "Resonance", "Pulse Storm"], 13, 3, "You sustain Pulse Storm on Door: 6."),
        (["Door", "Resonance", "Puppeteer", "Open"], 14, 5, "Door is now OPEN."),
        (["Resonance", "Res. Channel"], 0, 2, "You sustain Res. Channel on Echo: 6."),
        (["Door", "Resonance", "Resonance Spike"], 14, 4, "Echo hits Door for 6."),
        (["Door", "Resonance", "Resonance Veil"], 10, 4, "You sustain Resonance Veil on Door: 6."),
        (["Door", "Resonance", "Tattletale"], 0, 3, "Door gains 6 Overwatch."),
    ],
)
def test_each_form_needs_no_access_adds_no_overwatch_and_has_its_fading(story, labels, against, fade, result):
    run = echo("inside", story, 0, vault={"entry": "outsider"})
    done = run.do(*labels, rolls=rolls(6, 0, 0))
    assert sum(len(roll.faces) for roll in done.rolls("defends")) == against
    assert {result, f"Fading: {fade} Stun."} < set(done.told)
    assert run.state.decker.overwatch == 0


def test_a_sustained_form_costs_two_dice_and_ends_when_it_is_dropped(story):
    run = echo("outside", story, vault={"signal": {"zone": 3}})
    run.do("Resonance", "Emulate", "Toolbox")
    run.do("Resonance", "Res. Channel", rolls=rolls(2, 2))
    form = run.menu("Vault", "Probe")
    assert (form["Sustaining"], form["Noise"], facts(run)["Data Processing"]) == ("-4", "-1", "7")
    run.do("Resonance", "Drop a form", "Emulate")
    assert (run.menu("Vault", "Probe")["Sustaining"], facts(run)["Data Processing"]) == ("-2", "6")
    run.do("Door", "Resonance", "Puppeteer", "Open", rolls=rolls(1, 0, 5))
    assert "Door is now LOCKED." in run.do("Resonance", "Drop a form", "Puppeteer").told


@pytest.mark.parametrize(("house", "value"), [({}, "10"), ({"infusion_up_to_four": True}, "9")])
def test_infusion_at_most_doubles_an_attribute(story, house, value):
    run = echo("outside", story, house=house, moth={"electronics": 9})
    run.do("Resonance", "Infusion", "Sleaze", rolls=rolls(12, 4))
    assert facts(run)["Sleaze"] == value


def test_cleaner_lowers_overwatch_and_static_veil_stops_the_upkeep(story):
    run = echo("outside", story)
    run.do("Host", "Vault", "access", dial=2, who=GM)
    fresh(run, overwatch=10)
    run.do("Vault", "Resonance", "Static Veil", rolls=rolls(1, 1, 3))
    run.do("Resonance", "Cleaner", rolls=rolls(4, 2))
    assert (run.state.turn, run.state.decker.overwatch) == (2, 6)


@pytest.mark.parametrize(("house", "sustained"), [({}, True), ({"instant_pulse_storm": True}, False)])
def test_pulse_storm_is_noise_for_a_foe(story, house, sustained):
    run = echo("fight", story, "killer", house=house)
    run.do("Killer", "Resonance", "Pulse Storm", rolls=rolls(3, 0, 3))
    assert pool(their_turn(run, 1, 0), "attacks") == 5
    assert ("Drop a form" in run.menu("Resonance")) == sustained


def test_a_decoy_takes_one_attack_from_a_foe_who_does_not_see_through_it(story):
    run = echo("fight", story, "killer")
    run.do("Resonance", "Mirrored", rolls=rolls(3, 3))
    assert "Killer IC misses Echo." in their_turn(run, 3, 1, 0).told
    assert their_turn(run, 2).told == ["Killer IC strikes your decoy."]
    assert "Drop a form" not in run.menu("Resonance")


def test_a_form_leaves_a_signature_that_can_be_erased(story):
    run = echo("inside", story)
    for name in ("Door", "Camera"):
        run.do(name, "Resonance", "Tattletale", rolls=rolls(1, 3))
    run.do("Door", "More", "Erase signature", rolls=rolls(1, 0))
    assert [line for line in run.do("Leave", "Jack out").told if "signature" in line] == [
        "Camera bears a Matrix signature."
    ]


def test_five_net_hits_recognise_a_technomancer_and_technobabble_puts_charisma_for_logic(story):
    run = echo(
        "inside",
        story,
        vault={"spiders": [NG | {"technomancer": True}]},
        moth={"charisma": 8, "arrangement": [8, 5, 6, 4]},
    )
    assert not run.do("Ng", "Study", rolls=rolls(4, 0)).cues
    assert run.do("Ng", "More", "Study", rolls=rolls(5, 0)).cues == ["Ng is seen to be a technomancer."]
    run.do("Edge", "Technobabble")
    assert run.menu("Ledger", "Copy")["Charisma"] == "+8"


@pytest.mark.parametrize(("house", "soak"), [({}, 10), ({"compiling_fades_on_charisma": True}, 8)])
def test_worked_case_9_compiling_a_fault_sprite(story, house, soak):
    run = echo("outside", story, house=house)
    done = run.do("Resonance", "Fault", "Level 4", rolls=rolls(5, 3, 0))
    assert [pool(done, label) for label in ("Fault sprite", "defends", "Fading")] == [11, 8, soak]
    assert done.told[1:] == ["Fault sprite, level 4. Tasks: 2.", "Fading: 3 Stun."]
    page = run.menu("Fault sprite")
    assert [page[name] for name in ("Attack", "Sleaze", "Data Processing", "Firewall")] == [
        "7",
        "4",
        "5",
        "6",
    ]
    assert page["Matrix damage"] == "0/10"
    with pytest.raises(No, match="one sprite may be unregistered"):
        run.do("Resonance", "Data sprite")
    assert run.state.marked(software.SPRITE)[0].due_at == 8 * 3600
    assert "Fault sprite dissolves." in run.do("More", "Wait", "Twelve hours").told


def test_registering_takes_its_level_in_hours_and_fades_by_twice_its_hits(story):
    run = echo("outside", story)
    run.do("Resonance", "Data sprite", "Level 2", rolls=rolls(1, 0))
    done = run.do("Data sprite", "Register", rolls=rolls(4, 2, 0))
    assert done.told[1:] == ["Data sprite is registered, at level 2. Tasks: 3.", "Fading: 4 Stun."]
    assert run.state.seconds == 2 * 3600
    run.do("More", "Wait", "Twelve hours")
    assert "Data sprite is registered, at level 2. Tasks: 3." in run.do("Leave", "Jack out").told


def test_decompiling_takes_a_hostile_sprites_tasks(story):
    guard = {"name": "Imp", "type": "fault", "level": 3, "tasks": 3, "owners_resonance": 4, "responds": 0}
    run = echo("fight", story, vault={"sprites": [guard]})
    done = run.do("Imp", "Resonance", "Decompile", rolls=rolls(2, 0, 0))
    assert (pool(done, "defends"), done.told[1:]) == (7, ["Imp. Tasks: 1.", "Fading: 2 Stun."])
    assert "Imp dissolves." in run.do("Imp", "Resonance", "Decompile", rolls=rolls(1, 0, 2)).told


def test_a_sprite_fights_for_one_task_draws_the_blows_and_can_be_stitched(story):
    run = echo("fight", story, "killer", sprite="fault")
    done = run.do("Fault sprite", "Fight", rolls=[[6] * 4])
    assert f"Fault sprite: Initiative {9 + 24}." in done.said
    told = their_turn(run, 2, 1, 0, 1, 0, 0).told
    assert told == ["Fault sprite hits Killer IC for 5.", "Killer IC hits Fault sprite for 5."]
    assert "Fault sprite heals 3." in run.do("Fault sprite", "Resonance", "Stitches", rolls=rolls(3, 4)).told
    assert run.menu("Fault sprite")["Tasks"] == "1"


def test_trap_holds_a_foe_and_electron_storm_burns_it_whenever_it_acts(story):
    run = echo("fight", story, "killer", sprite="fault")
    run.do("Fault sprite", "Trap", "Killer", rolls=rolls(1, 0))
    assert their_turn(run).told == ["Killer IC cannot act."]
    told = run.do("Fault sprite", "Electron Storm", "Killer", rolls=rolls(1, 0, 0)).told
    assert told[0::2] == ["Trap ends.", "Fault sprite hits Killer IC for 4."]
    told = their_turn(run, 0, 1, 0, 0).told
    assert told[:3] == [
        "Fault sprite hits Killer IC for 4.",
        "Killer IC hits Fault sprite for 5.",
        "Electron Storm ends.",
    ]
    assert told[3] == "Fault sprite dissolves."


def test_a_sprite_has_its_own_overwatch_and_its_convergence_finds_its_owner(story):
    run = echo("inside", story, sprite="courier")
    with run.arranged() as state:
        state.marked(software.SPRITE)[0].overwatch = 38
    done = run.do("Courier", "Cookie", "Door", rolls=rolls(3, 2))
    assert done.cues == ["Courier sprite: Cookie on Door.", "CONVERGENCE! GOD finds Courier sprite."]
    assert {"Echo's location is known.", "Door is under a sprite's Cookie."} < set(
        run.do("Leave", "Jack out").told
    )


def test_phantom_hides_the_technomancer_and_suppression_delays_ic(story):
    run = echo("inside", story, sprite="crack", first=[1, 9], vault={"patrols": 1, "ic": ["killer"]})
    run.do("Crack sprite", "Phantom", "Echo", rolls=rolls(4))
    assert "Patrol IC moves on." in run.do("Host", "Vault", "Raise the alarm", who=GM, rolls=rolls(0, 3)).told
    run.do("Crack sprite", "Suppression", "Vault")
    run.do("Host", "Vault", "It spots", who=GM)
    launches = [
        "Vault launches Killer IC." in run.do("More", "End turn", rolls=[[1], [6] * 3]).told for _ in range(3)
    ]
    assert launches == [False, False, True]


def test_a_machine_sprite_lends_dice_overrides_a_device_and_softens_glitches(story):
    run = echo("outside", story, moth={"sprites": [{"type": "machine", "level": 4, "tasks": 3}]})
    run.do("Machine", "Diagnostics", "Echo", rolls=rolls(3))
    assert [pool(run.do("Scan", rolls=rolls(1)), "Scan") for _ in range(2)] == [13, 10]
    assert pool(run.do("Machine", "Override", "Door", rolls=rolls(1, 0)), "defends") == 2 + 7
    assert run.do("Door", "Open").told == ["Door is now OPEN."]
    run.do("Machine", "Stability", "Echo")
    assert run.do("Scan", rolls=[[1]]).cues == ["GLITCH! The GM adds a complication."]
    with pytest.raises(No, match="no tasks"):
        run.do("Machine", "Other task")


@pytest.mark.parametrize(
    ("sprite", "power"), [("courier", "Hash"), ("data", "Camouflage"), ("data", "Watermark")]
)
def test_a_power_on_a_file_is_a_cue(story, sprite, power):
    done = echo("inside", story, sprite=sprite).do("sprite", power, "Ledger")
    assert done.cues == [f"{sprite.title()} sprite: {power} on Ledger."]
