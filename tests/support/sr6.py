"""A plain SR6 scenario to vary."""

from jackpoint.games.sr6.scenario import Scenario

DECKER = {"name": "Moth", "electronics": 6, "intuition": 6, "willpower": 4, "sleaze": 4}


def scenario(*devices, plaza=(), **top):
    """Twelve dice to look with and eight to hide with. The devices are in the plaza, where the run starts."""
    areas = [{"name": "Plaza", "devices": list(devices), **dict(plaza)}, {"name": "Alley"}]
    return Scenario.model_validate({"name": "Test", "ruleset": "sr6", "decker": DECKER, "areas": areas} | top)


def hits(count):
    """Faces with this many hits, and no ones to glitch on."""
    return [5] * count + [2] * 20
