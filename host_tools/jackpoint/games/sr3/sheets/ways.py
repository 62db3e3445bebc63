"""Finds the places in which a system's sheet names other systems."""

from collections.abc import Callable
from typing import Any


def with_ways(sheet: dict[str, Any], becomes: Callable[[str], str | None]) -> dict[str, Any]:
    """A system's sheet in which each name of another system has been changed, or with None dropped."""
    ways: dict[str, Any] = {
        key: [new for old in sheet.get(key, ()) if (new := becomes(old))] for key in ("links", "one_way")
    }
    doors = sheet.get("trap_doors", ())
    ways["trap_doors"] = [door | {"to": new} for door in doors if (new := becomes(door["to"]))]
    ways["virtual_in"] = sheet.get("virtual_in") and becomes(sheet["virtual_in"])
    return {key: value for key, value in (sheet | ways).items() if value or key not in ways}
