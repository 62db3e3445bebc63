"""Compiles a scenario from the GM's TOML to the lines that a deck reads. Each game supplies its model."""

import importlib
import io
import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import ConfigDict, Field, field_validator, model_validator

from jackpoint.base import catalogue, names, toml_file
from jackpoint.base.model import Model, Name, one_of, readable_format, refuse
from jackpoint.games import compiled_file
from jackpoint.games.deck_names import DeckNames
from jackpoint.games.story import compiling
from jackpoint.games.story.memory import Sections
from jackpoint.games.story.plot import Plot
from jackpoint.games.story.sheets import MOST_GOALS, MOST_TRIGGERS, Document, Goal, Ranks, Trigger
from jackpoint.games.story.subjects import Abilities, Subject
from jackpoint_deck.store import scenario as compiled
from jackpoint_rules.story import marks

FORMAT = 3
DEFAULT_RULESET = "sr3"
"""The game of a scenario or a sheet that names none."""
SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = SAMPLES / "cold-storage.toml"


class Scenario(Model):
    """`jackpoint.games.<ruleset>.scenario` has a subclass of the same name."""

    format: int = Field(1, ge=1)
    """A new scenario says 3. From 2 it gets the story's defaults, and from 3 its game's full rules."""
    name: Name
    ruleset: Annotated[str, one_of(lambda: dict.fromkeys(catalogue.rulesets()), "ruleset")] = DEFAULT_RULESET
    briefing: str = Field("", max_length=4000)
    """The job, as the player reads it when the run starts."""
    goals: list[Goal] = Field([], max_length=MOST_GOALS)
    """The player's checklist."""
    triggers: list[Trigger] = Field([], max_length=MOST_TRIGGERS)
    debrief: Document = ""
    """What the player reads at the end, if the job is done."""
    debrief_failed: Document = ""
    """The same, if it is not."""
    ranks: Ranks = Field([])
    """What the decker is called at the end: with no goal met, with some, with the job done, and with all."""

    @field_validator("format")
    @classmethod
    def _not_from_the_future(cls, version: int) -> int:
        return readable_format(version, FORMAT)

    @model_validator(mode="after")
    def _story_holds_together(self) -> Self:
        refuse(self.story_plot().mistakes)
        return self

    @property
    def has_new_defaults(self) -> bool:
        """Format 1 had no goals, so a file that has some is new even if it does not say so."""
        return self.format > 1 or bool(self._own("goals"))

    @property
    def needs_full_rules(self) -> bool:
        """Whether a deck whose firmware is older than format 3 would misplay it."""
        return False

    def story_subjects(self) -> Iterable[Subject]:
        """The places, files, devices and foes that the story can be about."""
        return ()

    def story_abilities(self) -> Abilities:
        run = importlib.import_module(f"jackpoint_rules.{self.ruleset}.state").Run
        return Abilities(turns=type(getattr(run, "turn", None)) is int)

    def story_plot(self) -> Plot:
        endings = [self._own("debrief") or "", self._own("debrief_failed") or ""]
        endings += ["\n".join(self.ranks)] if self._own("ranks") else []
        head = Subject(marks.THE_PLOT, self, self.name, text=self._own("briefing") or "", details=endings)
        goals, triggers = self._own("goals") or (), self._own("triggers") or ()
        return Plot(head, goals, triggers, self.story_subjects(), self.story_abilities())

    def _own(self, key: str) -> Any:
        """None if a maker's ruleset has a key of this name with a meaning of its own."""
        taken = any(key in vars(each).get("__annotations__", ()) for each in _between(type(self)))
        return None if taken else getattr(self, key)

    def sections(self) -> list[list[Sequence[Any]]]:
        """State lines, as `jackpoint_rules.state` describes them."""
        raise NotImplementedError

    def warnings(self) -> list[str]:
        """Why it cannot be played as it stands, though it is valid. Each is a sentence for the GM."""
        return []


def _between(model: type[Scenario]) -> tuple[type, ...]:
    return model.__mro__[: model.__mro__.index(Scenario)]


class _Heading(Scenario):
    """What tells which model reads the rest. That one reports all the other mistakes together."""

    model_config = ConfigDict(extra="ignore")

    name: Any = None
    briefing: Any = None
    goals: Any = None
    triggers: Any = None
    debrief: Any = None
    debrief_failed: Any = None
    ranks: Any = None


@dataclass(frozen=True)
class Compiled:
    data: bytes
    spellings: dict[str, str] = field(default_factory=dict)
    """The GM's spelling of each text that the deck shows differently, and the notes, which it never gets."""

    def file(self) -> compiled.ScenarioFile:
        return compiled.ScenarioFile(lambda: io.BytesIO(self.data))

    @property
    def has_story(self) -> bool:
        file = self.file()
        return file.story > file.start

    @property
    def format(self) -> int:
        version: int = json.loads(self.data.partition(b"\n")[0])["format"]
        return version

    def text(self) -> catalogue.Catalogue:
        """Puts the events of its runs into words for the GM."""
        file = self.file()
        return catalogue.Catalogue(file.ruleset, self.spellings, file.passage)


def model_of(ruleset: str) -> type[Scenario]:
    known = names.look_up(ruleset, {name: name for name in catalogue.rulesets()}, "ruleset")
    model: type[Scenario] = importlib.import_module(f"jackpoint.games.{known}.scenario").Scenario
    return model


def check(data: dict[str, Any], origin: str, source: str | None = None) -> Scenario:
    ruleset = toml_file.check(_Heading, data, origin, source).ruleset
    return toml_file.check(model_of(ruleset), data, origin, source)


def parse(source: str, origin: str) -> Scenario:
    return check(toml_file.parse(source, origin), origin, source)


def read(path: Path) -> Scenario:
    return parse(toml_file.read_text(path), str(path))


def compile_for_deck(
    scenario: Scenario,
    campaign: str = "",
    story: bool = True,
    recall: Callable[[Plot, Sections], Sections] | None = None,
) -> Compiled:
    """A scenario with no campaign, such as the built-in one, settles only if a GM accepts the run.

    Without its `story` it is of format 1, for a deck whose firmware knows no other. `recall` starts it
    with what a campaign remembers.
    """
    spelling, sections, book = DeckNames(scenario), scenario.sections(), None
    about = spelling.plain({"name": scenario.name, "ruleset": scenario.ruleset, "campaign": campaign})
    if scenario.needs_full_rules:
        about["format"] = compiled_file.FULL_RULES
    plot = scenario.story_plot()
    if recall:
        sections = recall(plot, sections)
    if story:
        sections = [[*sections[0], ("", "", {"storyline": compiling.first_storyline(plot)})], *sections[1:]]
        book = compiling.Book(plot, spelling.plain, spelling.spellings).data()
    lines = spelling.plain(sections if story else compiled_file.without_entries(sections))
    return Compiled(compiled_file.assembled(about, lines, book), spelling.spellings)
