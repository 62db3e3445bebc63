"""Describes systems that are offered for the map, before they are saved."""

from typing import cast

from jackpoint.campaign import revisions
from jackpoint.campaign.store import Campaign
from jackpoint.console.responses.hosts import HostSummary, OfferedHosts
from jackpoint.games.sr3 import preview
from jackpoint.games.sr3.sheets import notation
from jackpoint.games.sr3.sheets.system import System


def revision(campaign: Campaign, systems: list[System]) -> str:
    """Of what these would replace."""
    return revisions.of(
        [campaign.systems.revision(each.name) for each in systems if campaign.systems.find(each.name)]
    )


def of(campaign: Campaign, systems: list[System], warnings: list[str]) -> OfferedHosts:
    return {
        "hosts": [notation.as_json(system) for system in systems],
        "summaries": [cast(HostSummary, preview.summary(system)) for system in systems],
        "warnings": warnings,
        "replaces": [system.name for system in systems if campaign.systems.find(system.name)],
        "revision": revision(campaign, systems),
    }
