"""Turns ordinary typed Python into what MicroPython can load cheaply, in a series of passes.

Every statement keeps its line, so a traceback from a board points into the real source.
"""

import ast
import functools
from collections.abc import Mapping, Set

from jackpoint.build import bare_namespaces, loose_strings, printing, renaming, step_names, volumes
from jackpoint.build.constants import Constants, Inlining
from jackpoint.build.deck_attributes import DeckAttributes
from jackpoint.build.erasing import Erasing, Expanding
from jackpoint.build.lazy_loading import LazyLoading
from jackpoint.build.linking import Linking, vanished
from jackpoint.build.plans import Plans
from jackpoint.build.program import BUILDING, Program, Symbol, game_of
from jackpoint.build.rows import Packing
from jackpoint.build.tables import Finding, Gathering

# A laptop's stand-in for something that a board has built in.
_NATIVE = {"jackpoint_deck.framebuf": "from framebuf import MONO_VLSB, FrameBuffer"}


class Lowering:
    def __init__(
        self, sources: Mapping[str, str], public_too: bool = False, bundled: Set[str] = frozenset()
    ) -> None:
        """`sources` is every module, by its dotted name. With `public_too`, nothing else can import them.

        The families of the packages in `bundled` are called by their keys, and lose their names.
        """
        self.public_too = public_too
        self.sources = sources
        self._program = Program(
            {**sources, BUILDING: ""} | {name: _NATIVE[name] for name in _NATIVE if name in sources}
        )
        self.trees = self._program.trees
        self._plans = Plans(self._program)
        self._constants = Constants(self._program)
        self.nameless = volumes.nameless(self._plans, bundled)

    def constants(self, module: str) -> dict[str, int]:
        """The `Final` integers that a module defines or imports; `alias.NAME` for those of a module."""
        program = self._program
        symbols = {name: Symbol(module, name) for name in program.definitions.get(module, ())}
        for local, symbol in program.imports.get(module, {}).items():
            inside = () if symbol.name else program.definitions.get(symbol.module, ())
            symbols |= {local: symbol} | {f"{local}.{name}": Symbol(symbol.module, name) for name in inside}
        values = {
            name: self._constants.values.get(program.followed(symbol)) for name, symbol in symbols.items()
        }
        return {name: value for name, value in values.items() if isinstance(value, int)}

    def on_a_board(self, module: str) -> str:
        """The dotted name that it is installed under."""
        return self._plans.on_a_board(module)

    def is_empty(self, module: str) -> bool:
        """Whether nothing of a module is left to load."""
        return module in self.sources and not self._lowered[module].body

    def lower(self, module: str) -> str:
        return printing.source(self._lowered[module])

    @functools.cached_property
    def _lowered(self) -> dict[str, ast.Module]:
        program, plans = self._program, self._plans
        packing, attributes = Packing(program), DeckAttributes(program.trees)
        for each in (packing, Erasing(program), Expanding(program), Inlining(program, self._constants)):
            each.run()

        def place_of(module: str, field: str) -> int:
            return list(packing.rows[packing.fields[game_of(module), field]]).index(field)

        Gathering(program).run()
        names = renaming.Globals(program, plans, self.public_too)
        lazy = LazyLoading(program, plans)
        lazy.run()
        Finding(program, place_of).run()
        names.keep(step_names.worth_keeping(program, plans, lazy.steps, self.nameless))
        renaming.rename_members(program.trees, renaming.members(program.trees))
        if self.public_too:
            attributes.shorten()
        Linking(program, plans, names, vanished(program), lazy.steps).run()
        step_names.add_tables(program, names, lazy.steps)
        renaming.shorten_parameters(program.trees)
        bare_namespaces.strip_classes(program.trees)
        if self.nameless:  # a maker's game that has no plan is left as it was written
            bare_namespaces.strip_modules(
                {
                    module: tree
                    for module, tree in program.trees.items()
                    if game_of(module) not in names.unplanned
                }
            )
        volumes.call_by_key(program.trees, self.nameless)
        on_a_board = {plans.on_a_board(module): tree for module, tree in program.trees.items() if tree.body}
        passing = {plans.on_a_board(module) for module, how in plans.lazy.items() if how != "module"}
        loose_strings.loosen(on_a_board, passing & on_a_board.keys(), self.nameless)
        return program.trees
