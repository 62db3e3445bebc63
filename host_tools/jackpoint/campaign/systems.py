"""Keeps a game's systems on the campaign's map, with the ways between them."""

import json
from collections.abc import Sequence
from typing import Any

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.campaign.identities import Identities
from jackpoint.campaign.sheets import SYSTEMS, Sheets, becoming
from jackpoint.games import campaign_rules, titles
from jackpoint.games.sheet_rules import SystemSheet


def _links(system: SystemSheet) -> list[str]:
    return list(getattr(system, "links", ()))


class Systems(Sheets[SystemSheet]):
    """The map. A link is written on either of its two ends."""

    table, what = SYSTEMS, "system"

    @property
    def model(self) -> type[Any]:
        return self.rules.system_model

    def places(self) -> dict[str, tuple[int, int]]:
        """Where the GM has dragged systems to."""
        query = "SELECT json_extract(sheet, '$.name'), x, y FROM systems WHERE x IS NOT NULL AND ruleset = ?"
        return {name: (x, y) for name, x, y in self.db.execute(query, (self.ruleset,))}

    def move(self, name: str, x: int, y: int) -> None:
        with self.db:
            self.db.execute("UPDATE systems SET x = ?, y = ? WHERE id = ?", (x, y, self.id(name)))

    def link(self, name: str, other: str, linked: bool = True) -> None:
        """In a game with no links, the other is put within the first, or wherever its `under` says."""
        if not (self.rules.can_link or self.rules.under):
            raise Problem(f"in {titles.title(self.ruleset)}, no {self.rules.noun} is linked to another")
        with self.db:
            one, two = self.get(name), self.get(other)
            if one.name == two.name:
                raise Problem("a system cannot be linked to itself")
            key = self.rules.under or "links"
            for end, far, keeps in ((two, one, bool(self.rules.under)), (one, two, not self.rules.under)):
                sheet = end.written()
                held = sheet.pop(key, [])
                left = names.replaced([held] if isinstance(held, str) else held, far.name, None)
                left += [far.name] * (keeps and linked)
                self.save(
                    self.check(
                        sheet | ({key: left[-1] if self.rules.under else left} if left else {}), end.name
                    )
                )

    def bring(self, systems: Sequence[SystemSheet], replace: bool = False, under: str | None = None) -> None:
        """All of them or none. Those that none of the others leads to are linked `under` one on the map."""
        led_to = {names.key(link) for system in systems for link in _links(system)}
        entrances = [system for system in systems if names.key(system.name) not in led_to] or systems[:1]
        with self.db:
            for system in systems:
                if replace and self.find(system.name):
                    self.save(self.check(self._in_its_place(system), system.name))
                else:
                    self.add(system)
            for system in entrances:
                if under and names.key(under) != names.key(system.name):
                    self.link(under, system.name)

    def _in_its_place(self, system: SystemSheet) -> dict[str, Any]:
        """It takes over where its namesake hangs on the map."""
        old, sheet, under = self.get(system.name), system.written(), self.rules.under
        if self.rules.can_link:
            sheet["links"] = list(dict.fromkeys(_links(old) + _links(system)))
        return {key: value for key, value in old.written().items() if key == under} | sheet

    def edit(self, system: SystemSheet, replacing: str | None) -> None:
        """Saves it with exactly these links, whichever ends they were written on."""
        with self.db:
            if replacing:
                self.save(system, replacing)
            else:
                self.add(system)
            self.rules.with_ways(
                system.written(), lambda name: self.get(name).name
            )  # refuses an unknown name
            linked = {names.key(name) for name in _links(system)}
            for name in self._linking_to(system.name):
                if names.key(name) not in linked:
                    other = self.get(name)
                    left = {"links": names.replaced(_links(other), system.name, None)}
                    self.store(self.id(name), other.model_copy(update=left).written())

    def with_every_link(self, name: str) -> SystemSheet:
        """With the links that are written on its neighbours too, as `edit` expects it."""
        system = self.get(name)
        if not self.rules.can_link:
            return system
        spelled = self.rules.with_ways({"links": _links(system)}, self._spelled)
        outward = list(spelled.get("links", ()))
        return system.model_copy(update={"links": list(dict.fromkeys(outward + self._linking_to(name)))})

    def _spelled(self, name: str) -> str | None:
        return str(self.load(number)["name"]) if (number := self.find(name)) else None

    def links(self) -> list[tuple[str, str]]:
        """Each as the name of the system that it is written on, and the name that is written there."""
        if self.rules.maps_only_links:
            return self._written_links()
        return [(sheet["name"], to) for _, sheet in self.written() for to in self.rules.neighbours(sheet)]

    def _written_links(self) -> list[tuple[str, str]]:
        """SQLite parses a sheet once for each `json_extract`, so one takes both values."""
        query = "SELECT json_extract(sheet, '$.name', '$.links') FROM systems WHERE ruleset = ? ORDER BY key"
        pairs = (json.loads(row[0]) for row in self.db.execute(query, (self.ruleset,)))
        return [(name, link) for name, links in pairs for link in links or ()]

    def _linking_to(self, name: str) -> list[str]:
        self.settle()
        wanted = names.key(name)
        return list(dict.fromkeys(near for near, link in self._written_links() if names.key(link) == wanted))

    def _as_edited(self, name: str) -> dict[str, Any]:
        return self.with_every_link(name).written()

    def _follow_parts(self, before: dict[str, Any], after: dict[str, Any]) -> None:
        identities, parts = (
            Identities(self.db, self.ruleset),
            campaign_rules.of(self.ruleset).memory.parts_of_system,
        )
        host = identities.of_sheet(SYSTEMS, self.uid(before["name"]))
        identities.follow_parts(host, parts(before), parts(after))

    def _follow(self, old: str, new: str | None) -> None:
        for number, sheet in self.written(old):
            follow = self.rules.with_mentions if new else self.rules.with_ways
            if (changed := follow(sheet, becoming(old, new))) != sheet:
                self.store(number, changed)
