"""Holds one piece of IC as a step's words describe it, before anything is filled in."""

from dataclasses import dataclass, field
from typing import Any

from jackpoint.base.errors import Problem

EXPERTISE = {"expert offense", "expert defense"}

_MOST_AT_A_STEP = 100  # far more than is played; copies of copies would otherwise have no limit


@dataclass
class Ic:
    """Until it has a type, it only gathers what was said ahead of one."""

    values: dict[str, Any] = field(default_factory=dict)
    options: dict[str, int] = field(default_factory=dict)
    holds: list["Ic"] = field(default_factory=list)
    traps: list["Ic"] = field(default_factory=list)
    flags: set[str] = field(default_factory=set)
    copies: int = 1

    @property
    def type(self) -> str:
        return str(self.values.get("type", ""))

    def sheet(self) -> dict[str, Any]:
        # "Offense +2/Defense -2" is one option, with its price spelled out.
        price = EXPERTISE - self.flags if self.flags & EXPERTISE else set()
        payload, trap = (
            (self.holds, self.traps) if self.type == "construct" else ([], self.holds + self.traps)
        )
        return self.values | {
            "options": {name: level for name, level in self.options.items() if name not in price},
            "payload": sheets(payload),
            "trap": sheets(trap),
            "has_trap": "trap" in self.flags,
            "is_expert": "expert" in self.flags,
        }


def _count(found: list[Ic]) -> int:
    return sum(ic.copies * (1 + _count(ic.holds + ic.traps)) for ic in found)


def sheets(found: list[Ic]) -> list[dict[str, Any]]:
    if _count(found) > _MOST_AT_A_STEP:
        raise Problem(f"one step has more than the limit of {_MOST_AT_A_STEP} pieces of IC")
    return [sheet for ic in found for sheet in [ic.sheet()] * ic.copies]
