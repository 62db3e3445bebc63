"""Puts many modules in one file, because opening a file costs a board as much as loading it.

Each ruleset has a bundle, with its own copy of the families that all rulesets share, such as the story's.
One more holds what the deck loads at power-on, its own families, and the shared ones again.

A bundle begins with a table of slots: a module's key, offset and size, each a little-endian 32-bit number.
The key is the low 27 bits of the CRC-32 of its dotted name. A search starts at the slot that the key's low
byte numbers, and goes on to the first that has the key or is empty. `board/importer.py` reads it.
"""

import ast
import struct
from collections.abc import Iterable, Iterator, Mapping, Sequence

from jackpoint.base.errors import Problem
from jackpoint_deck import loading
from jackpoint_rules.loader import key_of

NAME = "bundle"
_RULES = "jackpoint_rules/"
_FLATTENED = tuple(f"{folder}." for folder in loading.FLATTENED)
# What is loaded once from any other folder keeps its file, for a script or a crash that has no importer.
_OF_THE_DECK = {
    f"jackpoint_deck.{name.partition('.')[2] if name.startswith(_FLATTENED) else name}"
    for name in loading.FAMILIES + loading.ONCE
    if name.startswith(_FLATTENED) or name in loading.FAMILIES
}
_SLOT = struct.Struct("<III")
_FIRST_SLOTS = 256


def pack(modules: Mapping[str, bytes]) -> bytes:
    """`modules` is the bytecode of each, by its dotted name."""
    slots: dict[int, str] = {}
    for name in modules:
        slot = key_of(name) % _FIRST_SLOTS
        while slot in slots:
            slot += 1
        slots[slot] = name
    table = bytearray(_SLOT.size * (max([_FIRST_SLOTS, *slots]) + 2))  # the last is always empty
    offset = len(table)
    for slot, name in slots.items():
        _SLOT.pack_into(table, slot * _SLOT.size, key_of(name), offset, len(modules[name]))
        offset += len(modules[name])
    return b"".join([table, *modules.values()])


def gathered(files: Mapping[str, bytes], sources: Iterable[str], rulesets: Sequence[str]) -> dict[str, bytes]:
    """`files` with the bundles added. A module that some source imports must keep its own file as well."""
    imported = {name for source in sources for name in _imports(source)}
    paths = {path.removesuffix(".mpy").replace("/", "."): path for path in files if "__init__" not in path}
    keys: dict[int, str] = {}
    for name in paths:
        if keys.setdefault(key_of(name), name) != name:
            raise Problem(f"a board would mistake {name} for {keys[key_of(name)]}. Rename one of them")
    result, own = dict(files), tuple(f"{folder}/" for folder in rulesets)
    of_the_rules = [
        name for name, path in paths.items() if path.startswith(_RULES) and not path.startswith(own)
    ]
    shared = [name for name in of_the_rules if name not in imported and name.count(".") > 1]
    for folder in rulesets:
        inside = [name for name, path in paths.items() if path.startswith(f"{folder}/")]
        result[f"{folder}/{NAME}"] = pack({name: files[paths[name]] for name in inside + shared})
        for name in inside:
            path = paths.pop(name)
            if name not in imported:
                del result[path]
    families = [name for name in paths if name in _OF_THE_DECK and name not in imported] + shared
    for name in families:
        del result[paths[name]]
    of_the_deck = [name for name in paths if name in imported or name in families]
    return result | {NAME: pack({name: files[paths[name]] for name in of_the_deck})}


def _imports(source: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}", *(f"{node.module}.{alias.name}" for alias in node.names))
