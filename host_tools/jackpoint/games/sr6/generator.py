"""Holds the tables from which an SR6 host is rolled. They are ours: the book has none."""

import random

from jackpoint.games.kit import generator as kit
from jackpoint.games.kit.generator import Table
from jackpoint.games.sheet_rules import Json

_ATTRIBUTES = ("attack", "sleaze", "data_processing", "firewall")
# Each difficulty adds a row to the IC that a host may have, and has the next kind of spider.
_IC = (
    ("track", "scramble", "marker", "jammer"),
    ("killer", "tar baby", "acid", "crash"),
    ("blaster", "binder", "sparky"),
    ("black",),
)
_SPIDERS = ("spider", "spider", "lieutenant", "lesser DemiGOD")


class Generator(kit.Generator):
    def tables(self, level: int, code: str) -> list[Table]:
        kinds = [kind for row in _IC[: level + 1] for kind in row]

        def spread(chance: random.Random) -> list[int]:
            return chance.sample(range(len(_ATTRIBUTES)), len(_ATTRIBUTES))

        def ic(chance: random.Random) -> list[Json]:
            chosen = chance.sample(kinds, chance.randint(1 + level, 2 + 2 * level))
            return [{"type": kind, "name": f"{kind.title()} IC"} for kind in chosen]

        ratings = {"rating": range(1 + 2 * level, 4 + 2 * level), "patrols": range(1, 2 + level)}
        locks = {"encryption": (0, *range(level, 3 + level)), "bomb": (*[0] * (4 - level), 2 + level)}
        spider = {"stock": _SPIDERS[min(level, len(_SPIDERS) - 1)], "tactic": ("attack", "trace", "tarpit")}
        return [
            Table("ratings", "", ratings | {"personas": (20, 50, 200, 1000), "spread": spread}),
            Table("IC", "", {"ic": ic}),
            Table(
                "spiders",
                "spiders",
                spider | {"responds": range(2, 11 - 2 * level)},
                (0, 1, min(level, 2)),
                "rival",
            ),
            Table("files", "icons", locks | {"silent": (True, *[False] * (4 - level))}, (1, 2, 3), "file"),
            Table("devices", "devices", {"rating": range(1 + level, 4 + level)}, (2, 3), "device"),
        ]

    def finished(self, sheet: Json) -> Json:
        """Its attributes are its rating and the next three numbers, in any order."""
        more = zip(_ATTRIBUTES, sheet.pop("spread"), strict=True)
        return sheet | {key: sheet["rating"] + amount for key, amount in more}
