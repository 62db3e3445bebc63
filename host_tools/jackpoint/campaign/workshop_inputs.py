"""Reads what the workshop needs from the rest of the campaign."""

import contextlib
import json
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.campaign import outline
from jackpoint.campaign.casting import Casting
from jackpoint.campaign.sheets import DECKERS, SYSTEMS
from jackpoint.games import campaign_rules
from jackpoint.games.campaign_rules import Phrase, WorkshopRules
from jackpoint.games.scenario import DEFAULT_RULESET
from jackpoint.games.sheet_rules import SystemSheet

if TYPE_CHECKING:
    from jackpoint.campaign.store import Campaign


def workshop_rules() -> WorkshopRules:
    found = campaign_rules.of(DEFAULT_RULESET).workshop
    assert found
    return found


def _own_sheets(campaign: "Campaign", kind: str) -> Iterator[tuple[str, str]]:
    """The name of each sheet that a scenario holds itself, and of that scenario."""
    for scenario, source in campaign.db.execute("SELECT name, source FROM scenarios ORDER BY key").fetchall():
        if (written := outline.of(source)).ruleset == campaign.deckers.ruleset:
            yield from ((name, scenario) for own_kind, name in written.own if own_kind == kind)


class _KnownSystems(Mapping[str, SystemSheet]):
    """Those on the map and those in scenarios. An order asks for one or two, so no other is loaded."""

    def __init__(self, campaign: "Campaign") -> None:
        self.campaign = campaign
        self._held_by = dict(_own_sheets(campaign, SYSTEMS)) | dict.fromkeys(campaign.systems.names(), "")

    def __iter__(self) -> Iterator[str]:
        return iter(self._held_by)

    def __len__(self) -> int:
        return len(self._held_by)

    def __getitem__(self, name: str) -> SystemSheet:
        if not (scenario := self._held_by[name]):
            return self.campaign.systems.get(name)
        with contextlib.suppress(Problem):  # its editor says what is wrong with it
            _, systems = self.campaign.systems.rules.sheets_in(self.campaign.scenarios.get(scenario))
            return next(system for system in systems if names.key(system.name) == names.key(name))
        raise KeyError(name)


class Inputs:
    def __init__(self, campaign: "Campaign") -> None:
        self.campaign = campaign

    def systems(self) -> Mapping[str, SystemSheet]:
        return _KnownSystems(self.campaign)

    def copies_of(self, decker: str) -> list[str]:
        """The scenarios that have a sheet of their own by this name."""
        own = _own_sheets(self.campaign, DECKERS)
        return [scenario for name, scenario in own if names.key(name) == names.key(decker)]

    def outdated(self, decker: str, digest: str) -> str | None:
        """The name of a scenario that a deck holds, if it is this decker's and has changed since."""
        scenarios = self.campaign.scenarios
        if not ((sent := scenarios.sent(digest)) and sent.outdated):
            return None
        parts = outline.of(scenarios.source(sent.name))
        deckers = [names.key(name) for kind, name in parts.named + parts.own if kind == DECKERS]
        is_theirs = parts.ruleset == self.campaign.deckers.ruleset and names.key(decker) in deckers
        return sent.name if is_theirs else None

    def runs(self, decker: int) -> dict[str, Any]:
        """By journal, in the order that they were settled. Systems have the names that they have now."""
        query = (
            "SELECT journal, digest, at, phrase FROM settlements JOIN journals ON name = journal"
            " LEFT JOIN ledger USING (journal) WHERE decker = ? ORDER BY settlements.rowid, ledger.rowid"
        )
        casting = Casting(self.campaign.db)
        found: dict[str, tuple[int, list[Phrase]]] = {}
        present: dict[str, dict[str, str | None]] = {}
        for journal, digest, at, phrase in self.campaign.db.execute(query, (decker,)).fetchall():
            _, kept = found.setdefault(journal, (at, []))
            if digest not in present:
                present[digest] = casting.present_names(digest)
            if phrase and (told := _retold(json.loads(phrase), present[digest])):
                kept.append(told)
        return {journal: workshop_rules().past_run(at, kept) for journal, (at, kept) in found.items()}


def _retold(phrase: Phrase, present: Mapping[str, str | None]) -> Phrase | None:
    """None if it tells of a system that has been removed."""
    told = [present.get(part, part) if isinstance(part, str) else part for part in phrase]
    return None if told.count(None) > list(phrase).count(None) else told
