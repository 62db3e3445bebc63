"""Works out how the tally that runs have left on a system dies down as game time passes."""

import random
import sqlite3

from jackpoint.games.sr3.sheets.system import System

_MINUTES_FOR_A_DIE = {"green": 5, "orange": 10, "red": 15}
_LATEST = (
    "SELECT journal, at, tally, alerted FROM alarms JOIN settlements USING (journal)"
    " WHERE system = ? AND at <= ? ORDER BY at DESC, alarms.rowid DESC LIMIT 1"
)


def remaining(code: str, tally: int, alerted: bool, minutes: int, chance: random.Random) -> int:
    """Host reset. A Blue host, or one that raised no alert, clears all at once."""
    if code == "blue" or not alerted:
        wait = sum(chance.randint(1, 6) for _ in range(2 if code == "blue" else 3))
        return tally if minutes < wait else 0
    dice = min(tally, minutes // _MINUTES_FOR_A_DIE[code])
    return max(0, tally - sum(chance.randint(1, 6) for _ in range(dice)))


def tally_at(db: sqlite3.Connection, number: int, system: System, now: int) -> int:
    """The dice are the run's own, so it falls in the same way however often it is read."""
    row = db.execute(_LATEST, (number, now)).fetchone()
    if not row or any(step.alert == "shutdown" and step.step <= row["tally"] for step in system.sheaf):
        return system.tally  # a host that shut down comes back clean
    chance = random.Random(f"{row['journal']} {number}")
    return max(system.tally, remaining(system.code, row["tally"], row["alerted"], now - row["at"], chance))
