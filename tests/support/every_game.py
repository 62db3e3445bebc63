"""Makes any game's sheets and scenarios from nothing but what it gives a campaign."""

import functools

import pytest

from jackpoint.base import catalogue, toml_file
from jackpoint.campaign.journal_rows import Record
from jackpoint.games import campaign_rules, scenario, titles
from jackpoint.games.generator_rules import USUAL_CODE, USUAL_DIFFICULTY, Order
from jackpoint_rules import words
from jackpoint_rules.contract import END, KEEP

GAMES = sorted(catalogue.BUILT_IN)
KIT_GAMES = [game for game in GAMES if game != scenario.DEFAULT_RULESET]
in_every_game = pytest.mark.parametrize("game", GAMES)
in_each_kit_game = pytest.mark.parametrize("game", KIT_GAMES)
JOB = "Errand"


@functools.cache
def sample_of(game):
    """The source of a sample that has goals, and whose sheets the campaign can keep."""
    for path in sorted(scenario.SAMPLES.glob("*.toml")):
        if titles.ruleset_of(source := toml_file.read_text(path)) == game:
            raw = toml_file.parse(source, path.name)
            if raw.get("goals") and raw.get("format", 1) >= campaign_rules.sheets_of(game).oldest_format:
                return source
    raise AssertionError(f"{game} needs a sample in its present format")


def shared(campaign, game):
    """The sample, with its sheets moved into the campaign."""
    campaign.db.execute("PRAGMA synchronous = OFF")
    played = campaign.scenarios.add(sample_of(game), game)
    campaign.scenarios.share(played.name)
    return played


def rolled(game, name=None, seed=1, difficulty=USUAL_DIFFICULTY, rerolls=(), business="bank"):
    order = Order(name, USUAL_CODE, difficulty, seed, rerolls, business)
    return campaign_rules.generator_of(game).generate(order, lambda name: False)


def job_of(game, *systems, name=JOB, decker=None):
    """A written scenario around these systems."""
    rules = campaign_rules.sheets_of(game)
    written = [each.written() for each in systems]
    start = {"format": scenario.FORMAT, "name": name, "ruleset": game} | rules.around(written)
    own = start.get("decker") or rules.new_decker() | {"name": "Stock"}
    return start | {"decker": decker or own, rules.key: written}


def errand(campaign, game, decker="Ash", system="Annex", name=JOB):
    """A new decker and a rolled system in the campaign, and a scenario that names them."""
    campaign.db.execute("PRAGMA synchronous = OFF")
    deckers, systems = campaign.deckers.of(game), campaign.systems.of(game)
    if not deckers.find(decker):
        deckers.add(deckers.check(deckers.rules.new_decker() | {"name": decker}, decker))
    if not systems.find(system):
        systems.add(rolled(game, system))
    sheet = job_of(game, systems.get(system), name=name, decker=decker) | {systems.rules.key: [system]}
    campaign.scenarios.save(sheet, None)
    return deckers, systems


def begin(campaign, run="run.1", name=JOB):
    campaign.journals.begin(run, "deck", campaign.scenarios.compile(name).file().digest(), name, True)
    return run


def end(campaign, run, *kept):
    text = campaign.scenarios.compiled(campaign.journals.get(run).digest).text()
    events = [*([KEEP, phrase] for phrase in kept), [END, [words.RUN_OVER]]]
    campaign.journals.append(run, Record(1, [], [], events, ""), text)
