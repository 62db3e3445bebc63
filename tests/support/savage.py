"""A plain Savage Worlds scenario to vary."""

from jackpoint.games.savage.scenario import Scenario

DECKER = {"name": "Ives", "hacking": "d8", "electronics": "d6", "notice": "d4", "bennies": 0}
HATCH = {"name": "Hatch", "settings": ["OPEN", "SHUT"]}
SENTINEL = {"name": "Sentinel", "role": "security", "hacking": "d10"}


def scenario(decker=(), house_rules=(), **doors):
    """Hacking d8 and no Bennies. Doors is wireless, with a hatch, and Guns is wired, with a turret."""
    networks = [
        {"name": "Doors", "systems": [HATCH]} | doors,
        {"name": "Guns", "access": "wired", "systems": [{"name": "Turret"}]},
    ]
    sheet = {
        "name": "Test",
        "ruleset": "savage",
        "decker": DECKER | dict(decker),
        "house_rules": dict(house_rules),
    }
    return Scenario.model_validate(sheet | {"networks": networks})


def connected(story, **changes):
    """On Doors, at the start of round 1."""
    run = story(scenario(**changes))
    with run.arranged() as state:
        state.decker.system = 1
    return run
