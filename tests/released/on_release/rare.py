"""Scenes for the lines that neither chance nor the release's tests reach. It runs on the release alone."""

import contextlib

from jackpoint_rules import words
from jackpoint_rules.contract import GM, PEER, PLAYER
from jackpoint_rules.sinless.words import sheet as sinless_words
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.state import Thing
from jackpoint_rules.sr3.words import combat, fighting, gear, menus, ops, satlink, shared, sheet
from tests.support import sinless, sr3, sr6
from tests.support.rules_server import Server
from tests.support.sr3_table import ic, program, seated
from tests.support.story import No, Story

PROGRAMS = ("My deck", "Programs")
RANGER = {"name": "Ranger", "mpcp": 4}
SCENES = []


def scene(function):
    SCENES.append(function)
    return function


def story(scenario):
    return Story(Server().answer, scenario)


def table(*active, **rest):
    return seated(story, *active, **rest)


def resume(told, *step):
    """Run a step that a snapshot holds behind a question."""
    with told.arranged() as run:
        run.cancel()
        run.ask(PLAYER, (words.QUESTION,), 1, 0, *step[:-1])
    told.call("replay", [PLAYER, step[-1]], [])


def refused(told, who, *path):
    with contextlib.suppress(No):
        told.call("choices", who, path)


def launched(*carried, active=(), **rest):
    frame = {"name": "Imp", "kind": "smart", "core": 4, "bod": 3, "pilot": 3, "programs": list(carried)}
    run = table(*active, decker={"frames": [frame]}, deck={"io_speed": 600}, **rest)
    run.play(*PROGRAMS, "Imp", "Upload", hits={"Upload": 1})
    run.play("Wait")
    return run


@scene
def trace_finds_a_frame():
    run = launched(host={"sheaf": [{"step": 2, "ic": [ic("trace")]}]})
    run.play("Imp", "Give an order")
    run.play("Analyze Security", hits={"order": 1})
    run.play("Wait", hits={"Analyze": 3, "opposes": 3})
    run.play("Wait", hits={"Trace-6: Imp": 2})


@scene
def frame_mends_the_decker():
    run = launched(program("Medic"))
    with run.arranged() as state:
        state.decker.icon = 5
    run.play("Imp", "Give an order")
    run.play("Medic", hits={"order": 1})
    run.play("Wait", hits={"Medic": 2})


@scene
def one_shot_runs_itself():
    run = table(ic("killer"), programs=[program("Attack", 4, "dinab 3", "one-shot", damage="M")])
    run.play("Wait")
    run.play(*PROGRAMS, "Attack", "Run by itself")
    run.play("Attack")


@scene
def one_shot_lock_on():
    run = table(deckers=[RANGER], programs=[program("Lock-On", 4, "one-shot")])
    run.play("Pace", "Take over Ranger", who=GM)
    run.play("Wait")
    run.play("Parry", who=GM)


@scene
def restore_fails():
    run = table(ic("acid", 1), programs=[program("Restore")])
    run.play("Wait", hits={"attacks": 2})
    run.play("My deck", "Persona", "Restore")


@scene
def track_runs_its_course():
    run = table(deckers=[RANGER], programs=[program("Track", 8)])
    run.play("Wait")
    run.play("Ranger", "Track", hits={"Track": 6})
    for _ in range(4):
        run.play("Wait")


@scene
def snooping_on_a_restricted_rival():
    run = table(deckers=[RANGER])
    run.play("Wait")
    with run.arranged() as state:
        state.ic_with(marks.PERSONA)[0].set(gear.RESTRICTED, 2)
    run.play("Ranger", "Analyze Operation", hits={"Analyze": 3})


@scene
def gm_removes_the_rival_whose_move_it_is():
    run = table(deckers=[RANGER])
    run.play("Pace", "Take over Ranger", who=GM)
    run.play("Wait")
    run.play("Remove", "IC", "Ranger", who=GM)


@scene
def rival_is_gone_before_its_move():
    run = table(deckers=[RANGER])
    run.play("Pace", "Take over Ranger", who=GM)
    run.play("Wait")
    with run.arranged() as state:
        state.ic_with(marks.PERSONA)[0].marks &= ~marks.RUNNING
    run.send([GM, 0])


@scene
def rival_sets_off_the_bouncer():
    run = table(deckers=[RANGER], host={"bouncer": {"code": "red", "security": 9, "step": 30}})
    rival = run.state.ic_with(marks.PERSONA)[0].id
    with run.arranged() as state:
        state.ask(GM, (words.QUESTION,), [(fighting.BOUNCE,)], 0, "tactics.make", rival, [fighting.BOUNCE])
    run.story.call("replay", [GM, 0], [6, 6, 5] * 20)


@scene
def gm_adds_and_wakes():
    run = table(host={"sheaf": [{"step": 20, "ic": [ic("killer")]}]})
    run.play("Set", "IC", "Killer", "Wake", who=GM)
    run.play("Add", "IC", "Tar Baby", "special", dial=4, who=GM)
    with run.arranged() as state:
        while len(state.things) < 60:
            state.things.append(Thing(id=len(state.things) + 1, name="Padding", size=1))
    run.menu("Add", who=GM)


@scene
def gm_reopens_a_host():
    run = table(section=sr3.LTG)
    run.play("Remove", "Hosts", "Depot", who=GM)
    run.play("Add", "Host", "Depot", who=GM)


@scene
def target_is_gone_by_the_next_pass():
    run = table(ic("killer"))
    with run.arranged() as state:
        killer = state.ic_with(marks.PROACTIVE)[0]
        killer.marks = marks.GONE
    resume(run.story, "actions.act", ops.STRIKE, killer.id, 0)


@scene
def otaku_on_a_weak_interface():
    otaku = {"otaku": {"path": "cyberadept", "access": 5}}
    run = table(section=sr3.LTG, decker=otaku, host={"archaic": {"weak_interface": True}})
    run.play("Depot", hits={"Logon": 3})


@scene
def tortoise_is_cut_off():
    run = table(ic("killer"))
    with run.arranged() as state:
        state.marks |= marks.ICONLESS
    resume(run.story, "defence.remains", run.state.ic_with(marks.PROACTIVE)[0].id, 6, 2, 0)


@scene
def hidden_guard_goes_with_its_device():
    run = table(
        host={"devices": [{"name": "Door", "known": True, "worm": {"type": "tapeworm", "rating": 1}}]}
    )
    run.play("Door", "Crash", hits={"Crash": 3})


@scene
def peer_attacks_twice_with_one_weapon():
    run = table()
    run.send([PEER, shared.PRESENT, "Depot", "Rook", 0, 6, 4, 4, 4, 4, 0, 6, 1])
    for _ in range(2):
        run.send([PEER, shared.ATTACK, "Depot", "Rook", "Wren", sheet.ATTACK, 4, sheet.MODERATE, 1])


@scene
def host_has_been_down_and_come_back():
    run = table(section=sr3.LTG)
    run.send([PEER, shared.SHUTDOWN, "Depot", 1])
    run.play("Wait")
    run.play("Wait")
    run.play("Depot", hits={"Logon": 3})


@scene
def nothing_is_left_to_suppress():
    run = table(ic("probe", 1), programs=[program("Attack", 6, "stealth 3", damage="D")])
    with run.arranged() as state:
        state.ic_with(marks.WATCHES)[0].marks |= marks.KNOWN | marks.TYPE_KNOWN
    run.play("Probe", "Attack", hits={"Attack": 4})


@scene
def spawnworm_finds_no_program():
    run = table()
    with run.arranged() as state:
        state.decker.set(combat.SPAWNWORM, 4)
        state.every_turn("worms.spawn")
        for each in state.programs:
            each.marks &= ~marks.RUNNING
    run.play("Wait")


@scene
def menus_that_are_not_on_offer():
    told = story(sr3.scenario())
    refused(told, PLAYER, menus.THIS_SYSTEM)
    for word in range(satlink.ANGEL_SATCOMM, satlink.ARES_SKYFIRE + 1):
        refused(told, PLAYER, satlink.CONTACT, word)
    refused(story(sr3.scenario(jackpoint={"kind": "illegal high-speed"})), GM, satlink.SATLINK)


@scene
def sr6_alarm_ends_and_the_patrol_goes():
    told = story(sr6.scenario(hosts=[{"name": "Mall", "rating": 3}]))
    for control in ("Raise", "End"):
        told.do("Host", "Mall", control, who=GM)
    resume(told, "security.act", 2, 1)


@scene
def sinless_secured_and_barred_nodes():
    nodes = [
        {"name": "Panel", "secures": "Dream"},
        {"name": "Dream", "world": "Vault", "forbids": ["connect"], "accepts": ["Back room"]},
    ]
    told = sinless.in_the_mall(story, nodes=nodes, house_rules={"open_numbers": True})
    told.do("Dream", "Connect")
    dream = next(thing.id for thing in told.state.things if thing.name == "Dream")
    resume(told, "actions.act", sinless_words.ATTACK, dream, 1)
