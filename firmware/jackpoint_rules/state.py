"""State as plain data that survives a reboot.

A state is one `State` whose fields hold plain values, `Part`s, or lists of `Part`s. Defaults live on the
classes: an instance pays only for what differs, and a snapshot from before a field existed still opens.

Snapshots and scenario sections are the same thing, a series of short lines `[field, class, values]`,
so neither is ever whole in memory. A line with no field holds the state's own values.

What is still to happen is the *agenda*. A step is a function marked `@saved_step`, or its dotted name in the
ruleset, and its arguments. A question is a step that waits at the front until somebody supplies its last
argument. Snapshots store both, so the names and arguments of steps are part of the journal format.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, overload

from jackpoint_rules import loader
from jackpoint_rules.story.places import PENDING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Self, TypeVarTuple

    from jackpoint_rules.contract import Event, Line, Phrase, Ruleset, Scenario
    from jackpoint_rules.dice import Dice

    Arguments = TypeVarTuple("Arguments")

__all__ = ["Part", "State", "freeze", "line", "restore", "revive", "thaw"]

# Some of the parts of a question on the agenda.
ASKED: Final = 0
QUESTION: Final = 1
WAITING_STEP: Final = 4

_A_PART: Final = 200  # bytes of heap
_NO_STEPS: dict[str, Any] = {}  # the build lists under `STEPS` those whose names it has shortened
_UNSAVED = ("scenario", "dice", "events", "queued", "offered")


class Part:
    def __init__(self, **values: Any) -> None:
        self.update(values)

    def update(self, values: dict[str, Any]) -> None:
        for name in values:
            setattr(self, name, values[name])


class State(Part):
    package = ""
    """The ruleset's package, in which step names are looked up."""
    over = False
    hold_question = 0
    """The word of the question by which the GM holds a run. A deck that is linked leaves it to the GM."""
    pace_question = 0
    """The word of the question by which the GM ends a pass. A linked deck leaves that to the GM too."""
    offered = False
    """Set it when the next command is fresh from `choices`, and `apply` will not build that menu again."""
    shares_devices = False
    """Whether the game has `peers.tell_of_setting`, by which other decks hear of a device's setting."""
    storyline: Any = None
    """How the story stands, as `story.places` lays it out. A scenario of format 1 has none."""
    scenario: Scenario
    dice: Dice

    def __init__(self) -> None:
        self.agenda: list[list[Any]] = []
        self.events: list[Event] = []
        self.queued = 0

    def say(self, flags: int, *phrase: Any) -> None:
        self.events.append((flags, phrase))

    def happen(self, fact: int, entry: int, value: Any = 0) -> None:
        """Tell the story one of the facts in `story.marks`. A thing that has no entry, 0, is passed over."""
        if entry and self.storyline:
            self.storyline[PENDING].append((fact, entry, value))

    def call(self, step: str, *args: Any) -> Any:
        """Run a function at once by its dotted name, loading its family if need be."""
        family, name = step.rsplit(".", 1)
        return self._call_in(family, name, *args)

    def _call_in(self, family: str, name: str, *args: Any) -> Any:
        """The build writes this for a call into a family. The heap holds both names already."""
        found = loader.family(self.package, family)
        loader.running.append(found)
        try:
            return (getattr(found, "STEPS", _NO_STEPS).get(name) or getattr(found, name))(self, *args)
        finally:
            loader.running.pop()

    @overload
    def then(self, step: Callable[[Self, *Arguments], None], /, *arguments: *Arguments) -> None: ...
    @overload
    def then(self, step: str, /, *arguments: Any) -> None: ...
    def then(self, *step: Any) -> None:  # type: ignore[misc]
        """Run a step after those that the present step has queued, and before everything older."""
        self.agenda.insert(self.queued, list(step))
        self.queued += 1

    @overload
    def ask(
        self,
        who: int,
        question: Phrase,
        answers: int | list[Phrase],
        default: int,
        step: Callable[[Self, *Arguments, int], None],
        /,
        *arguments: *Arguments,
    ) -> None: ...
    @overload
    def ask(
        self,
        who: int,
        question: Phrase,
        answers: int | list[Phrase],
        default: int,
        step: str,
        /,
        *arguments: Any,
    ) -> None: ...
    def ask(self, who: int, question: Phrase, answers: int | list[Phrase], default: int, *step: Any) -> None:  # type: ignore[misc]
        """Queue a step that takes a number from 0 to `answers`, or the index of one of the phrases.

        With `answers` below 0, the number runs from 1 to that many, as a die's face does.
        """
        if answers:
            waiting: Any = who, question, answers, default, list(step)
            self.then(*waiting)
        else:
            self.then(*(step + (0,)))

    def cancel(self) -> None:
        """Forget everything that was about to happen."""
        self.agenda.clear()
        self.queued = 0


def line(field: str, part: Part) -> Line:
    return field, type(part).__name__, part.__dict__


def freeze(state: State) -> Iterator[Line]:
    """The lines share the state's own lists: write each before the state changes."""
    own, parts = {}, []
    for name, value in state.__dict__.items():
        if isinstance(value, Part):
            parts.append((name, [value]))
        elif isinstance(value, list) and value and isinstance(value[0], Part):
            parts.append((name, value))
        elif name not in _UNSAVED:
            own[name] = value
    yield "", "", own
    parts.sort(key=lambda held: held[0])
    for name, value in parts:
        for part in value:
            yield line(name, part)


def revive(state: State, saved: Line) -> Any:
    loader.reserve(_A_PART)
    part = getattr(loader.module(state.package + ".state"), saved[1])()
    part.update(saved[2])
    return part


def thaw(state: State, lines: Iterable[Line]) -> None:
    """Put each line in its field. A field that holds a list, as made by `__init__`, is added to."""
    for saved in lines:
        field = saved[0]
        if not field:
            state.update(saved[2])
        elif isinstance(getattr(state, field, None), list):
            getattr(state, field).append(revive(state, saved))
        else:
            setattr(state, field, revive(state, saved))


def restore(ruleset: Ruleset, scenario: Scenario, lines: Iterable[Line]) -> Any:
    state = ruleset.state.Run()
    state.scenario = scenario
    thaw(state, lines)
    return state
