"""Holds the tables from which a Savage Worlds network is rolled. They are ours: the book has none."""

from jackpoint.games.kit import generator as kit
from jackpoint.games.kit.generator import Table
from jackpoint.games.savage.vocabulary import TASKS

TRAINED = ("d4", "d6", "d8", "d10", "d12")
_EDGES: tuple[list[str], ...] = ([], ["quick"], ["level headed"], ["nerves of steel"], ["combat reflexes"])
_SERVER = "File server"


class Generator(kit.Generator):
    def tables(self, level: int, code: str) -> list[Table]:
        walled, skill = {"firewall": range(level, 3 + level)}, TRAINED[level : level + 2]
        guard = {"role": "security", "hacking": skill, "notice": skill, "watchful": (False, level > 0)}
        rival = {"hacking": skill, "wild_card": True, "hidden": True, "edges": _EDGES}
        server = {"name": _SERVER, "task": tuple(TASKS)[: 2 + level]}
        file = {"on": _SERVER, "worth": range(500 << level, 2000 << level, 100), "firewall": (0, level)}
        return [
            Table("access", "", {"access": ("wireless", "wireless", "wired")}),
            Table("devices", "systems", walled, (2, 3), "device"),
            Table("files", "systems", walled | server),
            Table("files", "files", file, (1, 2, 3), "file"),
            Table("defenders", "programs", guard, range(1, 2 + level // 2), "guard"),
            Table("defenders", "rivals", rival, (0, level // 2), "rival"),
        ]
