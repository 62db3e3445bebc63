"""Works out how the tally that runs have left on a system dies down as game time passes."""

import random

from jackpoint.games.campaign_rules import Alarm
from jackpoint.games.sr3.sheets.system import System

_MINUTES_FOR_A_DIE = {"green": 5, "orange": 10, "red": 15}


def remaining(code: str, tally: int, alerted: bool, minutes: int, chance: random.Random) -> int:
    """Host reset. A Blue host, or one that raised no alert, clears all at once."""
    if code == "blue" or not alerted:
        wait = sum(chance.randint(1, 6) for _ in range(2 if code == "blue" else 3))
        return tally if minutes < wait else 0
    dice = min(tally, minutes // _MINUTES_FOR_A_DIE[code])
    return max(0, tally - sum(chance.randint(1, 6) for _ in range(dice)))


def found_on(system: System, last: Alarm | None, minutes: int, chance: random.Random) -> int:
    """Never less than the tally on the system's sheet."""
    if not last or any(step.alert == "shutdown" and step.step <= last.tally for step in system.sheaf):
        return system.tally  # a host that shut down comes back clean
    return max(system.tally, remaining(system.code, last.tally, last.alerted, minutes, chance))
