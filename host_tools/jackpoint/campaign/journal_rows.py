"""Defines what the campaign keeps of a journal: its entry, its records and its snapshots."""

from dataclasses import dataclass
from typing import Any, NamedTuple


class Record(NamedTuple):
    number: int
    command: list[Any]
    faces: list[int]
    events: list[list[Any]]
    command_id: str


class Snapshot(NamedTuple):
    at: int
    state: list[Any]
    kept: list[Any]
    """The phrases of the run's KEEP events so far."""
    applied: list[str]
    """The ids of its latest commands from the companion."""


@dataclass(frozen=True)
class Entry:
    name: str
    deck: str
    digest: str
    title: str
    started: str
    length: int
    ended: bool
    accepted: bool
    parent: str
    base: int
    stamp: str
    present: bool

    @property
    def run(self) -> str:
        return run_of(self.name)


def run_of(journal: str) -> str:
    return journal.partition(".")[0]
