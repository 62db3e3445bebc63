"""Shortens the attributes of the deck's own classes, where nothing on a board can read them by name.

The inner modules are those of `store`, `sync`, `ui` and the link. They touch no hardware, so any object of
MicroPython's that they meet is one that CPython has too. An attribute keeps its name if such an object has
it, if a public class has it, or if any other module reads it from something that may not be ours.
"""

import ast
import binascii
import hashlib
import io
import json
import types
from collections.abc import Iterator, Mapping

from jackpoint.build import renaming
from jackpoint.build.program import bindings
from jackpoint_deck.framebuf import FrameBuffer

_DECK = ("jackpoint_deck.", "jackpoint_link.")
_INNER = ("jackpoint_deck.store.", "jackpoint_deck.sync.", "jackpoint_deck.ui.", "jackpoint_link.")
_THE_LOOP = "jackpoint_deck.deck"  # its class is public, but it meets nothing that the inner modules do not
# MicroPython calls the importer's methods by name.
_PRIVATE = (*_INNER, "jackpoint_deck.parts.", "jackpoint_deck.board.radio", "jackpoint_deck.board.tcp_server")
_BUILT_IN = (
    *(bytearray, dict, int, list, range, set, str, OSError, types.GeneratorType),
    *(io.BytesIO, hashlib.sha256(), binascii, io, json, FrameBuffer),
)
# Spelled out, since `os` and `sys` differ from one computer to the next and the build must not.
_OF_THE_SYSTEM = {
    "implementation",
    "listdir",
    "mkdir",
    "modules",
    "name",
    "rename",
    "rmdir",
    "stat",
    "statvfs",
}


class DeckAttributes:
    def __init__(self, trees: Mapping[str, ast.Module]) -> None:
        """Make it while the annotations are there: they say what a parameter is, and what a class has."""
        self.trees = trees
        private = {module: tree for module, tree in trees.items() if module.startswith(_PRIVATE)}
        self.declared = renaming.attributes_by_class(private)
        self.private = private
        self.ours = {
            node
            for module, tree in trees.items()
            if module.startswith(_DECK)
            for node in _read_from_our_own(tree, set(self.declared))
        }

    def shorten(self) -> None:
        trees = self.trees
        kept = renaming.in_strings(trees) | renaming.keywords(trees) | _OF_THE_SYSTEM
        kept.update(name for each in _BUILT_IN for name in dir(each))
        kept.update(name for module, tree in trees.items() for name in self._spelled(module, tree))
        present = renaming.attributes_by_class(self.private)
        spaces = [space | self.declared[name] for name, space in present.items()]
        nodes = (node for tree in trees.values() for node in ast.walk(tree))
        used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        chosen = {name for space in spaces for name in space & used if not renaming.is_short(name)} - kept
        renaming.rename_members(trees, renaming.shared_out(chosen, spaces))

    def _spelled(self, module: str, tree: ast.Module) -> Iterator[str]:
        """The names that a module needs as they are. Modules and globals are read as attributes too."""
        yield from module.split(".")
        yield from (name for statement in tree.body for name, _ in bindings(statement))
        is_inner = module.startswith(_INNER) or module == _THE_LOOP
        for node in ast.walk(tree):
            if isinstance(node, ast.alias):
                yield node.name
            elif isinstance(node, ast.Attribute) and not is_inner and node not in self.ours:
                yield node.attr
            elif isinstance(node, ast.ClassDef):
                yield from renaming.read_in_the_body(node)
        if module not in self.private:
            spaces = renaming.attributes_by_class({module: tree}).values()
            yield from (name for space in spaces for name in space)


def _read_from_our_own(tree: ast.Module, classes: set[str]) -> Iterator[ast.Attribute]:
    """The attributes of `self`, and of a parameter that is declared to be of one of these classes."""
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        typed = [each for each in function.args.args if each.annotation]
        known = {"self", *(each.arg for each in typed if ast.unparse(each.annotation or each) in classes)}
        for node in ast.walk(function):
            if (
                isinstance(node, ast.Attribute)
                and isinstance(node.value, ast.Name)
                and node.value.id in known
            ):
                yield node
