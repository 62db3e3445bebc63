"""Serves the paths in `old_paths`, each as the very object that is at its new path.

An old package is the new package, so a row is looked up by where its parent is now, and its own old name.
That one look-up answers an import, an attribute, and a relative import in a maker's own ruleset.
"""

import functools
import importlib
import importlib.util
import inspect
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any

from jackpoint.base.old_paths import MOVED

_ROOT = "jackpoint"
_left: dict[str, dict[str, str]] = {}
"""By a module's present name: what has left it or been renamed in it, with the right-hand side of its row."""


def install() -> None:
    for old, new in sorted(MOVED.items()):  # a package sorts before what is in it
        parent, _, name = old.partition(":") if ":" in old else old.rpartition(".")
        _left.setdefault(present_name(parent), {})[name] = new
    sys.meta_path.insert(0, _Finder())
    _offer_old_names(sys.modules[_ROOT])


def present_name(module: str) -> str:
    parent, _, name = module.rpartition(".")
    if not parent:
        return module
    parent = present_name(parent)
    moved = _left.get(parent, {}).get(name)
    return moved if moved and ":" not in moved else f"{parent}.{name}"


def has_left(module: str, name: str) -> bool:
    return name in _left.get(module, ())


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if not name.startswith(f"{_ROOT}."):
            return None
        if (present := present_name(name)) != name:
            real = importlib.util.find_spec(present)
            if not real:
                return None
            alias = ModuleSpec(name, _AliasLoader(present, real.origin or ""), origin=real.origin)
            alias.submodule_search_locations = real.submodule_search_locations
            return alias
        spec = PathFinder.find_spec(name, path)
        if not spec or not (name in _left or spec.submodule_search_locations):
            return None
        if isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.loader.path)
        return spec


class _AliasLoader(SourceFileLoader):
    """Its `name` and `path` are those of the module as it is now."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(self.name)

    def get_code(self, fullname: str) -> CodeType | None:
        """For `python -m`."""
        return super().get_code(self.name)


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _offer_old_names(module)


def _offer_old_names(module: ModuleType) -> None:
    vars(module).setdefault("__getattr__", functools.partial(_missing, module))
    for old, new in _left.get(module.__name__, {}).items():
        match old.split("."):
            case [owner, attribute]:
                setattr(getattr(module, owner), attribute, _forwarded(new))
            case [owner, method, keyword]:
                kind = getattr(module, owner)
                setattr(kind, method, _also_taking(getattr(kind, method), keyword, new))


def _missing(module: ModuleType, name: str) -> Any:
    """A package also gives its modules, since an old import may have brought in more than the new one."""
    left, is_package = _left.get(module.__name__, {}), "__path__" in vars(module)
    if name in left:
        home, _, inside = left[name].partition(":")
        return getattr(importlib.import_module(home), inside) if inside else importlib.import_module(home)
    if name == "__all__" and not is_package:  # for `import *`
        return [each for each in (*vars(module), *left) if each.isidentifier() and each[0] != "_"]
    if is_package and name[:1] != "_" and importlib.util.find_spec(f"{module.__name__}.{name}"):
        return importlib.import_module(f"{module.__name__}.{name}")
    raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")


def _forwarded(name: str) -> property:
    return property(lambda owner: getattr(owner, name), lambda owner, value: setattr(owner, name, value))


def _also_taking(function: Callable[..., Any], old: str, new: str) -> Callable[..., Any]:
    @functools.wraps(function)
    def either(*arguments: Any, **keywords: Any) -> Any:
        if old in keywords:
            keywords[new] = keywords.pop(old)
        return function(*arguments, **keywords)

    signature = inspect.signature(function)  # a program that reads it finds the name that it knows
    named = [each.replace(name=old) if each.name == new else each for each in signature.parameters.values()]
    either.__dict__["__signature__"] = signature.replace(parameters=named)
    return either
