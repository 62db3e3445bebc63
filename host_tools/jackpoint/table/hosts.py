"""Brings a host from the campaign's map into a run that is under way.

The scenario gains a section that nothing leads to, and then an ordinary command opens a way to it. So the log
shows it, and an undo takes it back like anything else.
"""

import copy
from collections.abc import Sequence
from typing import Any

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.campaign.casting import Casting
from jackpoint.campaign.journal_rows import run_of
from jackpoint.campaign.store import Campaign
from jackpoint.games import campaign_rules, scenario
from jackpoint.games.campaign_rules import NewHostRules
from jackpoint.games.extending import Chapter
from jackpoint.table.mirror import Mirror
from jackpoint.table.seat import Seat


def _rules(mirror: Mirror) -> NewHostRules | None:
    return campaign_rules.of(mirror.scenario.ruleset).new_hosts


def is_their_menu(mirror: Mirror, path: Sequence[int | str]) -> bool:
    rules = _rules(mirror)
    return bool(rules and rules.is_their_menu(path))


def rows(campaign: Campaign, mirror: Mirror, path: Sequence[int]) -> list[Any]:
    """One for each host of the map that the run lacks. Its command ends with the host's name."""
    rules = _rules(mirror)
    if not rules:
        return []
    # One that the run has under an earlier name is not another host.
    cast = Casting(campaign.db).present_names(campaign.journals.get(mirror.name).digest)
    file = copy.copy(mirror.scenario)
    file.sections = file.sections[: mirror.state.sections]  # it has more if adding a host was undone
    mapped = campaign.systems.of(file.ruleset)
    held = mapped.rules.systems_in(file)
    had = {names.key(name) for then in held for name in (mirror.text.argument(then), cast.get(then) or "")}
    systems = [sheet for _, sheet in mapped.written() if names.key(sheet["name"]) not in had]
    return rules.rows(file, mirror.state, systems, path)


def _scenario(campaign: Campaign, mirror: Mirror) -> scenario.Scenario:
    """The one that the run began with, whatever it is called now."""
    first = campaign.journals.epochs(run_of(mirror.name))[-1]
    sent = campaign.scenarios.sent(first.digest)
    if not (name := sent.name if sent else campaign.scenarios.find(first.title)):
        raise Problem(f"the campaign no longer has {first.title}, so no host can be added to its run")
    return campaign.scenarios.get(name)


def bring(seat: Seat, mirror: Mirror, name: str) -> int:
    """Send the deck the longer scenario. Gives the new section."""
    campaign, file, rules = seat.campaign, mirror.scenario, _rules(mirror)
    if not rules:
        raise Problem(f"{file.name} cannot take a host from the map")
    if not seat.channel.up:
        raise Problem("a host from the map can be added only while the deck is linked")
    campaign.catch_up()
    host, played = campaign.systems.of(file.ruleset).get(name), _scenario(campaign, mirror)
    sections, make_room = rules.extend(file, mirror.state, host, played)
    compiled = Chapter(file, mirror.state, host, played).compiled(mirror.compiled, sections)
    seat.amend(Casting(campaign.db).set_apart(compiled), make_room)
    return len(sections) - 1
