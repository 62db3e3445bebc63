"""Holds all that a maker has chosen for a deck, as a form has it, and finds the mistakes in that."""

import base64
import tomllib
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Any

from anyascii import anyascii
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from jackpoint.base import toml_file
from jackpoint.base.catalogue import Word
from jackpoint.base.errors import Problem
from jackpoint.base.model import ShortName
from jackpoint.boards import profiles
from jackpoint.boards.profile import FORMAT, Profile
from jackpoint.build import wording
from jackpoint.build.look import Look

if TYPE_CHECKING:
    from jackpoint.maker.flash.flashing import Wishes

_LOGO_BYTES = 1024
_MOST_WORDS = 5000


class Design(BaseModel):
    profile: dict[str, Any] = Field(
        {"base": profiles.DEFAULT}, description="Free-form: the tables of a board profile, with its `base`."
    )
    name: str = Field("", max_length=200, description="Empty keeps the deck's.")
    logo: str = Field("", max_length=2 * _LOGO_BYTES, description="As `/api/build/logo` gives it.")
    wording: dict[str, Annotated[str, Field(max_length=2000)]] = Field(
        {}, max_length=_MOST_WORDS, description="The texts that are changed, by their keys."
    )
    plain: bool = Field(
        False, description="Drop a logo or wording that the deck has and this design has not."
    )


@dataclass
class Checked:
    """Each part that has no mistake."""

    profile: Profile | None = None
    name: str = ""
    look: Look = field(default_factory=Look)
    mistakes: list[str] = field(default_factory=list)
    """Each starts with its place, such as `buttons.ok: `."""


def key_of(word: Word) -> str:
    return f"{word.module}.{word.name.lower()}"


def as_form(profile: Profile) -> dict[str, Any]:
    return tomllib.loads(profiles.as_toml(profile))


def logo_of(text: str) -> bytes:
    try:
        logo = base64.b64decode(text, validate=True)
    except ValueError:
        logo = b"?"
    if len(logo) not in (0, _LOGO_BYTES):
        raise Problem("logo: this is not one that the console has made. Choose the picture again")
    return logo


def wording_file(changes: dict[str, Any]) -> str:
    return toml_file.write({"format": wording.FORMAT} | changes)


def _wording(changes: dict[str, str], mistakes: list[str]) -> str:
    if not changes:
        return ""
    source = wording_file(changes)
    mistakes += [each.removeprefix("wording: ") for each in wording.parse(source, "wording").mistakes]
    return source


def check(design: Design) -> Checked:
    found, logo, words = Checked(), b"", ""
    try:
        found.profile = toml_file.check(Profile, {"format": FORMAT} | design.profile, "")
    except Problem as problem:
        found.mistakes += str(problem).splitlines()
    try:
        found.name = design.name.strip() and anyascii(TypeAdapter(ShortName).validate_python(design.name))
    except ValidationError as error:
        found.mistakes.append(f"name: {error.errors()[0]['msg'].removeprefix('Value error, ')}")
    try:
        logo, words = logo_of(design.logo), _wording(design.wording, found.mistakes)
    except Problem as problem:
        found.mistakes.append(str(problem))
    found.look = Look(logo, words)
    return found


def wishes(design: Design) -> "Wishes":
    from jackpoint.maker.flash.flashing import Wishes  # slow to import, as esptool is

    found = check(design)
    if found.mistakes:
        raise Problem("\n".join(found.mistakes))
    logo, words = found.look.logo, found.look.wording
    return Wishes(
        found.profile,
        logo if logo or design.plain else None,
        words if words or design.plain else None,
        found.name or None,
    )
