"""Reads the names and texts that generated hosts are dressed in, from the files under `fiction/`.

A business is one file there, so adding a file adds one.
"""

import functools
import random
import tomllib
from pathlib import Path
from typing import Any

from jackpoint.base import names

_FOLDER = Path(__file__).parent / "fiction"
NONE = "none"
"""In place of a business, for a host of figures alone."""
NAMES = sorted(path.stem.replace("-", " ") for path in (_FOLDER / "businesses").glob("*.toml"))


def chosen(given: str | None, seed: int | str) -> str:
    """The seed chooses if it is left out, or is "any"."""
    others = {"any": random.Random(f"{seed} business").choice(NAMES), "organized crime": "organised crime"}
    return names.look_up(given or "any", {name: name for name in (*NAMES, NONE)} | others, "business")


@functools.cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((_FOLDER / f"{name}.toml").read_text("utf-8"))


def business(name: str) -> dict[str, Any]:
    return _read(f"businesses/{name.replace(' ', '-')}")


def common() -> dict[str, Any]:
    return _read("common")


def sculpture(name: str) -> dict[str, Any]:
    found: dict[str, Any] = _read("sculptures")[name]
    return found
