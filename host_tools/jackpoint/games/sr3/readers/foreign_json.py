"""Holds what the readers of other programs' JSON share."""

import json
import re
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel, ConfigDict, model_validator

from jackpoint.base import names, toml_file
from jackpoint.base.errors import Problem
from jackpoint.games.sr3.readers import numbers

M = TypeVar("M", bound=BaseModel)


class Foreign(BaseModel):
    """Keys match whatever their case. A null or blank value is a missing one, and unknown keys are kept."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True, str_strip_whitespace=True)

    other_keys: ClassVar[dict[str, str]] = {}
    """The field that each of another program's keys stands for."""

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        fields = {names.key(field): field for field in cls.model_fields}
        fields = cls.other_keys | fields
        matched = {
            fields.get(names.key(key), key): value for key, value in data.items() if value not in (None, "")
        }
        for key, field in cls.model_fields.items():
            if field.annotation in (int, int | None) and isinstance(matched.get(key), str):
                matched[key] = numbers.plain(re.sub(r"(?i)(?<=\d) ?(?:mp|meps)\s*$", "", matched[key]))
        return matched


def unfenced(source: str) -> str:
    """The JSON in a Markdown fence, on the lines where it was. Any other text is given back as it is."""
    fence = re.search(r"^[ \t]*(```|~~~)[`~]*[ \t]*\w*\s*(?=\{)", source, re.M)
    if not fence or source.lstrip().startswith("{"):
        return source
    inside = re.split(rf"{fence[1]}[`~]*[ \t]*\r?$", source[fence.end() :], maxsplit=1, flags=re.M)[0]
    return "\n" * source.count("\n", 0, fence.end()) + inside


def parse(source: str, origin: str) -> Any:
    try:
        return json.loads(unfenced(source))
    except json.JSONDecodeError as error:
        raise Problem(f"{origin}, line {error.lineno}: not valid JSON: {error.msg}") from error
    except (RecursionError, ValueError) as error:
        raise Problem(f"{origin}: a value is nested too deeply or is too long") from error


def by_key(data: Any) -> dict[str, Any]:
    """An object's values under the `names.key` of each of its keys."""
    return {names.key(key): value for key, value in data.items()} if isinstance(data, dict) else {}


def load(model: type[M], source: str, origin: str, needed: str, what: str) -> M:
    """`needed` is the key that tells this kind of file from any other."""
    data = parse(source, origin)
    if needed not in by_key(data):
        raise Problem(f"{origin}: not {what}: it has no '{needed}'")
    return toml_file.check(model, data, origin)
