"""Holds the tables from which a Savage Worlds network is rolled. They are ours: the book has none."""

from jackpoint.games.kit import generator as kit
from jackpoint.games.kit.generator import Table
from jackpoint.games.savage.vocabulary import TASKS
from jackpoint.games.sheet_rules import Json

TRAINED = ("d4", "d6", "d8", "d10", "d12")
_EDGES: tuple[list[str], ...] = ([], ["quick"], ["level headed"], ["nerves of steel"], ["combat reflexes"])
_A_FILE = ("name", "contents", "worth")


class Generator(kit.Generator):
    def tables(self, level: int, code: str) -> list[Table]:
        walled, skill = {"firewall": range(level, 3 + level)}, TRAINED[level : level + 2]
        guard = {"role": "security", "hacking": skill, "notice": skill, "watchful": (False, level > 0)}
        rival = {"hacking": skill, "wild_card": True, "hidden": True, "edges": _EDGES}
        kept = {"task": tuple(TASKS)[: 2 + level], "worth": range(500 << level, 2000 << level, 100)}
        return [
            Table("access", "", {"access": ("wireless", "wireless", "wired")}),
            Table("files", "systems", walled | kept, (1, 2, 3), "file"),
            Table("devices", "systems", walled, (2, 3), "device"),
            Table("defenders", "programs", guard, range(1, 2 + level // 2), "guard"),
            Table("defenders", "rivals", rival, (0, level // 2), "rival"),
        ]

    def finished(self, sheet: Json) -> Json:
        """The files are gathered on one server, which has the ratings that were rolled for the first."""
        files = [each for each in sheet.get("systems", []) if "worth" in each]
        if not files:
            return sheet
        server = {key: value for key, value in files[0].items() if key not in _A_FILE}
        server |= {"name": "File server", "files": [{key: each[key] for key in _A_FILE} for each in files]}
        return sheet | {"systems": [server, *(each for each in sheet["systems"] if each not in files)]}
