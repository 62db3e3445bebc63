"""Lets a command, page or benchmark be added by adding its file."""

import importlib
import importlib.util
import pkgutil
from types import ModuleType
from typing import Any


def modules_with(package: str, attribute: str) -> list[ModuleType]:
    """The modules of a package that define this name, in alphabetical order."""
    names = [found.name for found in pkgutil.iter_modules(importlib.import_module(package).__path__)]
    modules = [importlib.import_module(f"{package}.{name}") for name in names if not name.startswith("_")]
    return [module for module in modules if hasattr(module, attribute)]


def module_in(package: str, name: str) -> ModuleType | None:
    """None if the package lacks it, or is missing itself."""
    module = f"{package}.{name}"
    is_there = importlib.util.find_spec(package) and importlib.util.find_spec(module)
    return importlib.import_module(module) if is_there else None


class Deferred:
    """Stands for a module that is slow to import, and imports it when a name in it is first wanted."""

    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(importlib.import_module(self._module), name)
