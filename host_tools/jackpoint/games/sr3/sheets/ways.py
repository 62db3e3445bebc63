"""Finds the places in which a system or a decker names a system."""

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


def with_accounts(document: Any, becomes: Callable[[str], str | None]) -> Any:
    """A decker's `sheet` and `bench` together, or any part of that, with each account's system changed."""

    def by_system(accounts: dict[str, Any]) -> dict[str, Any]:
        # An account that follows its host takes the place of one that was left on a name with no host.
        ordered = sorted(accounts.items(), key=lambda account: becomes(account[0]) != account[0])
        moved = {new: value for old, value in ordered if (new := becomes(old))}
        return {new: moved[new] for old in accounts if (new := becomes(old))}

    def changed(part: Any, path: list[str]) -> Any:
        if not isinstance(part, dict):
            return part
        match path:
            case ["sheet" | "bench", "accounts"] | ["bench", "runs_read", _]:
                return by_system(part)
            case [] | [_] | ["bench", "runs_read"]:
                return {key: changed(value, [*path, key]) for key, value in part.items()}
        return part

    return changed(document, [])
