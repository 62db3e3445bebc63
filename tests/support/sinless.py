"""A plain Sinless scenario to vary: four hosts in a line, the Mall, Office, Annex and Vault."""

from jackpoint.games.sinless.scenario import Scenario

DECKER = {"name": "Juno", "hacking": 6, "focus": 12, "connection": "nerve rig", "nan": "Food court"}
GUARD = {"name": "Guard", "kind": "avatar", "security": 2, "nan": "Back room"}
FOOD_COURT, BACK_ROOM = {"name": "Food court", "at": "0 0"}, {"name": "Back room", "at": "1 -1"}


def scenario(decker=(), office=(), annex=(), vault=(), house_rules=(), top=(), **mall):
    """Every macro is rated 6, there are 12 dice of Focus, and all security is 1."""
    hosts = [
        {"name": "Mall", "nans": [FOOD_COURT]} | mall,
        {"name": "Office", "nans": [BACK_ROOM], "private": True, "links": ["Mall"]} | dict(office),
        {"name": "Annex", "links": ["Office"]} | dict(annex),
        {"name": "Vault", "links": ["Annex"]} | dict(vault),
    ]
    sheet = {
        "name": "Test",
        "ruleset": "sinless",
        "decker": DECKER | dict(decker),
        "house_rules": dict(house_rules),
    }
    return Scenario.model_validate(sheet | {"hosts": hosts} | dict(top))


def in_the_mall(story, **changes):
    """At the start of turn 1."""
    run = story(scenario(**changes))
    with run.arranged() as state:
        state.decker.system = next(thing.id for thing in state.things if thing.name == "Mall")
    return run


def dive(story, kismet=0, top=(), **changes):
    """The same under the full rules, where the Mall never wakes unless it is told when."""
    run = in_the_mall(story, top={"format": 3} | dict(top), **{"wakes_at": 0} | changes)
    with run.arranged() as state:
        state.decker.kismet = state.decker.full_kismet = kismet
    return run


def with_software(*names, deck="Orb Epsilon", rating=3, **decker):
    """The Orb has MCP 9, hardening 4, three cores and three slots of I/O. Its Hacking program is 4."""
    software = [{"name": name, "rating": rating} for name in names]
    return {"deck": deck, "software": software, "electronic_warfare": 6} | decker


def hits(count):
    """The faces of a roll with so many successes, which is no mishap."""
    return [6] * count + [2]


def attempt(run, *labels, successes=1, before=(), then=()):
    """As `macro`, with the successes of the rolls that come `before` the player's too."""
    rolls = [hits(count) for count in (*before, successes, *then)]
    return run.do(*labels, dial=run.dial(*labels)[1], rolls=rolls)


def named(run, name):
    return next(thing for thing in run.state.things if thing.name == name)


def macro(run, *labels, successes=1, then=()):
    """Spends all the Focus that it may. `then` is the successes of each roll that follows."""
    return run.do(*labels, dial=run.dial(*labels)[1], rolls=[[4] * count for count in (successes, *then)])
