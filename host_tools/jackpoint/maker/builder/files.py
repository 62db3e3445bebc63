"""Saves a whole design as one TOML file, and opens that, a board profile or a wording."""

from typing import Any, NamedTuple

from pydantic import Field, field_validator

from jackpoint.base import names, toml_file
from jackpoint.base.errors import Problem
from jackpoint.base.model import Model, ShortName, readable_format
from jackpoint.boards.profile import Profile
from jackpoint.build import wording
from jackpoint.maker.builder import design

FORMAT = 1
_HEADING = "# A deck's design. Open it on the Build tab of Jackpoint's console.\n"


class Opened(NamedTuple):
    """None for each part that the file has no say in."""

    profile: dict[str, Any] | None = None
    wording: dict[str, str] | None = None
    name: str | None = None
    logo: str | None = None


class _Saved(Model):
    format: int = Field(ge=1)
    name: ShortName | None = None
    logo: str = ""
    profile: Profile
    wording: dict[str, Any] = Field({})

    @field_validator("format")
    @classmethod
    def _not_from_the_future(cls, version: int) -> int:
        return readable_format(version, FORMAT)

    @field_validator("logo")
    @classmethod
    def _is_a_logo(cls, text: str) -> str:
        try:
            design.logo_of(text)
        except Problem as problem:
            raise ValueError("this is damaged. Delete the line, and choose the picture again") from problem
        return text


def written(chosen: design.Design, found: design.Checked) -> str:
    """Empty if it has a mistake, since the file could not be opened again."""
    if found.mistakes or not found.profile:
        return ""
    own = {"name": found.name, "logo": chosen.logo, "wording": chosen.wording}
    tables = {key: value for key, value in own.items() if value}
    return _HEADING + toml_file.write({"format": FORMAT, "profile": design.as_form(found.profile)} | tables)


def _changed_texts(source: str, origin: str) -> dict[str, str]:
    changes = wording.parse(wording.checked(source, origin), origin).changes
    texts = {word: changes.get((word.module, word.name), word.text) for word in wording.every_word()}
    return {design.key_of(word): text for word, text in texts.items() if text != word.text}


def read(source: str, origin: str) -> Opened:
    keys = set(map(names.key, toml_file.parse(source, origin)))
    if "profile" in keys:
        saved = toml_file.validate(_Saved, source, origin)
        texts = _changed_texts(design.wording_file(saved.wording), origin)
        return Opened(design.as_form(saved.profile), texts, saved.name or "", saved.logo)
    if keys & (Profile.model_fields.keys() - {"format"}):
        return Opened(profile=design.as_form(toml_file.validate(Profile, source, origin)))
    return Opened(wording=_changed_texts(source, origin))
