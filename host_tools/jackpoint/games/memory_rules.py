"""States what a campaign asks of a game in order to remember its runs, and answers for any game's story."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from jackpoint.games.scenario import Scenario
from jackpoint.games.story.memory import WAY, About, Ended, Memory, Past, Sections
from jackpoint.games.story.plot import Plot
from jackpoint.games.story.recalling import Recalling
from jackpoint.games.story.remembering import THINGS, Remembering

Parts = Mapping[str, Sequence[dict[str, Any]]]
"""The written sheets of files and of devices, by which one that has been renamed is told."""


class MemoryRules:
    """As it stands: texts, things found and settings that last, kept with the scenario or a host."""

    def decker(self, first_section: Iterable[Sequence[Any]]) -> str:
        """Empty in a game whose state has no decker with a name."""
        found = (values.get("name") for field, _, values in first_section if field == "decker")
        return next((name for name in found if isinstance(name, str)), "")

    def parts_of_scenario(self, scenario: Scenario) -> Parts:
        """Those that are remembered with it, and not with a host."""
        subjects = list(scenario.story_subjects())
        return {
            thing: [_written(each.sheet) | {"name": each.name} for each in subjects if each.kind == kind]
            for kind, thing in THINGS.items()
        }

    def parts_of_system(self, sheet: dict[str, Any]) -> Parts:
        return {}

    def homes(self, sections: Sections) -> dict[int, str]:
        """For each of the story's entries that is remembered with a host, the name of that host."""
        return {}

    def gather(self, run: Ended) -> Iterator[Memory]:
        sections = [list(run.played.section(number)) for number in range(len(run.played.sections))]
        story = Remembering(run, {entry: run.spelled(host) for entry, host in self.homes(sections).items()})
        yield from (each._replace(about=_by_its_way(each.about)) for each in story.found())
        yield from (*story.texts(), *story.settings())

    def widened(self, scenario: Scenario, past: Past) -> Scenario:
        """With the systems that the GM has brought into earlier runs."""
        return scenario

    def recall(self, scenario: Scenario, past: Past, plot: Plot, sections: Sections) -> Sections:
        """It may change the plot's subjects, whose `start` is compiled afterwards."""
        homes = self.homes(sections)
        story = Recalling(plot, past, lambda subject: homes.get(plot.numbers[subject], ""))
        story.texts()
        story.settings()
        story.about = {subject: _by_its_way(about) for subject, about in story.about.items()}
        steps = [["plot.reveal", number] for number in story.found()] if plot.abilities.reveals else []
        if not steps:
            return sections
        opening = [values["agenda"] for field, _, values in sections[0] if not field and "agenda" in values]
        agenda = [*steps, *(opening[-1] if opening else ())]
        return [[*sections[0], ("", "", {"agenda": agenda})], *sections[1:]]


def _by_its_way(found: About) -> About:
    """The finding of a host itself goes by the host's lasting id, so that it outlasts a rename."""
    return found._replace(thing=WAY) if not found.thing and found.name == found.host else found


def _written(sheet: object) -> dict[str, Any]:
    return sheet.model_dump(mode="json", exclude_defaults=True) if isinstance(sheet, BaseModel) else {}
