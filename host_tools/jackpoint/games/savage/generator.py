"""Holds the tables from which a Savage Worlds network is rolled. They are ours: the book has none."""

from jackpoint.games.kit import generator as kit
from jackpoint.games.kit.generator import Table

TRAINED = ("d4", "d6", "d8", "d10", "d12")


class Generator(kit.Generator):
    def tables(self, level: int, code: str) -> list[Table]:
        walled, skill = {"firewall": range(level, 3 + level)}, TRAINED[level : level + 2]
        guard = {"role": "security", "hacking": skill, "notice": skill, "watchful": (False, level > 0)}
        rival = {"hacking": skill, "wild_card": True, "hidden": True}
        return [
            Table("access", "", {"access": ("wireless", "wireless", "wired")}),
            Table("files", "systems", walled, (1, 2), "file"),
            Table("devices", "systems", walled, (2, 3), "device"),
            Table("defenders", "programs", guard, range(1, 2 + level // 2), "guard"),
            Table("defenders", "rivals", rival, (0, level // 2), "rival"),
        ]
