"""Makes a scenario's hosts harder or easier by small steps, so that a chance of success can be aimed at."""

from typing import Any

from jackpoint.base import toml_file
from jackpoint.games.forecasting import ladder
from jackpoint.games.sr3.scenario import Scenario
from jackpoint.games.sr3.sheets.system import System

_LADDER = ("index", "access", "security", "files", "ic", "slave", "control")
FURTHEST = 9 * len(_LADDER)


def _moved(rating: int, points: int) -> int:
    return min(24, max(min(2, rating), rating + points))


def points(shift: int, part: str) -> int:
    return ladder.points(shift, _LADDER.index(part), len(_LADDER))


def _shift_ic(ic: dict[str, Any], by: int) -> None:
    """A construct's core is worked out again from its payload."""
    for held in ic.get("trap", []) + ic.get("payload", []):
        _shift_ic(held, by)
    if ic.get("payload"):
        del ic["rating"]
    else:
        ic["rating"] = _moved(ic["rating"], by)


def host(system: System, shift: int) -> System:
    """Grids are public, and stay as they are."""
    if system.kind != "host":
        return system
    sheet = system.written()
    sheet |= {part: _moved(sheet[part], points(shift, part)) for part in _LADDER if part != "ic"}
    for step in sheet.get("sheaf", ()) if points(shift, "ic") else ():
        for ic in step.get("ic", ()):
            _shift_ic(ic, points(shift, "ic"))
    return toml_file.check(System, sheet, system.name)


def shifted(played: Scenario, shift: int) -> Scenario:
    return played.model_copy(update={"systems": [host(system, shift) for system in played.systems]})
