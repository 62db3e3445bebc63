"""Defines the story's parts of a scenario. A game's own sheets inherit those for devices and foes."""

import functools
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Self

from anyascii import anyascii
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.base.model import Mistake, Model, Name, ShortName, one_of, refuse
from jackpoint_rules.story.talk import LONGEST_ANSWER, MOST_ANSWERS

MOST_GOALS = 8
MOST_TRIGGERS = 32
MOST_SETTINGS = 8
_RANKS, _LONGEST_RANK = 4, 10
_EMBLEMS = Path(__file__).parents[2] / "art" / "emblems"

Paragraph = Annotated[str, Field(max_length=1000)]
Document = Annotated[str, Field(max_length=8000)]
Notes = Annotated[str, Field(max_length=4000, description="for the GM; never sent to a deck")]


def _as_text(value: Any) -> Any:
    """A lift's floor is typed as a number."""
    return str(value) if type(value) is int else value


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _one_for_each(ranks: list[str]) -> list[str]:
    if len(ranks) not in (0, _RANKS):
        raise ValueError(f"give {_RANKS} ranks, from the worst to the best")
    for rank in ranks:
        if not (0 < len(anyascii(rank).strip()) <= _LONGEST_RANK and rank.isprintable()):
            raise ValueError(f"a rank is one line of 1 to {_LONGEST_RANK} letters")
    return ranks


@functools.cache
def emblems() -> dict[str, Path]:
    return {path.stem: path for path in sorted(_EMBLEMS.glob("*.png"))}


Ranks = Annotated[list[str], AfterValidator(_one_for_each)]
Emblem = Annotated[str, one_of(emblems, "emblem")]
SettingName = Annotated[ShortName, BeforeValidator(_as_text)]


class Setting(Model):
    """It may be given by its name alone."""

    name: SettingName
    verb: ShortName | None = None
    """What the menu calls the doing of it. Usual settings, such as OPEN, have one already."""
    operation: Annotated[str, one_of(lambda: {"control": 0, "edit": 0}, "operation")] | None = None
    """Control works the device. Edit falsifies what it reports, as in looping a camera."""
    lasts: bool | None = None
    """For this setting alone, in place of the device's `lasts`."""

    @model_validator(mode="before")
    @classmethod
    def _by_its_name(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str | int) else data


class Workable(Model):
    """A device."""

    feed: Paragraph = ""
    """What the decker sees or hears through it."""
    settings: list[Setting] = Field([], max_length=MOST_SETTINGS)
    """What it can be made to do. It starts at the first."""
    lasts: bool = False
    """A setting stays when the decker lets go, and is still there in the next run."""
    output_when: SettingName | None = None
    """The setting that switches its output on. Left out, any but the first does."""

    @model_validator(mode="after")
    def _has_those_settings(self) -> Self:
        refuse(self._mistaken_settings())
        return self

    def _mistaken_settings(self) -> Iterator[Mistake]:
        keys = [names.key(each.name) for each in self.settings]
        for index, each in enumerate(self.settings):
            if keys[index] in keys[:index]:
                yield Mistake(f"two settings are named '{each.name}'", "settings", index)
        try:
            if self.output_when:
                names.look_up(self.output_when, {each.name: each for each in self.settings}, "setting")
        except Problem as problem:
            yield Mistake(str(problem), "output_when")


class Speaking(Model):
    """IC, or anybody who defends a system."""

    description: Paragraph = ""
    """What the decker sees when it shows itself."""
    says: str = Field("", max_length=400)
    """What it says then."""
    answers: list[Annotated[str, Field(min_length=1, max_length=LONGEST_ANSWER)]] = Field(
        [], max_length=MOST_ANSWERS
    )
    """Lines that the player can answer with. The GM is cued with the one that is chosen."""


class _Event(Model):
    """Something that the decker does to a thing, which is named."""

    found: Name | None = None
    """A file, device or system is found."""
    entered: Name | None = None
    """The decker enters a system."""
    got: Name | None = None
    """A file is downloaded."""
    read: Name | None = None
    """A file is read."""
    edited: Name | None = None
    """A file is altered."""
    erased: Name | None = None
    """A file is erased."""
    watched: Name | None = None
    """The decker sees a device's feed."""
    set: dict[Name, SettingName] = Field({}, max_length=1)
    """A device comes to a setting."""
    met: Name | None = None
    """IC or a defender shows itself."""
    crashed: Name | None = None
    """IC, a defender, a device or a system is crashed."""
    system: Name | None = None
    """Only in this system."""

    def given(self) -> list[str]:
        """The keys that each state a condition."""
        others = ("system", "text", "optional")
        return [key for key, value in self if key not in others and (value or type(value) is int)]

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if len(given := self.given()) > 1:
            raise Mistake(f"this has both {given[0]} and {given[1]}; make two of it, with one each", given[1])
        return self


class Goal(_Event):
    """With no condition, the GM ticks it."""

    text: str = Field(min_length=1, max_length=80)
    """As the player's checklist has it."""
    optional: bool = False
    """The job is done without it."""
    untraced: bool = False
    """The run ends with no trace having reached the decker."""
    unnoticed: bool = False
    """The run ends with no alert having been raised."""


class When(_Event):
    alert: str | None = None
    """A system goes on this alert, or a higher one."""
    step: int | None = Field(None, ge=0, le=200)
    """The step of a sheaf that has this tally fires."""
    turn: int | None = Field(None, ge=1, le=10_000)
    """This turn of the run comes."""
    countdown: Name | None = None
    """A countdown ends."""

    @model_validator(mode="after")
    def _is_something(self) -> Self:
        if not self.given():
            keys = ", ".join(key for key in type(self).model_fields if key != "system")
            raise ValueError(f"say when it fires, with one of: {keys}")
        return self


class Countdown(Model):
    name: Name
    turns: int = Field(ge=1, le=1000)
    shown: bool = False
    """The player sees it run."""


class Trigger(Model):
    """It fires once."""

    when: When
    reveal: Annotated[list[Name], BeforeValidator(_as_list)] = Field([], max_length=8)
    """Files, devices or systems that the decker then knows of."""
    message: Paragraph = ""
    """For the player."""
    cue: Paragraph = ""
    """For the GM alone."""
    set: dict[Name, SettingName] = Field({}, max_length=8)
    """Devices, each with the setting that it comes to."""
    alert: str | None = None
    """The alert that is raised."""
    system: Name | None = None
    """Where the alert is raised. Left out, it is where the decker is."""
    countdown: Countdown | None = None
    """One that starts. Another trigger says what happens when it ends."""
    call_off: Name | None = None
    """A countdown that stops."""

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not any(
            (self.reveal, self.message, self.cue, self.set, self.alert, self.countdown, self.call_off)
        ):
            raise ValueError("this does nothing; give it a message, a cue or something else to do")
        if self.system and not self.alert:
            raise Mistake(
                "this says where an alert is raised; to wait for one system, put it in when", "system"
            )
        return self
