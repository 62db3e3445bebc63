"""Two runs that differ only in secrets give the player the same menus, pixels, refusals and header."""

import itertools

import pytest

from jackpoint.games import scenario, stage
from jackpoint_rules import loader
from jackpoint_rules.contract import PLAYER, ROLL, SEEN
from jackpoint_rules.dice import replaying
from jackpoint_rules.kit import words as kit
from jackpoint_rules.kit.marks import ANALYZED, KNOWN
from jackpoint_rules.menu import Refused
from jackpoint_rules.savage import marks as savage
from jackpoint_rules.savage import menus as savage_menus
from jackpoint_rules.sinless import marks as sinless
from jackpoint_rules.sinless import menus as sinless_menus
from jackpoint_rules.sinless.words import programs
from jackpoint_rules.sinless.words import sheet as grid
from jackpoint_rules.sr6 import marks as sr6
from jackpoint_rules.sr6.core import persona
from jackpoint_rules.sr6.words import sheet as matrix
from jackpoint_rules.sr6.words import software
from jackpoint_rules.state import freeze, restore
from tests.support import games, laid_out
from tests.support.wanderer import every_menu

pytestmark = pytest.mark.parametrize("ruleset", games.SAMPLES)

HIDDEN = {
    "sr6": ("areas", "devices", {"name": "Bug", "silent": True, "hits": 20}),
    "sinless": ("hosts", "nodes", {"name": "Bug", "hidden": True}),
    "savage": ("networks", "programs", {"name": "Bug", "hidden": True}),
}


def change_sr6(run, thing):
    run.step += 3
    if not persona.runs(run.decker, software.BABY_MONITOR):
        run.decker.overwatch += 1
    if thing.options & sr6.OWN:
        return
    thing.marks ^= sr6.SILENT | sr6.CROWDED | sr6.RESEARCHED | sr6.GUARDED | sr6.ALARMED | sr6.RIGGED
    thing.options ^= sr6.BOMB_ERASES | sr6.VIRTUAL | sr6.TRACES | sr6.TECHNOMANCER
    thing.update({"level": 9, "modifier": 7, "edge": 5, "since": 999})
    if thing.kind == matrix.HOST:
        thing.personas, thing.patrols, thing.crashed = 77, 7, 5
    if thing.kind in software.FOES:
        thing.initiative += 9
    if thing.kind == matrix.ICON and not thing.marks & (sr6.RATED | sr6.STUDIED):
        thing.bomb_rating, thing.encryption = 6 * (not thing.bomb_rating), 2 * thing.encryption
    network = persona.network(run, thing)
    if not any(each.marks & sr6.STUDIED for each in run.things if persona.network(run, each) is network):
        thing.ratings, thing.programs = [value + 3 for value in thing.ratings], thing.programs ^ 0xFF00
        if not thing.marks & (ANALYZED | sr6.RATED):
            thing.rating += 4 * bool(thing.rating)
    if not thing.marks & KNOWN and thing.kind in (matrix.DEVICE, matrix.ICON, software.SPIDER):
        thing.name = "Other"


def change_sinless(run, thing):
    run.decker.step += 1
    thing.marks ^= sinless.GUARD | sinless.SECURES
    if thing.kind != grid.NAN:
        thing.update({"topic": "Other", "step": 99})
        thing.to = thing.to if thing.marks & ANALYZED and thing.kind == grid.ICE else 1
    if not thing.marks & (sinless.STOLEN | ANALYZED):
        thing.place = 0
    if not sinless_menus.slot(run, programs.ALERT_MONITOR):
        run.decker.alert_total += 1
        thing.wakes_at += 7
    located = sinless_menus.has_hold(run, programs.ANALYSIS_LOCUS, thing)
    if located or thing.gathering_for:
        return
    if thing.ratings:
        thing.update({"ratings": [9, 29, 9, 9], "hardening": 9, "initiative": 1})
    if not thing.marks & ANALYZED and thing.kind != grid.HOST:
        thing.update({"hardening": 9, "code": 6})
    if not thing.marks & ANALYZED:
        thing.update(
            {"rating": thing.rating + 4, "level": thing.level ^ 0xFFFF, "accounts": [3], "guards": 1}
        )
        if thing.kind in grid.NODES + grid.ENTITIES and not thing.marks & sinless.RUNNING:
            thing.type, thing.kind = thing.type or thing.kind, grid.AI


def change_savage(run, thing):
    run.decker.gm_bennies, run.dealt, thing.paydata = 7, [1, 2, 3], 77
    if not savage_menus.held(run, thing):
        thing.bennies, thing.edges = 9, 0x3FFF
        thing.ratings, thing.marks = [12] * 5, thing.marks ^ savage.WILD_CARD
    if not thing.marks & KNOWN and thing.system:
        thing.update({"name": "Other", "rating": 8})


CHANGES = {"sr6": change_sr6, "sinless": change_sinless, "savage": change_savage}


def seen(rules, state, events):
    """With the answer to each verb on every place, which covers those that no menu leads to."""
    menus, answers = every_menu(rules, state), []
    verbs = sorted({row[1][0] for _, rows, _ in menus.values() for row in rows})
    for path in itertools.product(verbs, range(0, 30, 2)):
        try:
            answers.append(vars(rules.choices(state, PLAYER, path)))
        except Refused as refusal:
            answers.append(refusal.args)
    paths = [
        (),
        *list(menus)[1 :: max(1, len(menus) // 3)],
        *([(kit.MAP,)] if not (state.agenda or state.over) else []),
    ]
    pixels = [laid_out.screens(rules, state, path) for path in paths], laid_out.cards(rules, state, events)
    scenes = [laid_out.scene(rules, state, path) for path in menus]
    on_the_tv = stage.Seen([event[1] for event in events if event[0] & (SEEN | ROLL) == SEEN])
    on_the_tv.follow(ruleset := rules.__name__.rpartition(".")[2], state)
    return (
        menus,
        pixels,
        scenes,
        stage.scene(ruleset, state, on_the_tv),
        answers,
        vars(rules.view(state, PLAYER)),
    )


def test_changing_every_secret_in_the_middle_of_a_run_changes_nothing_that_the_player_sees(ruleset):
    rules = loader.module(f"jackpoint_rules.{ruleset}")
    for seed in (0, 1, 3, 4, 5, 6):  # those without open numbers
        file = scenario.compile_for_deck(games.varied(ruleset, seed)).file()
        for state, *_, events in itertools.islice(games.wander(rules, file, seed), 3, None, 9):
            twin = restore(rules, file, games.stored(list(freeze(state))))
            before = seen(rules, twin, events)
            for thing in twin.things:
                CHANGES[ruleset](twin, thing)
            assert seen(rules, twin, events) == before


def test_nor_does_one_more_hidden_thing_change_a_command_or_what_it_tells(ruleset):
    rules, plain = loader.module(f"jackpoint_rules.{ruleset}"), games.sample(ruleset)
    data, (places, things, bug) = plain.written(), HIDDEN[ruleset]
    data[places][0][things].insert(0, bug)
    files = [scenario.compile_for_deck(each).file() for each in (plain, scenario.check(data, ruleset))]
    compared = 0
    for seed in (0, 2, 4, 6):  # those in which the GM, whose paths have ids, does nothing
        twin = rules.start(files[1], replaying([]))
        for state, _, command, dice, events in games.wander(rules, files[0], seed):
            theirs = games.stored(rules.apply(twin, command, replaying(dice.faces)))
            if any(thing.name == "Bug" and thing.marks & KNOWN for thing in twin.things):
                break
            assert [event for event in theirs if event[0] & SEEN] == [
                event for event in events if event[0] & SEEN
            ]
            assert every_menu(rules, twin) == every_menu(rules, state)
            compared += 1
    assert compared > 40


def unknown_names(played):
    """Of the sample's things that take finding. Its briefing and goals may name what they like."""
    hidden = [each for each in played.story_subjects() if getattr(each.sheet, "hidden", False)]
    return [each.name for each in hidden if not getattr(each.sheet, "sought", False)]


def test_no_menu_or_hint_names_a_hidden_thing_before_the_player_has_heard_of_it(ruleset):
    rules, played = loader.module(f"jackpoint_rules.{ruleset}"), games.sample(ruleset)
    played.goals = played.goals[::-1]  # so that the hint is for the best hidden of them
    for goal in played.goals:
        goal.optional = False
    compiled, names = scenario.compile_for_deck(played), unknown_names(played)
    text = compiled.text()
    assert names
    for seed in (0, 2):
        heard = ""
        for state, *_, events in itertools.islice(games.wander(rules, compiled.file(), seed), 25):
            heard += " ".join(text.render(event[1]) for event in events if event[0] & SEEN)
            shown = str(every_menu(rules, state))
            assert [name for name in names if name in shown and name not in heard] == []


FILES = {"sr6": ("hosts", "icons"), "sinless": ("hosts", "nodes"), "savage": ("networks", "systems")}


def test_the_hint_is_the_same_wherever_the_thing_that_has_not_been_found_is(ruleset):
    rules, (places, things) = loader.module(f"jackpoint_rules.{ruleset}"), FILES[ruleset]
    files = []
    for place in (0, -1):
        data = games.sample(ruleset).written() | {"goals": [{"text": "Read it", "read": "Prize"}]}
        prize = HIDDEN[ruleset][2] | {"name": "Prize", "contents": "Gold."}
        data[places][place].setdefault(things, []).append(prize)
        files.append(scenario.compile_for_deck(scenario.check(data, ruleset)).file())
    hints = set()
    for seed in (0, 2, 4, 6):
        twin = rules.start(files[1], replaying([]))
        for state, _, command, dice, _ in itertools.islice(games.wander(rules, files[0], seed), 30):
            rules.apply(twin, command, replaying(dice.faces))
            if any(thing.name == "Prize" and thing.marks & KNOWN for thing in state.things + twin.things):
                break
            ours, theirs = (rules.choices(each, PLAYER, ()).rows for each in (state, twin))
            assert ours == theirs
            hints.add(str(ours[0]))
    assert len(hints) > 2
