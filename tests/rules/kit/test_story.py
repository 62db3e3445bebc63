"""What the kit does for the story in each of its games."""

import random

import pytest

from jackpoint.base.errors import Problem
from jackpoint.games import scenario
from jackpoint.games.kit.scenario import MOST_BYTES
from jackpoint_rules import loader
from jackpoint_rules.contract import DO, EXIT, GM, INFO, OPEN, PLAYER, SEEN
from jackpoint_rules.dice import Dice, replaying
from tests.support import games, savage, sinless, sr6
from tests.support.sr6 import hits

each_game = pytest.mark.parametrize("ruleset", games.SAMPLES)


@each_game
def test_the_gms_message_is_kept_to_read_again(ruleset, story):
    run = story(games.sample(ruleset))
    run.do("Message", dial="Guards coming", who=GM)
    assert next(iter(run.menu("Files and messages"))) == "GM: Guards coming"


@each_game
def test_a_trigger_for_the_first_turn_is_heard_with_the_first_command(ruleset, story):
    run = story(
        scenario.parse(games.source(ruleset) + '[[triggers]]\nwhen = { turn = 1 }\ncue = "Go."', "job")
    )
    assert [run.do("My deck", "Real dice").cues for _ in range(2)] == [["Cue: Go."], []]


@pytest.mark.parametrize(
    ("ruleset", "condition", "message"),
    [
        ("sr6", 'erased = "Stall 31"', "is a search, and can only be read"),
        ("sr6", 'crashed = "Arcade"', "Arcade cannot be crashed"),
        ("sr6", 'watched = "Forklift"', "Forklift has no feed or detail to see"),
        ("sr6", 'alert = "alarm", system = "Concourse"', "only a host has alerts"),
        ("sr6", 'alert = "passive"', "Choose from: spotted, alarm"),
        ("sinless", "step = 3", "no sheaf has a step at 3"),
        ("sinless", 'crashed = "Shutter 14"', "only an entity can be suppressed"),
        ("sinless", 'read = "Admin panel"', "Admin panel has no contents to read"),
        ("savage", 'edited = "Captain\'s log"', "nothing can be edited in this game"),
        ("savage", 'crashed = "Doors"', "Doors is a network"),
        ("savage", 'watched = "Turret"', "Turret has no feed to see"),
    ],
)
def test_a_trigger_that_can_never_fire_is_refused_with_its_line(ruleset, condition, message):
    source = games.source(ruleset) + f'\n[[triggers]]\ncue = "Now."\nwhen = {{ {condition} }}'
    with pytest.raises(Problem, match=f"line {len(source.splitlines())}: .*{message}"):
        scenario.parse(source, "job.toml")


@pytest.mark.parametrize(
    ("ruleset", "old", "new", "message"),
    [
        ("sr6", "buy_hits = true", 'output = "lamp"', "give this some settings"),
        ("sinless", 'kind = "pointer"', 'settings = ["A", "B"]', 'give the node kind = "physical"'),
        ("sinless", 'effect = "OPEN"', 'effect = "OPEN"\nsettings = ["A", "B"]', "settings or an effect"),
        ("sinless", "camera = true", 'feed = "Dark."', "only one of them"),
        ("savage", "hidden = true, contents", 'settings = ["A"], contents', "is a file"),
        ("savage", 'output_when = "OPEN"', 'output_when = "AJAR"', "unknown setting 'AJAR'"),
    ],
)
def test_keys_that_do_not_go_together_are_refused(ruleset, old, new, message):
    with pytest.raises(Problem, match=message):
        scenario.parse(games.source(ruleset).replace(old, new, 1), "job.toml")


def test_a_readied_verb_is_dropped_if_its_place_on_the_menu_has_come_to_mean_another_thing(story):
    devices = [{"name": name, "settings": ["SHUT", "OPEN"]} for name in ("Gate", "Hatch")]
    run = story(sr6.scenario(*devices))
    run.do("Scan", rolls=[hits(1)])
    assert run.do("Ready", "Gate", "Open").cues == ["Ready, on the team's cue: Open: Gate"]
    run.do("Device", "Gate", "It reboots", who=GM)
    assert run.do("Story", "Give the cue", who=GM).told == ["No longer possible: Open: Gate"]


def test_a_readied_verb_names_its_target_whether_it_has_a_dial_a_list_or_no_form(story):
    door = {"name": "Door", "kind": "physical", "settings": ["SHUT", "OPEN"]}
    dive = sinless.in_the_mall(story, nodes=[door])
    assert dive.do("Ready", "Door", "Open", dial=3).cues[0].endswith("cue: Open: Door")
    assert dive.do("Story", "Give the cue", who=GM, rolls=[[4]]).told[-1] == "Door is now OPEN."
    hack = savage.connected(story)
    assert hack.do("Ready", "Hatch", "Backdoor", "Notice").cues[0].endswith("cue: vs Notice: Hatch")
    hack.do("Drop readied")
    assert hack.do("Ready", "Hatch", "Crack").cues[0].endswith("cue: Crack: Hatch")


def test_long_files_are_whole_on_flash_and_cut_to_fit_a_deck_that_knows_no_story():
    nodes = [{"name": f"File {n}", "contents": f"Secret {n}. " + "word " * 300} for n in range(45)]
    played = sinless.scenario(nodes=nodes)
    new, old = (scenario.compile_for_deck(played, story=story).file() for story in (True, False))
    run = loader.module("jackpoint_rules.sinless").start(new, replaying([]))
    files = [thing for thing in run.things if thing.name.startswith("File")]
    assert {new.passage(*new.entry(file.story_entry)[2]) for file in files} == {
        node["contents"].strip() for node in nodes
    }
    assert sum(len(file.contents) for file in files) == len(files)
    cut = [values["topic"] for _, _, values in old.section(0) if values.get("name", "").startswith("File")]
    assert [text.startswith("Secret") and text.endswith("...") for text in cut] == [True] * 45
    assert sum(map(len, cut)) < MOST_BYTES // 3


class Stranger:
    """Does what the hint says, and takes the first answer to any question."""

    def __init__(self, ruleset, seed):
        compiled, chance = scenario.compile_for_deck(games.sample(ruleset)), random.Random(seed)
        self.text, self.dice = compiled.text(), Dice(lambda sides: chance.randint(1, sides))
        self.rules = loader.module(f"jackpoint_rules.{ruleset}")
        self.run = self.rules.start(compiled.file(), self.dice)

    def _command(self, *labels, path=()):
        """Once the labels run out it takes the last line of a form, but never Juno's own key."""
        menu = self.rules.choices(self.run, PLAYER, tuple(path))
        if menu.dial:
            return (*path, menu.dial[3])
        rows = [row for row in menu.rows if row[0] in (OPEN, DO) and "Juno" not in row[1]]
        named = [row for row in rows if labels and self.text.render(row[1]).startswith(labels[0])]
        for kind, _, _, to in named if labels else rows[-1:] if path else rows[:1]:
            if found := to if kind == DO else self._command(*labels[1:], path=to):
                return found
        return None

    def _as_hinted(self):
        kind, label, _, _ = self.rules.choices(self.run, PLAYER, ()).rows[0]
        hint = self.text.render(label).removeprefix(">")
        assert kind == INFO
        if hint.startswith("Job done"):
            return self._command(path=(EXIT,))
        if (place := hint.removeprefix("Go to ")) != hint:
            return self._command(place, "Connect") or self._command("Move", place)
        meant = {"Steal a NAN key": "Guard Okoro: Steal Key", "Scan some more": "Scan"}.get(hint, hint)
        return self._command(*meant.replace("Use", "Use: OPEN").split(": "))

    def play(self):
        told = []
        for _ in range(150):
            if self.run.over:
                break
            path = self._command() if self.run.agenda else self._as_hinted() or self._command("End turn")
            events = self.rules.apply(self.run, (PLAYER, *path), self.dice)
            told += [self.text.render(event[1]) for event in events if event[0] & SEEN]
        return "\n".join(told)


@each_game
def test_a_player_who_only_follows_the_hints_mostly_does_the_samples_job(ruleset):
    assert sum("JOB DONE" in Stranger(ruleset, seed).play() for seed in range(6)) >= 5
