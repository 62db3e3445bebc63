"""Adds to the numbers on a written sheet, such as wounds, in a way that can be taken back."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

Change = tuple[list[str], int]
"""The keys that lead to a number, and what is added to it. Campaigns store these."""


class Bounds(NamedTuple):
    usual: int
    """What it is on a sheet that leaves it out."""
    lowest: int
    highest: int


def add(
    sheet: dict[str, Any], changes: Iterable[Change], bounds: Callable[[list[str]], Bounds]
) -> list[Change]:
    """In place. Gives the changes that take these back."""
    undo = []
    for keys, amount in changes:
        holder, (usual, lowest, highest) = sheet, bounds(keys)
        for key in keys[:-1]:
            holder = holder.setdefault(key, {})
        before = holder.get(keys[-1], usual)
        holder[keys[-1]] = after = min(max(before + amount, lowest), highest)
        undo.append((keys, before - after))
    return undo
