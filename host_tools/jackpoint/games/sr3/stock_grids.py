"""Lists the stock grids: the sourcebook's, and North America's from a fan's table."""

from collections.abc import Iterable

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.games.sr3.sheets import stock
from jackpoint.games.sr3.sheets.system import System

CREDIT = "Ratings from a fan table, not the sourcebook: that of Matrixrun, by criticalfault."

# From src/data/rtgData.ts in github.com/criticalfault/Matrixrun, at e2cd4bd. The table has Tír Tairngire as
# Green-2; the sourcebook's column of Security Ratings is legible, and agrees with it in all but that one.
# The Security Code and Value, then Access, Control, Index, Files and Slave.
NORTH_AMERICA = {
    "Seattle RTG": ("green", 5, 9, 9, 6, 8, 6),
    "UCAS Midwest RTG": ("green", 4, 7, 7, 6, 6, 6),
    "UCAS Northeast RTG": ("green", 3, 6, 8, 7, 6, 6),
    "UCAS North Central RTG": ("green", 4, 6, 8, 6, 6, 6),
    "UCAS South RTG": ("green", 4, 7, 8, 6, 6, 6),
    "UCAS West RTG": ("green", 4, 6, 8, 8, 6, 6),
    "California North RTG": ("green", 4, 5, 6, 6, 6, 6),
    "California South RTG": ("green", 4, 6, 8, 7, 6, 7),
    "CAS Central RTG": ("green", 3, 6, 8, 7, 8, 7),
    "CAS Gulf RTG": ("green", 3, 6, 8, 6, 8, 8),
    "CAS Seaboard RTG": ("green", 3, 6, 8, 7, 8, 8),
    "CAS Texas RTG": ("green", 3, 6, 8, 7, 8, 8),
    "Denver RTG": ("orange", 4, 8, 9, 7, 6, 6),
    "Algonkian-Manitou RTG": ("green", 4, 7, 8, 7, 6, 6),
    "Athabascan RTG": ("green", 3, 6, 8, 6, 6, 6),
    "Pueblo Council RTG": ("orange", 5, 7, 8, 7, 7, 7),
    "Salish-Shidhe RTG": ("green", 3, 6, 8, 7, 6, 6),
    "Sioux Nation RTG": ("orange", 3, 7, 8, 6, 7, 7),
    "Trans-Polar Aleut RTG": ("green", 2, 6, 7, 6, 7, 6),
    "Ute Nation RTG": ("orange", 3, 7, 8, 6, 7, 7),
    "Québec RTG": ("green", 2, 6, 8, 8, 7, 7),
    "Tír Tairngire RTG": ("orange", 5, 7, 8, 8, 7, 7),
    "Tsimshian RTG": ("orange", 4, 8, 8, 8, 8, 8),
}

GROUPS = {"North America, from a fan table": [*NORTH_AMERICA], "From the sourcebook": [*stock.GRIDS]}
NAMES = [*stock.GRIDS, *NORTH_AMERICA]


def _spelled(name: str) -> str:
    places = {names.key(known.removesuffix(" RTG")): known for known in NAMES}
    try:
        return places.get(names.key(name)) or names.look_up(name, {known: known for known in NAMES}, "grid")
    except Problem as problem:  # they are too many to list
        raise Problem(str(problem).partition(" Choose from")[0]) from problem


def grid(name: str) -> list[System]:
    """An RTG, and an LTG under it, which copies its ratings. The name needs no "RTG"."""
    name = _spelled(name)
    if name in stock.GRIDS:
        return stock.grid(name)
    return stock.rtg_and_ltg(name, NORTH_AMERICA[name], notes=CREDIT)


def fan_made_among(systems: Iterable[str]) -> list[str]:
    """The fan table's grids whose RTG or LTG has the name of one of these."""
    taken = set(map(names.key, systems))
    return [name for name in NORTH_AMERICA if any(names.key(each.name) in taken for each in grid(name))]
