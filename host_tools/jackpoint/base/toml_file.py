"""Reads TOML into a model, and reports each mistake with its file and line."""

import difflib
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import tomli_w
import tomlkit
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from jackpoint.base import names
from jackpoint.base.errors import Problem

LARGEST = 256 * 1024
_MOST_REPORTED = 8
_MARKER = "jackpoint-is-looking-for-this"

M = TypeVar("M", bound=BaseModel)


def read_text(path: Path, largest: int = LARGEST) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(largest + 1), str(path), largest)
    except OSError as error:
        raise Problem(f"{path}: {error.strerror}") from error


def decode(data: bytes, origin: str, largest: int = LARGEST) -> str:
    if len(data) > largest:
        raise Problem(f"{origin}: larger than the limit of {largest // 1024:,} KB")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Problem(f"{origin}: not UTF-8 text; save it as UTF-8 and try again") from error


def parse(source: str, origin: str) -> dict[str, Any]:
    try:
        return tomllib.loads(source)
    except tomllib.TOMLDecodeError as error:
        raise Problem(f"{origin}: not valid TOML: {error}") from error
    except (RecursionError, ValueError) as error:
        raise Problem(f"{origin}: a value is nested too deeply or is too long") from error


def write(data: dict[str, Any]) -> str:
    """TOML has no null, so a key that holds None is left out."""

    def present(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: present(item) for key, item in value.items() if item is not None}
        return [present(item) for item in value] if isinstance(value, list) else value

    return tomli_w.dumps(present(data))


def validate(model: type[M], source: str, origin: str) -> M:
    return check(model, parse(source, origin), origin, source)


def check(model: type[M], data: Any, origin: str, source: str | None = None) -> M:
    """Without the TOML that the data came from, a mistake is placed by its keys alone."""
    try:
        return model.model_validate(data)
    except ValidationError as invalid:
        errors = invalid.errors()
        lines = [_describe(error, errors, source, origin) for error in errors[:_MOST_REPORTED]]
        more = [f"... and {len(errors) - len(lines)} more"] if len(errors) > len(lines) else []
        raise Problem("\n".join(lines + more)) from invalid


def _describe(error: ErrorDetails, errors: list[ErrorDetails], source: str | None, origin: str) -> str:
    place = (*error["loc"], *getattr(error.get("ctx", {}).get("error"), "place", ()))
    message = error["msg"].removeprefix("Value error, ")
    if error["type"] == "missing":
        message = "this is missing"
    elif error["type"] in ("int_parsing", "int_from_float", "finite_number"):
        message = f"{error['input']!r:.40} is not a {'whole ' * (error['type'] != 'finite_number')}number"
    elif error["type"] == "extra_forbidden":
        absent = [str(e["loc"][-1]) for e in errors if e["type"] == "missing" and e["loc"][:-1] == place[:-1]]
        near = difflib.get_close_matches(str(place[-1]), absent, n=1)
        message = "unknown key" + (f"; did you mean '{near[0]}'?" if near else "")
    path = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in place).lstrip(".")
    where = f"{origin}, line {_line_of(source, place)}" if source is not None else origin
    return f"{where}: {path or 'top level'}: {message}"


def _line_of(source: str, place: Sequence[str | int]) -> int:
    """No TOML library gives positions, so mark the value in a copy and see where the mark is written."""
    document = tomlkit.parse(source)
    holder, key, item, steps = None, None, document, list(place)
    while isinstance(item, dict | list) and item:
        keys: list[Any] = list(item) if isinstance(item, dict) else list(range(len(item)))
        wanted = names.key(str(steps.pop(0))) if steps else None
        found = [candidate for candidate in keys if names.key(str(candidate)) == wanted]
        steps = steps if found else []
        holder, key = item, (found or keys)[0]
        item = holder[key]
    if holder is None:
        return 1
    holder[key] = _MARKER  # type: ignore[index]
    return tomlkit.dumps(document).partition(_MARKER)[0].count("\n") + 1
