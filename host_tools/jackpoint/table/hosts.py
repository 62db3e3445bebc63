"""Brings a host from the campaign's map into a run that is under way.

The scenario gains a section that nothing leads to, and then an ordinary command opens a way to it. So the log
shows it, and an undo takes it back like anything else.
"""

from collections.abc import Sequence
from typing import Any

from jackpoint.base.errors import Problem
from jackpoint.campaign import sheets
from jackpoint.campaign.store import Campaign
from jackpoint.games import scenario
from jackpoint.games.campaign_rules import NewHostRules
from jackpoint.table.mirror import Mirror
from jackpoint.table.seat import Seat


class _Extended(scenario.Scenario):
    lines: list[list[Any]]

    def sections(self) -> list[list[Sequence[Any]]]:
        return self.lines


def _rules(mirror: Mirror) -> NewHostRules | None:
    """None unless the map's systems are of this run's game."""
    return sheets.game().new_hosts if mirror.scenario.ruleset == sheets.RULESET else None


def is_their_menu(mirror: Mirror, path: Sequence[int | str]) -> bool:
    rules = _rules(mirror)
    return bool(rules and rules.is_their_menu(path))


def rows(campaign: Campaign, mirror: Mirror, path: Sequence[int]) -> list[Any]:
    """One for each host of the map that the run lacks. Its command ends with the host's name."""
    rules = _rules(mirror)
    return rules.rows(mirror.scenario, mirror.state, campaign.systems.all(), path) if rules else []


def bring(seat: Seat, mirror: Mirror, name: str) -> int:
    """Send the deck the longer scenario. Gives the new section."""
    campaign, file, rules = seat.campaign, mirror.scenario, _rules(mirror)
    if not rules:
        raise Problem(f"{file.name} cannot take a host from the map")
    if not seat.channel.up:
        raise Problem("a host from the map can be added only while the deck is linked")
    campaign.catch_up()
    host, played = campaign.systems.get(name), campaign.scenarios.get(file.name)
    sections, make_room = rules.extend(file, mirror.state, host, played)
    extended = _Extended.model_construct(name=file.name, ruleset=file.ruleset, lines=sections)
    compiled = scenario.compile_for_deck(extended, file.campaign)
    compiled.spellings.update(mirror.text.spellings)
    seat.amend(compiled, make_room)
    return len(sections) - 1
