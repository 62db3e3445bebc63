"""Holds the stock decks, and those of the sourcebook's sample grids whose every rating is legible."""

import contextlib
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic import ValidationError

from jackpoint.base import names
from jackpoint.games.sr3.sheets.decker import MOST_PROGRAMS
from jackpoint.games.sr3.sheets.programs import Program
from jackpoint.games.sr3.sheets.system import System


class StockDeck(NamedTuple):
    mpcp: int
    hardening: int
    active_memory: int
    storage: int
    io_speed: int
    response_increase: int
    cost: int

    def sheet(self) -> dict[str, Any]:
        """Persona programs are not part of a model: they start even, at the most that the MPCP allows."""
        share, spare = divmod(3 * self.mpcp, 4)
        order = ("masking", "bod", "sensor", "evasion")
        persona = {name: share + (place < spare) for place, name in enumerate(order)}
        return {name: value for name, value in self._asdict().items() if name != "cost"} | persona


DECKS = {
    "Allegiance Sigma": StockDeck(3, 1, 200, 500, 100, 0, 14_000),
    "Sony CTY-360-D": StockDeck(5, 3, 300, 600, 200, 1, 70_000),
    "Novatech Hyperdeck-6": StockDeck(6, 4, 500, 1000, 240, 1, 125_000),
    "CMT Avatar": StockDeck(7, 4, 700, 1400, 300, 1, 250_000),
    "Renraku Kraftwerk-8": StockDeck(8, 4, 1000, 2000, 360, 2, 400_000),
    "Transys Highlander": StockDeck(9, 4, 1500, 2500, 400, 2, 600_000),
    "Novatech Slimcase-10": StockDeck(10, 5, 2000, 2500, 480, 2, 960_000),
    "Fairlight Excalibur": StockDeck(12, 6, 3000, 5000, 600, 3, 1_500_000),
}

_STARTING_MULTIPLIERS = 15  # of the utilities that a new decker has, added up
_STARTING_CARD = "Renraku GlobalLink"  # a scenario begins by satellite, and this one serves nearly everywhere

# The Security Code and Value, then Access, Control, Index, Files and Slave.
GRIDS = {
    "Asante Nation RTG": ("blue", 2, 3, 3, 3, 3, 3),
    "Baule Empire RTG": ("blue", 3, 4, 5, 4, 3, 3),
    "Canton RTG": ("green", 4, 6, 7, 5, 5, 5),
    "Guangxi RTG": ("blue", 3, 4, 4, 4, 3, 2),
    "Hong Kong RTG": ("orange", 6, 8, 9, 8, 7, 7),
    "Korea RTG": ("green", 3, 5, 7, 5, 5, 5),
    "Kronstadt RTG": ("orange", 3, 7, 6, 6, 6, 6),
    "Manchuria RTG": ("green", 2, 5, 6, 4, 3, 4),
}


def deck(model: str) -> dict[str, Any]:
    model = names.look_up(model, {known: known for known in DECKS}, "deck")
    return {"model": model} | DECKS[model].sheet()


def decker(model: str | None = None) -> dict[str, Any]:
    """A sheet that can be played as it is, for a new decker to start from."""
    fitted = deck(model or "Novatech Hyperdeck-6")
    rating = min(6, fitted["mpcp"], math.isqrt(fitted["active_memory"] // _STARTING_MULTIPLIERS))
    usual = ("Deception", "Sleaze", "Browse", "Read/Write", "Spoof", "Decrypt")
    programs: list[dict[str, Any]] = [{"name": name, "rating": rating} for name in usual]
    programs.append({"name": "Attack", "rating": rating, "damage": "M"})
    ratings: dict[str, Any] = {"computer": 6, "intelligence": 5, "willpower": 4, "reaction": 4}
    return ratings | {"accounts": {_STARTING_CARD: "personal"}, "deck": fitted, "programs": programs}


def refitted(sheet: dict[str, Any], model: str, new: bool = False) -> tuple[dict[str, Any], list[str]]:
    """A sheet with a stock deck in place of its own, and what else had to change. It need not be valid yet.

    A `new` decker who still has the starting utilities gets those that suit this deck.
    """
    fitted, programs = deck(model), sheet.get("programs", [])
    if new and any(programs == decker(other)["programs"] for other in DECKS):
        suited = decker(model)["programs"]
        notes = [f"The utilities are now of rating {suited[0]['rating']}, to suit the {fitted['model']}."]
        return sheet | {"deck": fitted, "programs": suited}, notes * (suited != programs)
    if not isinstance(programs, list) or len(programs) > MOST_PROGRAMS:
        return sheet | {"deck": fitted}, []
    programs, room, unloaded = list(programs), fitted["active_memory"], []
    for place, written in enumerate(programs):
        with contextlib.suppress(ValidationError):  # one that is half filled in is refused on saving
            program = Program.model_validate(written)
            if program.loaded and program.megapulses > room:
                programs[place] = program.written() | {"loaded": False}
                unloaded.append(f"{program.name}-{program.rating}")
            elif program.loaded:
                room -= program.megapulses
    notes = [f"Unloaded to fit {fitted['active_memory']} Mp of active memory: {', '.join(unloaded)}."]
    return sheet | {"deck": fitted, "programs": programs}, notes * bool(unloaded)


def grid(name: str) -> list[System]:
    """One of the sourcebook's."""
    name = names.look_up(name, {known: known for known in GRIDS}, "grid")
    return rtg_and_ltg(name, GRIDS[name])


def rtg_and_ltg(name: str, ratings: Sequence[str | int], **more: Any) -> list[System]:
    """An RTG, and an LTG under it, which copies its ratings."""
    keys = ("code", "security", "access", "control", "index", "files", "slave")
    shared: dict[str, Any] = dict(zip(keys, ratings, strict=True)) | {"public": True} | more
    local = name.replace("RTG", "LTG")
    return [
        System.model_validate(shared | {"name": name, "kind": "rtg", "links": [local]}),
        System.model_validate(shared | {"name": local, "kind": "ltg"}),
    ]
