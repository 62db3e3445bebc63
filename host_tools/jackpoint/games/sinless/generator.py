"""Holds the tables from which a Sinless host is rolled. They are ours: the book has none."""

from jackpoint.base.model import LONGEST_NAME
from jackpoint.games.kit import generator as kit
from jackpoint.games.kit.generator import Table
from jackpoint.games.sheet_rules import Json
from jackpoint.games.sinless.vocabulary import SITES

ICE_BY_DANGER = ("sensor daemon", "RNID", "bees", "wasps")


class Generator(kit.Generator):
    codes, code_title = tuple(SITES), "Site"

    def tables(self, level: int, code: str) -> list[Table]:
        secured = {"security": range(1 + level // 2, 2 + level)}
        host = {
            "site": code,
            "wakes_at": range(14 - 4 * level, 21 - 4 * level),
            "trace": (0, 8 - level, 7 - level),
        }
        file = {"hidden": (False, True), "sought": True, "file_security": (0, level, 1 + level)}
        device = {"kind": "physical", "hardening": range(1 + level, 3 + level)}
        guard = {"ice": ICE_BY_DANGER[level // 2 : 2 + level], "hostile": (False, False, level > 0)}
        return [
            Table("ratings", "", secured | host),
            Table("files", "nodes", secured | file, (1, 2, 3), "file"),
            Table("devices", "nodes", secured | device, (2, 3), "device"),
            Table("defenders", "entities", secured | guard, range(1, 2 + level), "guard"),
        ]

    def finished(self, sheet: Json) -> Json:
        """It has a NAN, and so can be reached from the grid. Whatever can be looped is a camera."""
        nodes = [node | {"camera": "LOOPED" in str(node.get("settings"))} for node in sheet.get("nodes", [])]
        return sheet | {"nodes": nodes, "nans": [{"name": f"NAN {sheet['name']}"[:LONGEST_NAME]}]}
