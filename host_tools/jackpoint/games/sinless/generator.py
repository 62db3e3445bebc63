"""Holds the tables from which a Sinless host is rolled. They are ours: the book has none."""

from jackpoint.base.model import LONGEST_NAME
from jackpoint.games.kit import generator as kit
from jackpoint.games.kit.generator import Table
from jackpoint.games.sheet_rules import Json


class Generator(kit.Generator):
    def tables(self, level: int, code: str) -> list[Table]:
        secured = {"security": range(1 + level // 2, 2 + level)}
        guard = {"security": range(1 + level, 3 + level), "hostile": (False, level > 0)}
        return [
            Table("ratings", "", secured | {"trace": (0, 8 - level, 7 - level)}),
            Table("files", "nodes", secured | {"hidden": (False, True), "sought": True}, (1, 2, 3), "file"),
            Table("devices", "nodes", secured | {"kind": "physical"}, (2, 3), "device"),
            Table("defenders", "entities", guard, range(1, 2 + level), "guard"),
        ]

    def finished(self, sheet: Json) -> Json:
        """It has a NAN, and so can be reached from the grid."""
        return sheet | {"nans": [{"name": f"NAN {sheet['name']}"[:LONGEST_NAME]}]}
