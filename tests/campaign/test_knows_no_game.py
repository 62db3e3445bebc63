"""The campaign and the table import no game, and take nothing in another game's run or file for SR3's."""

import ast
import json
import random
import shutil
import sys
from pathlib import Path

import pytest

import jackpoint_rules
from jackpoint import games
from jackpoint.base import catalogue
from jackpoint.base.errors import Problem
from jackpoint.campaign import overview
from jackpoint.campaign.journal_rows import Record
from jackpoint.games import campaign_rules
from jackpoint_rules import loader
from jackpoint_rules.contract import EXIT, PLAYER
from jackpoint_rules.dice import Dice
from jackpoint_rules.sr3.words import haul, ops, sheet
from tests.support.preparing import HOST, shared

COMPANION = Path(games.__file__).parents[1]
LOCKPICK = Path(__file__).parents[2] / "examples" / "lockpick"
SOURCE = 'name = "Safe"\nruleset = "burglar"\nskill = 3\nrating = 4\n'


def named_modules(path):
    """Wherever it imports them, and also in strings, which could be handed to `importlib`."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


@pytest.mark.parametrize("folder", ["campaign", "table"])
def test_no_game_is_imported_or_named(folder):
    rulesets = catalogue.rulesets()
    roots = ("jackpoint.games", "jackpoint_rules")
    packages = tuple(f"{root}.{name}." for root in roots for name in (*rulesets, "kit"))
    paths = list((COMPANION / folder).rglob("*.py"))
    found = [(path.name, name) for path in paths for name in named_modules(path)]
    assert paths
    assert [(file, name) for file, name in found if name in rulesets or f"{name}.".startswith(packages)] == []


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs a maker's ruleset, `burglar`: Lockpick, which keeps these phrases when a run ends."""

    def install(*kept, supplied=None):
        rules, prep = (tmp_path / part / "burglar" for part in ("rules", "prep"))
        for folder in (rules, prep):
            shutil.copytree(
                LOCKPICK / folder.parent.name, folder, ignore=shutil.ignore_patterns("__pycache__")
            )
            for path in folder.rglob("*.py"):
                path.write_text(
                    path.read_text().replace("jackpoint_rules.lockpick", "jackpoint_rules.burglar")
                )
        words = "".join(f'WORD_{word}: Final = {word}\n"""Kept"""\n' for word, *_ in kept)
        (rules / "words" / "kept.py").write_text(words)
        with (rules / "__init__.py").open("a") as file:
            file.write("_play = _perform\ndef _perform(run, who, path):\n    _play(run, who, path)\n")
            file.writelines(f"    run.say(KEEP, *{phrase})\n" for phrase in kept)
            file.write("from jackpoint_rules.contract import KEEP\n")
        with (prep / "scenario.py").open("a") as file:
            file.write('    decker: str = ""\n    systems: list[str] = []\n')
        if supplied:
            (prep / "campaign_rules.py").write_text(supplied)
        monkeypatch.setattr(catalogue, "OWN_RULES", rules.parent)
        monkeypatch.setattr(jackpoint_rules, "__path__", [*jackpoint_rules.__path__, str(rules.parent)])
        monkeypatch.setattr(games, "__path__", [*games.__path__, str(prep.parent)])

    yield install
    for name in [name for name in sys.modules if "burglar" in name.split(".")]:
        del sys.modules[name]
    for package in (jackpoint_rules, games):
        vars(package).pop("burglar", None)
    catalogue.words.cache_clear()
    campaign_rules.of.cache_clear()


def walk_away(campaign):
    """Plays a run to its end, and stores it."""
    campaign.scenarios.add(SOURCE, "safe")
    file, rules = campaign.scenarios.compile("Safe").file(), loader.module("jackpoint_rules.burglar")
    dice = Dice(lambda sides: random.randint(1, sides))
    events = json.loads(json.dumps(rules.apply(rules.start(file, dice), (PLAYER, EXIT, 0), dice)))
    campaign.journals.begin("run.1", "deck", file.digest(), "Safe", True)
    campaign.journals.append("run.1", Record(1, [], [], events, ""), catalogue.Catalogue("burglar"))


@pytest.mark.parametrize(
    "kept",
    [
        [ops.TOOK_PAYDATA, "Jewels", 3],
        [ops.TOOK_PAYDATA],
        [haul.LEFT_SYSTEM, HOST, 20, [sheet.ACTIVE_ALERT]],
        [haul.LEFT_SYSTEM],
        [ops.TOOK_WOUNDS, 3, 1],
    ],
)
def test_a_word_with_one_of_sr3s_numbers_is_only_listed(campaign, install, kept):
    install(kept)
    before = overview.decker(shared(campaign), "Wren")
    walk_away(campaign)
    (run,) = overview.history(campaign, 5)
    assert (run["status"], run["effects"]) == ("ended", ["Kept"])
    assert campaign.run_effects.paydata() == 0
    assert overview.time(campaign)["alarms"] == []
    assert overview.decker(campaign, "Wren") == before


def test_a_ruleset_says_for_itself_what_is_paydata(campaign, install):
    supplied = """
from jackpoint.games.campaign_rules import CampaignRules, SettlementRules

class Loot(SettlementRules):
    def paydata(self, phrase):
        return phrase[1]

RULES = CampaignRules(settlement=Loot())
"""
    install([300, 4], supplied=supplied)
    walk_away(campaign)
    assert campaign.run_effects.paydata() == 4


@pytest.mark.parametrize("key", ["ruleset", "Ruleset"])
def test_a_rulesets_own_decker_and_systems_are_not_the_campaigns(campaign, install, key):
    install()
    source = SOURCE.replace("ruleset", key) + f'decker = "Wren"\nsystems = ["{HOST}"]\n'
    shared(campaign).scenarios.add(source, "safe")
    assert campaign.scenarios.data("Safe")["decker"] == "Wren"
    campaign.deckers.save(campaign.deckers.get("Wren").model_copy(update={"name": "Rook"}), "Wren")
    campaign.scenarios.remove("Cold Storage")
    campaign.systems.remove(HOST)
    assert campaign.scenarios.source("Safe") == source
    with pytest.raises(Problem, match="keeps its own sheets"):
        campaign.scenarios.share("Safe")


@pytest.mark.parametrize("ruleset", ["sr6", "sinless", "savage", "removed"])
def test_a_game_may_supply_nothing(ruleset):
    assert campaign_rules.of(ruleset).settlement.paydata([ops.TOOK_PAYDATA, "Manifest", 3]) == 0


_KEPT_BY_A_MAKER = """
from jackpoint.games.campaign_rules import CampaignRules
from jackpoint.games.kit import generator, sheets
from jackpoint.games.story.guide import Guide, Part
from jackpoint.games.burglar.scenario import Thief, Vault

class Sheets(sheets.Sheets):
    decker_model, system_model, key, noun, kinds = Thief, Vault, "vaults", "vault", ()
    guide = Guide([Part("vaults", "Vaults", "place", {}, "look")], lambda: {"decker": {}})
    ladder = (sheets.Rung("steel", "steel", range(1, 9)),)

class Generator(generator.Generator):
    def tables(self, level, code):
        return [generator.Table("steel", "", {"steel": 4 + level})]

RULES = CampaignRules(sheets=Sheets(), generator=Generator(Sheets()))
"""
_THEIR_MODELS = """
class Thief(Model):
    name: Name
    nerve: int = 3

class Vault(Model):
    name: Name
    look: str = ""
    steel: int = 1

class Scenario(Scenario):
    decker: Thief
    vaults: list[Vault]
"""


def test_a_makers_ruleset_gets_sheets_and_a_generator(campaign, install, run_command, tmp_path):
    install(supplied=_KEPT_BY_A_MAKER)
    with (tmp_path / "prep" / "burglar" / "scenario.py").open("a") as file:
        file.write(_THEIR_MODELS)
    there = ("--data", campaign.folder)
    run_command("game", "burglar", *there)
    run_command("decker", "new", "Fay", "nerve=5", *there)
    assert "steel 6" in run_command("host", "new", "--name", "Box", "--difficulty", "hard", "--save", *there)
    run_command(
        "scenario", "new", "Safe", "skill=3", "rating=4", "--decker", "Fay", "--system", "Box", *there
    )
    played = campaign.scenarios.get("Safe")
    assert (played.decker.nerve, played.vaults[0].steel) == (5, 6)
    assert campaign.scenarios.compile("Safe").file().ruleset == "burglar"
