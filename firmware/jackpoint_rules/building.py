"""What rules say to the build. This is how each behaves on a laptop, and none of it reaches a board."""

from __future__ import annotations

import functools
import importlib
import importlib.util
import operator
import pkgutil
import sys
from typing import TYPE_CHECKING, Any, TypeVar, TypeVarTuple, cast

if TYPE_CHECKING:
    from collections.abc import Callable

    _Function = TypeVar("_Function", bound=Callable[..., Any])
    _Arguments = TypeVarTuple("_Arguments")


class Step(str):
    """A function that is also the name under which it is saved. On a board it is only the name."""

    function: Callable[..., Any]

    def __call__(self, *arguments: Any) -> Any:
        return self.function(*arguments)

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (str(self),)


def _saved_as(game: str) -> dict[str, str]:
    plan = importlib.util.find_spec(game + ".loading") and importlib.import_module(game + ".loading")
    return getattr(plan, "SAVED_AS", {})


def saved_step(function: _Function) -> _Function:
    """Marks a function that can wait on the agenda. Its name and its arguments are then saved data."""
    top, game, module = (*function.__module__.split(".", 2), "")[:3]
    if not module:
        raise TypeError(
            f"the step {function.__name__} must be in a module of the game, and not in its __init__"
        )
    marked = Step(f"{_saved_as(f'{top}.{game}').get(module, module)}.{function.__name__}")
    marked.function = function
    return cast("_Function", marked)


def awaiting(then: Callable[[Any, *_Arguments, int], None], *arguments: *_Arguments) -> tuple[Any, ...]:
    """A step with all but its last argument, to hand to another step. This lets mypy check them."""
    return (then, *arguments)


def inline(function: _Function) -> _Function:
    """Marks a function of one `return`, which the build writes in wherever it is called."""
    return function


def alias(field: str) -> Any:
    """In a class of the state, another name for a field, which says what it means for one kind of thing."""
    return property(operator.attrgetter(field), lambda part, value: setattr(part, field, value))


def hook(name: str) -> Any:
    """A function that each game supplies under this name. It takes the run first."""
    return lambda run, *arguments: run.call(name, *arguments)


def absent(*arguments: Any) -> Any:
    """The default for a row's function that only some rows have."""
    raise TypeError("this row has no such function")


def gathered() -> dict[int, Any]:
    """A dict that any module of the game adds rows to, with `NAME[word] = Row(...)` at its top level."""
    return {}


def table_finder(package: str, field: str) -> Any:
    """A function that gives the module in `package` whose `TABLE` has the rows with a value of `field`.

    For a value that no row has, it gives None or a table without it. Do not keep the module.
    """

    @functools.cache
    def tables() -> dict[int, Any]:
        modules = [module for name, module in sys.modules.items() if name.rpartition(".")[0] == package]
        return {getattr(row, field): module for module in modules for row in module.TABLE}

    return lambda value: tables().get(value)


def gather(game: str) -> None:
    """Ends a game's `__init__`. A laptop loads all of the game, and a board what `loading.RESIDENT` lists."""
    for found in pkgutil.walk_packages(sys.modules[game].__path__, game + "."):
        importlib.import_module(found.name)
    for module, saved in _saved_as(game).items():
        sys.modules[f"{game}.{saved}"] = sys.modules[f"{game}.{module}"]
