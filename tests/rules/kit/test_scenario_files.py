from pathlib import Path

import pytest

from jackpoint.base.errors import Problem
from jackpoint.games import scenario
from jackpoint.games.story import sheets
from jackpoint_rules import loader
from jackpoint_rules.dice import replaying
from tests.support import games


def edited(ruleset, old, new):
    source = games.source(ruleset)
    assert old in source
    return scenario.parse(source.replace(old, new, 1), "job.toml")


def many(count, more=""):
    return ", ".join(f'{{ name = "Number {n}"{more} }}' for n in range(count))


@pytest.mark.parametrize(
    ("ruleset", "old", "new"),
    [
        ("sr6", 'within = "Arcade"', 'Within = "ARCADE"'),
        ("sr6", "buy_hits", "Buy-Hits"),
        ("sinless", '"datajack"', '"Data Jack"'),
        ("sinless", '"4812120 -9207045"', "[4812120, -9207045, 4394925]"),
        ("sinless", 'requires = ["Security office"]', 'requires = ["security-office"]'),
        ("savage", 'hacking = "d10"', "hacking = 10"),
        ("savage", 'hacking = "d10"', 'hacking = " D10"'),
    ],
)
def test_another_spelling_gives_the_same_scenario(ruleset, old, new):
    assert edited(ruleset, old, new).sections() == games.sample(ruleset).sections()


@pytest.mark.parametrize(
    ("ruleset", "old", "new", "message"),
    [
        ("sr6", 'within = "Arcade"', 'within = "Security"', r"line \d+: .*within.*Security"),
        ("sr6", 'area = "Concourse"', 'area = "Concorse"', "Concorse.*Concourse"),
        ("sr6", 'name = "Noodle bar"', 'name = "arcade"', "two things are named"),
        ("sr6", "devices = [", f"devices = [{many(7)}, ", "13 things can be seen from Market square"),
        ("sr6", '"Locker 114', '"' + "x" * 120, "room for 120 characters"),
        ("sinless", 'nan = "Food court"', 'nan = "Food cart"', r"line \d+: decker.nan.*Food court"),
        ("sinless", '"4812120 -9207045"', '"1 2 3"', "mark a triangle"),
        ("sinless", '"4812120 -9207045"', '"99999999 0"', "off the grid"),
        ("sinless", 'links = ["Meridian Mall"]', "", "not within 6 hosts"),
        ("sinless", 'forbids = ["control"]', 'forbids = ["logoff"]', "logoff"),
        ("sinless", 'world = "Kart circuit"', 'world = "Mall security"', "requires a NAN key"),
        ("savage", 'hacking = "d10"', 'hacking = "d7"', r"line \d+: decker.hacking.*not 'd7'"),
        ("savage", 'runs = ["Airlock"', 'runs = ["Turret"', "system on this network.*Turret"),
        ("savage", 'access = "wireless"', f'access = "wireless"\nrivals = [{many(9)}]', "at most 8"),
        ("savage", "systems = [", f"systems = [{many(60)}, ", "a deck holds 64 things"),
        ("savage", "systems = [", f"systems = [{many(40, ', hacking = 6')}, ", "has room for 9000"),
    ],
    ids=range(16),
)
def test_a_mistake_is_named(ruleset, old, new, message):
    with pytest.raises(Problem, match=message):
        edited(ruleset, old, new)


@pytest.mark.parametrize(
    ("ruleset", "old", "new", "message"),
    [
        ("sinless", "format = 3", "format = 2", r"line \d+: decker.deck: .*begin the file with format = 3"),
        ("sr6", "format = 3", "format = 2", r"line \d+: decker.cracking: .*begin the file with format = 3"),
        ("sr6", "format = 3", "format = 2", r"line \d+: goals.4..crashed: .*begin the file with format = 3"),
        ("sr6", "edge = 4", "sleaze = 6", "Sleaze comes from the deck"),
        ("sr6", "[5, 6, 4, 5]", "[6, 6, 4, 5]", r"the gear gives \[6, 5, 5, 4\]"),
        ("sr6", "[5, 6, 4, 5]", "[5, 6]", "give four numbers"),
        ("sr6", "cyberjack = 2", "cyberjack = 0", "give a cyberjack or a commlink"),
        ("sr6", "cyberjack = 2", "resonance = 2", "a technomancer runs no programs"),
        ("sr6", "cyberjack = 2", "resonance = 1", r"living persona is \[3, 6, 6, 5\]"),
        ("sr6", "cyberjack = 2", 'forms = ["cleaner"]', "this needs resonance"),
        ("sr6", '"toolbox"', '"tolbox"', "Did you mean 'toolbox'"),
        ("sr6", '"marker"]', '"Black"]', "has black IC already"),
        ("sr6", 'slaved_to = "Rival PAN"', 'slaved_to = "Rival PEN"', "Did you mean 'Rival PAN'"),
        (
            "sr6",
            'slaved_to = "Rival PAN"',
            'slaved_to = "Rival PAN"\naccess = "user"',
            "give it to Rival PAN",
        ),
        (
            "sr6",
            "[[searches]]",
            "".join(f'[[hosts]]\nname = "H{n}"\n' for n in range(6)) + "[[searches]]",
            "8 hosts",
        ),
        ("savage", "format = 3", "", r"line \d+: decker.edges: .*begin the file with format = 3"),
        ("savage", 'hacking = "d10"', "initiative = 9", "the Action Cards decide"),
        ("savage", '"elan"', '"hesitant"', "hesitant and level headed pull opposite ways"),
        ("savage", '"elan"', '"flan"', "Did you mean 'elan'"),
        ("savage", 'task = "challenging"', "tokens = 5", "sizes a Dramatic Task"),
        ("sinless", "hacking_program = 4", "hacking_program = 2", "a rating of at least 3"),
        ("sinless", "intelligence = 8", "intelligence = 8\nfocus = 9", "give only one of them"),
        ("sinless", "hacking = 7\nelectronic_warfare = 5", "hacking = 0", "takes training"),
        ("sinless", 'deck = "Semi Point Razor"', "", "software needs a deck"),
        ("sinless", '"vent gas"', '"De Rez"', "de-rez is listed twice"),
        ("sinless", '["Swarm"]', '["Swam"]', "Did you mean 'Swarm'"),
        ("sinless", "alert = 40", "alert = 18", "two responses are at alert 18"),
        ("sinless", 'ice = "bees"', 'shields = "Watchdog"', "defensive daemon"),
        ("sinless", 'kind = "avatar"', 'kind = "avatar"\nice = "bees"', "an avatar is no ICE"),
    ],
)
def test_so_is_one_in_the_full_rules(ruleset, old, new, message):
    with pytest.raises(Problem, match=message):
        edited(ruleset, old, new)


@pytest.mark.parametrize("ruleset", games.SAMPLES)
def test_only_format_3_compiles_to_the_full_rules_and_says_so(ruleset):
    compiled = [
        scenario.compile_for_deck(scenario.parse(text(ruleset), "")) for text in (games.basic, games.source)
    ]
    rules = loader.module(f"jackpoint_rules.{ruleset}")
    assert [(each.format, rules.start(each.file(), replaying([])).full) for each in compiled] == [
        (2, False),
        (3, True),
    ]


@pytest.mark.parametrize("ruleset", games.SAMPLES)
def test_a_scenario_that_is_written_out_reads_back_the_same(ruleset):
    sample = games.sample(ruleset)
    assert scenario.check(sample.written(), ruleset).sections() == sample.sections()


@pytest.mark.parametrize("ruleset", games.SAMPLES)
def test_the_manual_has_a_working_example_and_names_every_key(ruleset):
    manual = "".join(path.read_text() for path in (Path(__file__).parents[3] / "docs").glob(f"{ruleset}*.md"))
    example = scenario.parse(manual.split("```toml")[1].split("```")[0], ruleset)
    keys = {key for part in example.model_json_schema()["$defs"].values() for key in part["properties"]}
    for shared in (sheets.Goal, sheets.Trigger, sheets.When, sheets.Countdown, sheets.Setting):  # in story.md
        keys -= shared.model_fields.keys()
    assert (example.ruleset, {key for key in keys if f"`{key}`" not in manual}) == (ruleset, set())
