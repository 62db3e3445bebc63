"""Opens, proofreads and saves a draft: a scenario in which the map's hosts are written out in full."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from jackpoint.base import catalogue, mistakes, names, toml_file
from jackpoint.base.errors import Problem
from jackpoint.base.model import LONGEST_NAME
from jackpoint.campaign import consequences, outline
from jackpoint.campaign.preparation import Preparation
from jackpoint.campaign.sheets import SYSTEMS
from jackpoint.campaign.store import Campaign
from jackpoint.campaign.systems import Systems
from jackpoint.console.responses.writing import MapHost, OpenedDraft, PlacedMistake, Proof
from jackpoint.games import scenario, titles
from jackpoint.games.deck_names import DeckNames
from jackpoint.games.story import guide

Json = dict[str, Any]


class Shared(BaseModel):
    """One of a draft's systems that belongs to the campaign's map."""

    index: int = Field(ge=0)
    name: str
    """On the map, where the draft may have given it another."""
    revision: str | None = None
    changed: bool = False
    """Saving writes it to the map. Otherwise the map's stands."""


class Draft(BaseModel):
    sheet: Json
    shared: Annotated[list[Shared], Field(max_length=100)] = []

    def borrowed(self) -> dict[int, tuple[Shared, Json]]:
        """By their places among the systems."""
        systems = [part for kind, part in outline.parts(self.sheet) if kind == SYSTEMS]
        if any(
            each.index >= len(systems) or not isinstance(systems[each.index], dict) for each in self.shared
        ):
            raise Problem("the draft has no sheet for a system that it shares with the map")
        return {each.index: (each, systems[each.index]) for each in self.shared}

    def by_names(self) -> Json:
        """As the campaign keeps it."""
        borrowed = [sheet for _, sheet in self.borrowed().values()]
        return outline.with_parts(
            self.sheet, lambda _, part: outline.name_of(part) if any(part is b for b in borrowed) else part
        )


def _ruleset(sheet: Json) -> str:
    return str(sheet.get("ruleset", scenario.DEFAULT_RULESET))


def starter(ruleset: str) -> Json:
    ruleset = names.look_up(ruleset, {known: known for known in catalogue.rulesets()}, "ruleset")
    return {"format": scenario.FORMAT, "name": "New adventure", "ruleset": ruleset} | guide.of(
        ruleset
    ).start()


def new(campaign: Campaign, ruleset: str) -> OpenedDraft:
    sheet = starter(ruleset)
    first, count = sheet["name"], 1
    while campaign.scenarios.find(sheet["name"]):
        sheet["name"] = f"{first} {(count := count + 1)}"
    if deckers := campaign.deckers.of(sheet["ruleset"]).names():
        sheet["decker"] = deckers[0]
    return {"name": None, "revision": None, "sheet": sheet, "shared": []}


def map_host(campaign: Campaign, name: str) -> MapHost:
    systems = campaign.systems.holding(name)
    sheet, users = systems.get(name).written(), Preparation(campaign.db).users_of(systems.uid(name))
    return {"name": sheet["name"], "revision": systems.revision(name), "used_by": users, "sheet": sheet}


def opened(campaign: Campaign, name: str) -> OpenedDraft:
    shared: list[MapHost] = []

    def in_full(kind: str, part: Any) -> Any:
        if kind != SYSTEMS or not isinstance(part, str) or not systems.find(part):
            return part
        shared.append(map_host(campaign, part))
        return shared[-1]["sheet"]

    with campaign.db:
        data = campaign.scenarios.data(name)
        systems = campaign.systems.of(titles.ruleset_in(data))
        sheet = outline.with_parts(data, in_full)
        revision = campaign.scenarios.revision(name)
        return {"name": campaign.scenarios.find(name), "revision": revision, "sheet": sheet, "shared": shared}


def standalone(campaign: Campaign, draft: Draft) -> Json:
    """What would be played, with no name of the campaign's left in it."""
    own = {outline.name_of(sheet): sheet for _, sheet in draft.borrowed().values()}

    def sheet(kind: str, name: str) -> Json:
        kept = campaign.systems if kind == SYSTEMS else campaign.deckers
        return (
            own[name]
            if kind == SYSTEMS and name in own
            else kept.of(titles.ruleset_in(draft.sheet)).get(name).written()
        )

    try:
        return outline.filled(draft.by_names(), sheet)
    except (TypeError, KeyError, AttributeError) as error:  # no model has checked a shared host's ways yet
        raise Problem(
            "a shared system's links, one-way links or trap doors are not lists of names"
        ) from error


def proofread(campaign: Campaign, draft: Draft, replacing: str | None) -> Proof:
    found: list[PlacedMistake] = []
    proof: Proof = {"mistakes": found, "warnings": [], "short_names": {}}
    if campaign.scenarios.find(name := outline.name_of(draft.sheet)) not in (None, replacing):
        found.append({"place": ["name"], "message": f"the campaign already has a scenario named '{name}'"})
    try:
        parsed = scenario.model_of(_ruleset(draft.sheet)).model_validate(standalone(campaign, draft))
        compiled, spelling = scenario.compile_for_deck(parsed), DeckNames(parsed)
    except ValidationError as invalid:
        listed = mistakes.listed(invalid.errors(include_url=False))
        found += [{"place": list(each.place), "message": str(each)} for each in listed]
    except Problem as problem:
        found.append({"place": [], "message": str(problem)})
    else:
        proof["warnings"] = parsed.warnings()
        whole = [each for each in compiled.spellings.values() if len(each) <= LONGEST_NAME]
        proof["short_names"] = {each: short for each in whole if (short := spelling.plain(each)) != each}
    return proof


def save(campaign: Campaign, draft: Draft, replacing: str | None, revision: str | None) -> str:
    """The scenario and the hosts that it has changed on the map, all or none. Gives its name."""
    with campaign.db:
        if replacing:
            campaign.scenarios.expect(replacing, revision)
        _change_the_map(campaign, draft)
        return campaign.scenarios.save(draft.by_names(), replacing).name


def effects_elsewhere(campaign: Campaign, draft: Draft, replacing: str | None) -> Iterator[str]:
    """As `consequences.of` gives them. The version that the draft replaces is left out, broken or not."""

    def change() -> None:
        if replacing:
            campaign.scenarios.remove(replacing)
        _change_the_map(campaign, draft)

    return consequences.of(campaign, change)


def _change_the_map(campaign: Campaign, draft: Draft) -> None:
    systems = campaign.systems.of(titles.ruleset_in(draft.sheet))
    edited = [each for each in draft.borrowed().values() if each[0].changed]
    for shared in draft.shared:
        if shared.changed or not systems.find(shared.name):
            systems.expect(shared.name, shared.revision)
    checked = [toml_file.check(systems.model, sheet, f"Not saved: {each.name}") for each, sheet in edited]
    for (shared, _), system in zip(edited, checked, strict=True):
        systems.save(system, shared.name)
    for system in checked:
        systems.rules.with_ways(system.written(), lambda way: _on_the_map(systems, way))


def _on_the_map(systems: Systems, name: str) -> str:
    if not systems.find(name):
        raise Problem(
            f"a host of the campaign's map cannot lead to {name}, which only this adventure has; "
            "give the adventure its own copy of that host"
        )
    return name
