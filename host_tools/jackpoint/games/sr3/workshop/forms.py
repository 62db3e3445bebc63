"""Defines a form: a set of flat fields, from which its command and its place in the console are made."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.base.model import Model, one_of
from jackpoint.games.sr3.workshop.working import Working

Text = Annotated[str, Field(min_length=1, max_length=120, pattern=r"^[^\x00-\x1f\x7f]*$")]


@dataclass(frozen=True)
class Among:
    """Marks a field whose value is one of these."""

    choices: Callable[[], Iterable[str]]
    heading: Callable[[str], str] | None = None
    """What a long list shows each choice under."""

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        check = one_of(lambda: dict.fromkeys(self.choices()), "choice")
        return check.__get_pydantic_core_schema__(source, handler)


def among(*choices: str) -> Among:
    return Among(lambda: choices)


@dataclass(frozen=True)
class Owned:
    """Marks a field that names something of the decker's, from this list of `summary.belongings`."""

    things: str


def _split(items: Any) -> Any:
    """Items may come one by one, or with commas between them. Those inside brackets are part of a title."""
    listed = items if isinstance(items, list) else [items]
    parts = (part.strip() for item in listed for part in re.findall(r"(?:\([^()]*\)|[^,;])+", str(item)))
    return [part for part in parts if part]


Listed = BeforeValidator(_split)
Successes = Annotated[list[Annotated[int, Field(ge=0, le=99)]], Listed, Field(max_length=16)]
Several = Annotated[list[Text], Listed, Field(max_length=40)]


def with_rating(item: str) -> tuple[str, int | None]:
    """Reads `stealth=4`, `stealth-4` or `stealth 4`, and a name alone."""
    named = re.fullmatch(r"(.*?[^\d\s=:-])(?:\s*[=:]\s*|[\s-]?)(\d{1,2})", item)
    return (named[1], int(named[2])) if named else (item, None)


def rated(items: Iterable[str], known: Iterable[str], what: str) -> dict[str, int]:
    """The rating of each item, which is 1 unless it is given."""
    spellings, found = {name: name for name in known}, {}
    for name, rating in map(with_rating, items):
        name = names.look_up(name, spellings, what)
        if name in found:
            raise Problem(f"the {what} {name} is given twice")
        if rating == 0:
            raise Problem(f"the rating of {name} must be at least 1")
        found[name] = rating or 1
    return found


class Form(Model):
    """The docstring of a form is its help."""

    model_config = ConfigDict(defer_build=True, str_strip_whitespace=True)

    command: ClassVar[str]
    button: ClassVar[str] = ""
    """Its name in the console, where the command's would not do."""
    argument: ClassVar[str] = ""
    """The field that the command takes without an option's name."""

    @classmethod
    def filled(cls, values: dict[str, Any]) -> Self:
        try:
            return cls.model_validate(values)
        except ValidationError as invalid:
            raise Problem("\n".join(map(_describe, invalid.errors()))) from invalid


def _describe(error: ErrorDetails) -> str:
    field = [str(step).replace("_", "-") for step in error["loc"][:1]]
    return ": ".join([*field, error["msg"].removeprefix("Value error, ")])


class Calculation(Form):
    """A form that needs no campaign."""

    def calculate(self, working: Working) -> None:
        raise NotImplementedError
