"""Defines the pieces that every file format is validated with."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from anyascii import anyascii
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    model_validator,
)
from pydantic_core import CoreSchema

from jackpoint.base import names
from jackpoint.base.errors import Problem

LONGEST_NAME = 60
LONGEST_ON_A_DECK = 20  # a line of the display, with one column to spare
MOST_KEYS = 200  # in one table, which is far more than any takes. Beyond it they are not listed one by one


class Model(BaseModel):
    """Keys match whatever their case, and with `-` or a space for `_`. An unknown key is a mistake."""

    # Pydantic refuses half of a character only in a text that has a bound.
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True, str_min_length=0)

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict) or data.keys() <= cls.__pydantic_fields__.keys():
            return data
        if len(data) > MOST_KEYS and cls.model_config.get("extra") == "forbid":
            raise ValueError(f"this has {len(data):,} keys, and the limit is {MOST_KEYS}")
        fields = {names.key(field): field for field in cls.model_fields}
        matched = {fields.get(names.key(key), key): value for key, value in data.items()}
        if len(matched) < len(data):
            raise ValueError("the same key is given twice, spelled in two ways")
        return matched

    def written(self) -> dict[str, Any]:
        """As a file would give it: plain data, without what goes without saying."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude_none=True)


def empty(kind: type[list[Any] | dict[Any, Any]], max_length: int | None = None) -> Any:
    """As `Field([])` or `Field({})`, whose deep copy is slow for a model that a sheet has by the dozen."""
    default: Any = kind()
    return Field(default_factory=kind, max_length=max_length, json_schema_extra={"default": default})


class LongName(str):
    """One that is shortened for a deck."""


def _is_a_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    shown = anyascii(name)
    if not shown.strip() or not shown.isprintable():
        raise ValueError("a name needs at least one letter, and no control characters")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"'{name:.80}' has {len(name)} characters, and a name may have {LONGEST_NAME}")
    return LongName(name) if len(shown) > LONGEST_ON_A_DECK else name


def _fits_the_deck(name: str) -> str:
    if (size := len(anyascii(" ".join(name.split())))) > LONGEST_ON_A_DECK:
        raise ValueError(
            f"'{name:.80}' takes {size} characters on the deck, which has room for {LONGEST_ON_A_DECK}"
        )
    return _is_a_name(name)


Name = Annotated[str, AfterValidator(_is_a_name)]
ShortName = Annotated[str, AfterValidator(_fits_the_deck)]
"""For what a deck shows as it is written."""


@dataclass(frozen=True)
class Listed(BeforeValidator):
    """Puts the names that it takes into the schema, as values or as a table's keys, for a form to offer."""

    known: Callable[[], Mapping[str, Any]] = dict

    def __get_pydantic_json_schema__(self, core: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        schema, listed = handler(core), {"enum": list(self.known())}
        return schema | ({"propertyNames": listed} if schema.get("type") == "object" else listed)


def one_of(known: Callable[[], Mapping[str, Any]], what: str) -> BeforeValidator:
    """Validates a name against the keys of a table, and keeps it spelled as the table spells it."""

    def check(name: Any) -> str:
        given, spellings = "" if name is None or isinstance(name, dict) else str(name), known()
        if given in spellings:
            return given
        try:
            return names.look_up(given, {spelling: spelling for spelling in spellings}, what)
        except Problem as problem:
            raise ValueError(str(problem)) from problem

    return Listed(check, known=known)


def readable_format(version: int, newest: int) -> int:
    if version > newest:
        raise ValueError(f"format {version} needs a newer Jackpoint; this one reads up to {newest}")
    return version


class Mistake(ValueError):
    """Raised by a model's validator about one of its parts, which `place` leads to."""

    def __init__(self, message: str, *place: str | int) -> None:
        super().__init__(message)
        self.place = place
        self.others: list[Mistake] = []
        """Those that the same validator found besides."""


def refuse(mistakes: Iterable[Mistake]) -> None:
    """Lets a validator report all that it finds, though it can raise only once."""
    if found := list(mistakes):
        found[0].others = found[1:]
        raise found[0]
