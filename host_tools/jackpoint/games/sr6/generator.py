"""Holds the tables from which an SR6 host is rolled. They are ours: the book has none."""

from jackpoint.games.kit import generator as kit
from jackpoint.games.kit.generator import Table


class Generator(kit.Generator):
    def tables(self, level: int, code: str) -> list[Table]:
        ratings = {"rating": range(1 + 2 * level, 4 + 2 * level), "patrols": range(1, 2 + level)}
        hiding = {"silent": (True, *[False] * (4 - level))}
        return [
            Table("ratings", "", ratings | {"personas": (20, 50, 200, 1000)}),
            Table("files", "icons", hiding, many=(1, 2, 3), words="file"),
            Table("devices", "devices", {"rating": range(1 + level, 4 + level)}, many=(2, 3), words="device"),
        ]
