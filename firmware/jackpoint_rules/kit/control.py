"""The three kinds of control that a ruleset's `gm.controls(run, thing)` can give the GM.

The build turns each into a plain tuple of its arguments, and a ruleset may write that tuple itself.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, NamedTuple

from jackpoint_rules.building import inline

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    Control = Sequence[Any]

# The parts of a control.
WORD: Final = 0
HOW: Final = 1  # its field, mark or effect
LOWEST: Final = 2
HIGHEST: Final = 3


@inline
def number(word: int, field: str, lowest: int, highest: int) -> Control:
    """Sets a number on the thing. Give the name that is stored, since a board knows no `alias`."""
    return word, field, lowest, highest


@inline
def switch(word: int, mark: int) -> Control:
    """Turns one of the thing's marks on or off."""
    return word, mark


# This one is a row, because the build stores a row's function by name and so leaves its family unpinned.
class action(NamedTuple):  # noqa: N801
    """Calls `effect(run, thing)` at once. The effect may also be a dotted name, such as "gm.relieve"."""

    word: int
    effect: Callable[[Any, Any], None] | str


@inline
def is_number(control: Control) -> bool:
    return len(control) > LOWEST
