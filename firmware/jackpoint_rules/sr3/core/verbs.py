"""What an operation is, how to find its row in `operations/tables`, and when it is legal."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, cast

from jackpoint_rules import words
from jackpoint_rules.building import absent, inline, table_finder
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.state import IC
from jackpoint_rules.sr3.words import advanced, sheet

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run, Thing

    class Table(Protocol):
        TABLE: tuple[Operation, ...]
        """In the order in which menus list them."""

        def obstacle(self, run: Run, operation: Operation, thing: Thing) -> Phrase | None:
            """Why one that fits its target still cannot be used. With `not_offered()` it gets no row."""


class Operation(NamedTuple):
    """A system operation, or any other verb on the player's menus."""

    word: int
    on: int
    """What it is aimed at."""
    cost: int
    test: int = 0
    """The subsystem of its System Test, or else the rating that it rolls."""
    utility: int = 0
    when: int = 0
    """The marks that the target, the run and the place must have between them."""
    unless: int = 0
    """The marks that rule it out."""
    account: int = 0
    """The least account under which it is legal, and so unopposed."""
    before: Callable[[Run, Thing, int], None] | None = None
    """For a few, what comes first and starts the test. It takes the pool dice."""
    effect: Callable[[Run, Thing, int], None] = absent
    """After a System Test it runs only on a success, and takes the net. With none, it takes the pool dice."""


# A table is a family, so do not keep one.
table_for: Callable[[int], Table] = table_finder("jackpoint_rules.sr3.operations.tables", "on")
_table_with: Callable[[int], Table | None] = table_finder("jackpoint_rules.sr3.operations.tables", "word")


def look_up(word: int) -> Operation | None:
    table = _table_with(word)
    for operation in table.TABLE if table else ():
        if operation.word == word:
            return operation
    return None


@inline
def find(word: int) -> Operation:
    """For a word that is known to be an operation's."""
    return cast("Operation", look_up(word))


@inline
def not_offered() -> Phrase:
    return (words.NOT_NOW,)


def tested(operation: Operation, thing: Thing) -> int:
    """The subsystem of its System Test, or 0 if it has none."""
    word = operation.test
    return thing.subsystem if word == marks.ITS else word if word in sheet.SUBSYSTEMS else 0


def allows(run: Run, operation: Operation, thing: Thing, present: int = 0) -> bool:
    """`present` is any marks to take for granted."""
    present |= thing.marks | run.system.realm | run.marks
    if thing.kind == marks.IC:
        traits = IC[thing.type].traits
        if present & marks.TYPE_KNOWN:
            present |= traits & marks.SORTS
        if traits & marks.PROACTIVE and not present & (marks.LOCATING | marks.LURKING):
            present |= marks.FIGHTING
    # A host can lend the code for a utility: its scramble IC stands in for Encrypt.
    if operation.when & marks.LOADED and (run.utility(operation.utility) or run.visit.tag(operation.utility)):
        present |= marks.LOADED
    if run.decker.icon == marks.BOXES and operation.cost != marks.NO_ACTION:
        return operation.word == advanced.TEAR_FREE
    return present & operation.when == operation.when and not present & operation.unless
