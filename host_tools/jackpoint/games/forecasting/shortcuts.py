"""Spares a worker's rules the bookkeeping by which a board loads and drops their families.

A laptop keeps every module, so the function that a step's name stands for is looked up only once.
"""

import functools
from collections.abc import Callable
from typing import Any

from jackpoint_rules import loader
from jackpoint_rules.building import Step
from jackpoint_rules.state import State


def take() -> None:
    """It changes every run of every game, so it is only for a process that does nothing else."""
    State.call = _call  # type: ignore[method-assign, assignment]


def _call(run: State, step: str, *arguments: Any) -> Any:
    return _function(run.package, step)(run, *arguments)


@functools.cache
def _function(package: str, step: str) -> Callable[..., Any]:
    family, name = step.rsplit(".", 1)
    found: Callable[..., Any] = getattr(loader.family(package, family), name)
    return found.function if isinstance(found, Step) else found
