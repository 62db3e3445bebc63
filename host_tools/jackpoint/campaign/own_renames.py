"""Follows the renames in an edited scenario's own sheets, so that what is remembered of them stays."""

import sqlite3

from jackpoint.base import names
from jackpoint.campaign import outline
from jackpoint.campaign.identities import Identities
from jackpoint.campaign.sheets import DECKERS, SYSTEMS
from jackpoint.games import campaign_rules
from jackpoint.games.campaign_rules import Json
from jackpoint.games.scenario import Scenario


def matter(db: sqlite3.Connection, uid: str) -> bool:
    """Not until something has been remembered, or this scenario has been sent."""
    query = "SELECT EXISTS (SELECT 1 FROM memories) OR EXISTS (SELECT 1 FROM sendings WHERE scenario = ?)"
    return bool(db.execute(query, (uid,)).fetchone()[0])


def follow(
    db: sqlite3.Connection, uid: str, before: tuple[Scenario, str], after: tuple[Scenario, str]
) -> None:
    """Each version is the scenario, and its source."""
    if before[0].ruleset != after[0].ruleset:
        return
    identities, rules = Identities(db, after[0].ruleset), campaign_rules.of(after[0].ruleset).memory
    identities.follow_parts(uid, rules.parts_of_scenario(before[0]), rules.parts_of_scenario(after[0]))
    if not campaign_rules.of(after[0].ruleset).sheets:
        return
    old, new = _own(*before), _own(*after)
    hosts = {identities.of_name(uid, SYSTEMS, sheet["name"]): sheet for sheet in old[SYSTEMS]}
    for kind in (DECKERS, SYSTEMS):
        identities.follow_sheets(uid, kind, old[kind], new[kind])
    for sheet in new[SYSTEMS]:
        if (host := identities.of_name(uid, SYSTEMS, sheet["name"])) in hosts:
            identities.follow_parts(host, rules.parts_of_system(hosts[host]), rules.parts_of_system(sheet))


def _own(played: Scenario, source: str) -> dict[str, list[Json]]:
    decker, systems = campaign_rules.sheets_of(played.ruleset).sheets_in(played)
    given = [(DECKERS, decker), *((SYSTEMS, system) for system in systems)]
    named = {(kind, names.key(name)) for kind, name in outline.of(source).named}
    own = [(kind, sheet.written()) for kind, sheet in given if (kind, names.key(sheet.name)) not in named]
    return {kind: [sheet for each, sheet in own if each == kind] for kind in (DECKERS, SYSTEMS)}
