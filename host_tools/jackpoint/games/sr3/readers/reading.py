"""Holds what a reader of hosts gathers: systems, what it could not carry over, and the hosts it refused."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from jackpoint.base import names, short_names, toml_file
from jackpoint.base.errors import Problem
from jackpoint.base.model import LONGEST_NAME
from jackpoint.games.sr3.readers import fitting
from jackpoint.games.sr3.readers.fixes import Fix
from jackpoint.games.sr3.sheets.system import System

MOST_HOSTS = 200
_MOST_REPORTED = 12


def shortened(name: str, room: int = LONGEST_NAME) -> str:
    return short_names.cut(name, room)


class Refusal(Problem):
    """No host could be imported. With its `fixes`, one might be."""

    def __init__(self, message: str, fixes: Iterable[Fix] = ()) -> None:
        super().__init__(message)
        self.fixes = list(fixes)


def _by_host(places: list[str]) -> str:
    """Such as "Lobby (steps 4, 8); Vault (Ledger)"."""
    parts: dict[str, list[str]] = {}
    for host, _, part in (place.partition(", ") for place in places):
        parts.setdefault(host, []).extend(filter(None, [part]))
    said = []
    for host, within in parts.items():
        if len(within) > 1 and all(re.fullmatch(r"step \d+", part) for part in within):
            within = ["steps " + ", ".join(part.removeprefix("step ") for part in within)]
        said.append(f"{host} ({'; '.join(within)})" if within else host)
    return "; ".join(said)


def _grouped(places: list[str], message: str) -> str:
    if len(places) == 1:
        return f"{places[0]}: {message}"
    if not all(re.fullmatch(r"line \d+", place) for place in places):
        return f"{message}: {_by_host(places)}"
    runs: list[list[int]] = []
    for line in sorted(int(place.split()[1]) for place in places):
        if runs and line == runs[-1][-1] + 1:
            runs[-1][1:] = [line]
        else:
            runs.append([line])
    return f"lines {', '.join('-'.join(map(str, run)) for run in runs)}: {message}"


@dataclass
class Reading:
    origin: str
    systems: list[System] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    """Each thing is said once, with every place that it is true of."""
    mistakes: list[str] = field(default_factory=list)
    """Why hosts were refused. If others were read, `finish` also puts these first among the warnings."""
    fixes: list[Fix] = field(default_factory=list)
    """For the GM to accept, with `fixes.apply`. None has been made."""
    story: dict[str, Any] = field(default_factory=dict)
    """What the file says of the whole run, under a scenario's keys."""
    known: Sequence[str] | None = None
    """The names on the campaign's map, if the caller has one."""
    _names: dict[str, str] = field(default_factory=dict, init=False, repr=False)
    _places: dict[str, tuple[int, list[str]]] = field(default_factory=dict, init=False, repr=False)

    def warn(self, where: str, message: str) -> None:
        self.warn_of([where], message)

    def warn_of(self, places: Iterable[str], message: str) -> None:
        index, before = self._places.get(message, (len(self.warnings), []))
        if every := list(dict.fromkeys([*before, *places])):
            self._places[message] = index, every
            self.warnings[index : index + 1] = [_grouped(every, message)]

    def refuse(self, where: str, message: str) -> None:
        self.mistakes.append(f"{self.origin}, {where}: {message}")

    def name(self, where: str, written: str, taken: list[str]) -> str:
        """One that fits a sheet and is not `taken`, to which it is added."""
        taken += fitting.named([where], [written], taken, self.warn)
        return taken[-1]

    def add(self, where: str, sheet: dict[str, Any]) -> None:
        self.add_all([(where, sheet)])

    def add_all(self, drafts: Sequence[tuple[str, dict[str, Any]]]) -> None:
        """Hosts that are added together get names that can be told apart."""
        self.check_count(len(self.systems) + len(drafts))
        sheets = fitting.systems(drafts, [system.name for system in self.systems], self.warn)
        for (where, draft), sheet in zip(drafts, sheets, strict=True):
            try:
                self.systems.append(toml_file.check(System, sheet, f"{self.origin}, {where}"))
                self._names.setdefault(draft["name"], sheet["name"])
            except Problem as problem:
                self.mistakes.append(str(problem))

    def became(self, name: str) -> str | None:
        """What the host with this whole name is called, if it was imported."""
        return self._names.get(name)

    def check_count(self, hosts: int) -> None:
        if hosts > MOST_HOSTS:
            raise Problem(f"{self.origin}: more than the limit of {MOST_HOSTS} hosts in one file")

    def finish(self) -> None:
        if not self.systems:
            none = f"{self.origin}: no host found; one starts with a stat line like Green-5/9/10/8/9/8"
            raise Refusal("\n".join(self.mistakes[:_MOST_REPORTED]) or none, self.fixes)
        self._name_loose_ends()
        self.warnings[:0] = [f"a host is not imported: {mistake}" for mistake in self.mistakes]
        self._places.clear()

    def _name_loose_ends(self) -> None:
        present = {names.key(name) for name in (*(self.known or ()), *(each.name for each in self.systems))}
        lacking = "is not in this file" if self.known is None else "is neither in this file nor on the map"
        for system in self.systems:
            for name in (*system.links, *(door.to for door in system.trap_doors)):
                if names.key(name) not in present:
                    self.warn(f"{system.name} to '{name}'", f"a link leads to a system that {lacking}")
