"""Makes a scenario of the hosts that were read, with the name, briefing and way in that their file gave."""

from collections.abc import Iterable
from typing import Any

from jackpoint.base import short_names
from jackpoint.base.model import LONGEST_NAME
from jackpoint.games import scenario
from jackpoint.games.sr3.readers.reading import Reading
from jackpoint.games.sr3.sheets import stock


def name(reading: Reading) -> str:
    return str(reading.story.get("name") or reading.systems[0].name)


def sheet(reading: Reading, taken: Iterable[str], decker: str | None = None) -> dict[str, Any]:
    """It names its systems, which must be on the map. With no `decker`, it has a stock one of its own."""
    return reading.story | {
        "format": scenario.FORMAT,
        "name": short_names.distinct([name(reading)], LONGEST_NAME, taken)[0],
        "decker": decker or {"name": "Stock decker"} | stock.decker("Renraku Kraftwerk-8"),
        "jackpoint": {"kind": "illegal"} | reading.story.get("jackpoint", {}),
        "systems": [system.name for system in reading.systems],
    }
