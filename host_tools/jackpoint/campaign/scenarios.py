"""Checks and edits the campaign's scenarios."""

import contextlib
from collections.abc import Iterable, Iterator
from typing import Any, Literal

from jackpoint.base import names, toml_file
from jackpoint.base.errors import Problem
from jackpoint.base.two_wordings import TwoWordings
from jackpoint.campaign import outline, scenario_files
from jackpoint.campaign.preparation import Preparation
from jackpoint.campaign.sendings import Sendings
from jackpoint.campaign.sheets import SYSTEMS
from jackpoint.games import campaign_rules, scenario, titles
from jackpoint.games.scenario import Scenario

Keep = Literal["campaign", "scenario"]
"""Which of two sheets with one name stands."""


def _editable(raw: dict[str, Any], parsed: Scenario) -> dict[str, Any]:
    given = iter([part for _, part in outline.parts(raw)])
    written = {"ruleset": parsed.ruleset} | parsed.written()
    return outline.with_parts(
        written, lambda _, sheet: sheet["name"] if isinstance(next(given), str) else sheet
    )


class Scenarios(Sendings):
    def add(self, source: str, origin: str) -> Scenario:
        """Replaces one of the same name. Runs keep the version that they were played with."""
        with self.db:
            raw = toml_file.parse(source, origin)
            parsed, attached = self.check(raw, origin, source), self._attached(raw, source)
            if attached is not raw:
                parsed, source = self.check(attached, origin), toml_file.write(attached)
            self._store(parsed, source, self.find(parsed.name))
        return parsed

    def save(self, data: dict[str, Any], replacing: str | None) -> Scenario:
        """What an editor holds: a new scenario, or the one that it is `replacing` under any name."""
        with self.db:
            parsed = self.check(data, "Not saved")
            old = self._name(replacing) if replacing else None
            if self.find(parsed.name) not in (None, old):
                raise Problem(f"the campaign already has a scenario named '{parsed.name}'")
            self._store(parsed, toml_file.write({"format": 1} | data), old)
        return parsed

    def check(self, data: dict[str, Any], origin: str, source: str | None = None) -> Scenario:
        parsed = scenario.check(self._filled(data), origin, source)
        scenario.compile_for_deck(parsed)
        return parsed

    def data(self, name: str) -> dict[str, Any]:
        """For an editor: spelled as the models spell it, with the campaign's sheets still as names."""
        raw = toml_file.parse(self.source(name), name)
        try:
            return _editable(raw, self.get(name))
        except Problem:
            return {"ruleset": scenario.DEFAULT_RULESET} | outline.tidied(
                raw
            )  # the editor is where it gets mended

    def read(self, source: str, origin: str) -> dict[str, Any]:
        """A file as `data` would give it, once added."""
        raw = toml_file.parse(source, origin)
        self.check(raw, origin, source)
        attached = self._attached(raw, source)
        return _editable(attached, self.check(attached, origin))

    def standalone(self, name: str) -> str:
        """TOML that needs no campaign."""
        source = self.source(name)
        if not outline.of(source).named:
            return source
        data = toml_file.parse(source, name)
        return scenario_files.written(data, self._filled(data), self._tables(titles.ruleset_in(data)))

    def clashes(self, name: str) -> list[str]:
        """Its own sheets that it would play differently with the campaign's of the same names."""

        def namesake(kind: str, part: Any) -> Any:
            return outline.name_of(part) if tables[kind].find(outline.name_of(part)) else part

        data = self.data(name)
        tables = self._tables(titles.ruleset_in(data))
        ours, theirs = (
            outline.parts(self._filled(each)) for each in (data, outline.with_parts(data, namesake))
        )
        return [
            outline.name_of(own) for (_, own), (_, other) in zip(ours, theirs, strict=True) if own != other
        ]

    def share(self, name: str, keep: Keep | None = None) -> None:
        """Move a scenario's own decker and systems into the campaign, where they outlast the run.

        One that differs from the campaign's of the same name is refused, unless `keep` says which stands.
        """
        with self.db:
            parsed, data = self.get(name), self.data(name)
            if not (rules := campaign_rules.of(parsed.ruleset).sheets):
                raise Problem(
                    f"{parsed.name} is for {titles.title(parsed.ruleset)}, so it keeps its own sheets"
                )
            outline.check_format(data)
            if (clashes := self.clashes(name)) and not keep:
                clash = f"the campaign already has a different {' and '.join(clashes)}; say whose to keep"
                raise TwoWordings(f"{clash} with --keep campaign or --keep scenario", clash)
            decker, systems = rules.sheets_in(parsed)
            replaced = clashes if keep == "scenario" else []
            deckers, mapped = (
                self.campaign.deckers.of(parsed.ruleset),
                self.campaign.systems.of(parsed.ruleset),
            )
            if decker.name in replaced or not deckers.find(decker.name):
                deckers.save(decker)
            moved = [each for each in systems if each.name in replaced or not mapped.find(each.name)]
            mapped.bring(moved, replace=True)
            self.save(data | {"decker": decker.name, rules.key: [system.name for system in systems]}, name)

    def shift(self, name: str, shift: int) -> None:
        """Take up a forecast's suggestion, on the map or in the scenario, wherever each host is kept."""
        with self.db:
            parsed, data = self.get(name), self.data(name)
            rules, systems = (
                campaign_rules.sheets_of(parsed.ruleset),
                self.campaign.systems.of(parsed.ruleset),
            )
            outline.check_format(data)
            _, own = rules.sheets_in(parsed)
            for place, written in enumerate(data[rules.key]):
                if isinstance(written, str):
                    systems.save(rules.shifted(systems.get(written), shift))
                else:
                    data[rules.key][place] = rules.shifted(own[place], shift).written()
            self.save(data, name)

    def revision_with_sheets(self, name: str) -> str:
        self.campaign.deckers.settle()
        return Preparation(self.db).revision_with_sheets(self.uid(name))

    def sharing_hosts(self, name: str, hosts: Iterable[str]) -> dict[str, list[str]]:
        """For each of these that it takes from the map, the other scenarios that do too, if any."""
        prepared, wanted = Preparation(self.db), set(map(names.key, hosts))
        used = [uid for (kind, _), uid in prepared.used_by(self.uid(name)).items() if kind == SYSTEMS]
        on_map = {prepared.sheets[SYSTEMS][uid].name: uid for uid in used}
        users = {host: prepared.users_of(uid) for host, uid in on_map.items() if names.key(host) in wanted}
        return {
            host: [each for each in found if each != self._name(name)]
            for host, found in users.items()
            if found[1:]
        }

    def _attached(self, raw: dict[str, Any], source: str) -> dict[str, Any]:
        ruleset = titles.ruleset_in(raw)

        def replaced() -> Iterator[tuple[str, dict[str, Any]]]:
            if (name := self.find(outline.name_of(raw))) and outline.of(self.source(name)).ruleset == ruleset:
                with contextlib.suppress(Problem):
                    data = toml_file.parse(self.source(name), name)
                    pairs = zip(outline.parts(data), outline.parts(self._filled(data)), strict=True)
                    yield from [filled for (_, part), filled in pairs if isinstance(part, str)]

        return scenario_files.attached(raw, source, self._tables(ruleset), replaced)
