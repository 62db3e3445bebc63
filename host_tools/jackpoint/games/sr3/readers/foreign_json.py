"""Holds what the readers of other programs' JSON share."""

import json
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, model_validator

from jackpoint.base import names, toml_file
from jackpoint.base.errors import Problem

M = TypeVar("M", bound=BaseModel)


class Foreign(BaseModel):
    """Keys match whatever their case. A null or blank value is a missing one, and unknown keys are kept."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        fields = {names.key(field): field for field in cls.model_fields}
        return {
            fields.get(names.key(key), key): value for key, value in data.items() if value not in (None, "")
        }


def load(model: type[M], source: str, origin: str, needed: str, what: str) -> M:
    """`needed` is the key that tells this kind of file from any other."""
    try:
        data = json.loads(source)
    except json.JSONDecodeError as error:
        raise Problem(f"{origin}, line {error.lineno}: not valid JSON: {error.msg}") from error
    except (RecursionError, ValueError) as error:
        raise Problem(f"{origin}: a value is nested too deeply or is too long") from error
    if not isinstance(data, dict) or needed not in map(names.key, data):
        raise Problem(f"{origin}: not {what}: it has no '{needed}'")
    return toml_file.check(model, data, origin)
