"""Brings a host from the campaign's map into an SR3 run that is under way.

The scenario gains a section that nothing leads to, and then an ordinary command opens a way to it. So the log
shows it, and an undo takes it back like anything else.
"""

from collections.abc import Sequence
from typing import Any

from anyascii import anyascii

from jackpoint.base.errors import Problem
from jackpoint.campaign.store import Campaign
from jackpoint.games import scenario
from jackpoint.games.sr3.scenario import MOST_THINGS
from jackpoint.games.sr3.scenario import Scenario as Sr3Scenario
from jackpoint.games.sr3.sections.layout import Layout
from jackpoint.table.mirror import Mirror
from jackpoint.table.seat import Seat
from jackpoint_rules import words
from jackpoint_rules.contract import DO
from jackpoint_rules.sr3.words import gm
from jackpoint_rules.state import line

_MOST_SECTIONS = 40  # the deck holds a few numbers for each
_ALONE: dict[str, Any] = {"links": [], "one_way": [], "trap_doors": [], "virtual_in": None, "known": True}


class _Extended(scenario.Scenario):
    lines: list[list[Any]]

    def sections(self) -> list[list[Sequence[Any]]]:
        return self.lines


def is_their_menu(mirror: Mirror, path: Sequence[int | str]) -> bool:
    return mirror.scenario.ruleset == "sr3" and [*path[:2], *path[3:]] == [gm.MENUS, gm.ADD, gm.NEW_HOST]


def _names(mirror: Mirror, count: int) -> list[Any]:
    """Of the systems in the first sections, each at its section's number."""
    return [None] + [next(mirror.scenario.section(n, 1))[2].get("name") for n in range(1, count)]


def rows(campaign: Campaign, mirror: Mirror, path: Sequence[int]) -> list[Any]:
    """One for each host of the map that the run lacks. Its command ends with the host's name."""
    present = _names(mirror, mirror.state.sections)
    return [
        (DO, (words.NAME, name), (gm.FROM_THE_MAP,), (*path, name))
        for name in campaign.systems.names()
        if anyascii(name) not in present and campaign.systems.get(name).kind == "host"
    ]


def bring(seat: Seat, mirror: Mirror, name: str) -> int:
    """Send the deck the longer scenario. Gives the new section."""
    campaign, file = seat.campaign, mirror.scenario
    if not seat.channel.up:
        raise Problem("a host from the map can be added only while the deck is linked")
    campaign.catch_up()
    host, played = campaign.systems.get(name).model_copy(update=_ALONE), campaign.scenarios.get(file.name)
    if not isinstance(played, Sr3Scenario):
        raise Problem(f"{played.name} is no longer an SR3 scenario")
    # Sections past the state's own count are of hosts whose adding was undone.
    section = int(mirror.state.sections)
    layout = Layout([host], played.decker)
    system, things = layout.system(0), layout.things(0)
    if len(things) > MOST_THINGS or section >= _MOST_SECTIONS:
        raise Problem(f"the deck has no memory for {host.name}")
    system.id = system.ledger = section
    lines = [list(file.section(number)) for number in range(section)]
    lines.append([line("system", system), *(line("things", thing) for thing in things)])
    compiled = scenario.compile_for_deck(
        _Extended.model_construct(name=file.name, lines=lines), file.campaign
    )
    compiled.spellings.update(mirror.text.spellings)

    def make_room(state: Any) -> None:
        state.sections += 1
        state.tallies.append(host.tally)
        state.left.append(None)

    seat.amend(compiled, make_room)
    return section
