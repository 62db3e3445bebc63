"""Describes systems that are offered for the map, before they are saved."""

from collections.abc import Sequence
from typing import Any, cast

from jackpoint.campaign import revisions
from jackpoint.campaign.store import Campaign
from jackpoint.console.responses.hosts import OfferedHosts
from jackpoint.games.scenario import DEFAULT_RULESET
from jackpoint.games.sheet_rules import SystemSheet


def revision(campaign: Campaign, systems: Sequence[SystemSheet], ruleset: str = DEFAULT_RULESET) -> str:
    """Of what these would replace."""
    kept = campaign.systems.of(ruleset)
    return revisions.of([kept.revision(each.name) for each in systems if kept.find(each.name)])


def of(
    campaign: Campaign, systems: Sequence[SystemSheet], warnings: list[str], ruleset: str = DEFAULT_RULESET
) -> OfferedHosts:
    kept = campaign.systems.of(ruleset)
    return {
        "hosts": [kept.rules.system_json(system) for system in systems],
        "summaries": [cast(Any, kept.rules.preview(system)) for system in systems],
        "warnings": warnings,
        "replaces": [system.name for system in systems if kept.find(system.name)],
        "revision": revision(campaign, systems, ruleset),
    }
