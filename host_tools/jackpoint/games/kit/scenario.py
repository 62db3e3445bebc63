"""Defines a scenario that becomes one section: the decker and a list of things."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Self, TypeVar

from anyascii import anyascii
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.base.model import Mistake, Model, one_of, refuse
from jackpoint.games import scenario
from jackpoint.games.compiled_file import without_entries
from jackpoint.games.kit import formats
from jackpoint.games.kit.story import as_a_line
from jackpoint.games.story.plot import Plot
from jackpoint_rules.kit import marks, parts
from jackpoint_rules.state import line

MOST_THINGS = 64  # the deck holds them all at once
MOST_BYTES = 9000  # of the deck's heap, for the things
MOST_FOES = 8  # in one place: their turns are all in one record
LONGEST_NOTE = marks.LONGEST_LINE
_SHORTER_NOTES = (60, 30, 10)
_BLOCK = 16

T = TypeVar("T", bound=parts.Thing)
Place = tuple[str | int, ...]
"""The keys that lead to a part of the file."""


def _printable(note: str) -> str:
    note = " ".join(note.split())
    if len(anyascii(note)) > LONGEST_NOTE or not anyascii(note).isprintable():
        raise ValueError(f"the deck has room for {LONGEST_NOTE} characters here, and no control characters")
    return note


Note = Annotated[str, AfterValidator(_printable), Field(json_schema_extra={"maxLength": LONGEST_NOTE})]


def choice(known: Iterable[str], what: str) -> BeforeValidator:
    """One of these names, in any spelling, which an editor offers as a list."""
    return one_of(lambda: dict.fromkeys(known), what)


class HouseRules(Model):
    open_numbers: bool = Field(False, description="Show the player the ratings of whatever they know of.")
    real_dice: bool = Field(False, description="The player rolls at the table and tells the deck.")


class Things:
    """Numbers things as they are added, and finds them by name."""

    def __init__(self) -> None:
        self.all: list[Any] = []
        self.sheets: dict[int, object] = {}
        """By a thing's id, the model that `story_subjects` knows it by."""

    def add(self, thing: T, place: Place, among: Sequence[T] = (), sheet: object = None) -> T:
        """Its name must differ from those that it is `among`."""
        if any(names.key(other.name) == names.key(thing.name) for other in among):
            self._object(Mistake(f"two things are named '{thing.name}'", *place, "name"))
        if len(self.all) == MOST_THINGS:
            raise Mistake(f"a deck holds {MOST_THINGS} things, and this is one too many", *place)
        self.all.append(thing)
        thing.id = len(self.all)
        self.sheets[thing.id] = sheet
        return thing

    def find(self, name: str, among: Sequence[T], what: str, place: Place) -> T:
        try:
            return names.look_up(name, {thing.name: thing for thing in among}, what)
        except Problem as problem:
            mistake = Mistake(str(problem), *place)
            if not among:
                raise mistake from problem
            self._object(mistake)
            return among[0]

    def of(self, *kinds: int) -> list[Any]:
        return [thing for thing in self.all if thing.kind in kinds]

    def _object(self, mistake: Mistake) -> None:
        raise mistake


class _Proofreading(Things):
    """Goes on past a wrong name, with any thing in its place, so that all of them are reported at once."""

    def __init__(self) -> None:
        super().__init__()
        self.mistakes: list[Mistake] = []

    def _object(self, mistake: Mistake) -> None:
        self.mistakes.append(mistake)


class Scenario(scenario.Scenario):
    house_rules: HouseRules = HouseRules()

    @property
    def most_bytes(self) -> int:
        """A game whose runs add things of their own leaves room for them."""
        return MOST_BYTES

    def build(self, things: Things) -> parts.Thing:
        """Add the things, and give the decker. Raises Mistake about a name that leads nowhere."""
        raise NotImplementedError

    def opening(self) -> list[list[Any]]:
        """The steps that begin a run."""
        return []

    def tie_to_story(self, things: Things, plot: Plot) -> None:
        for thing in things.all:
            if number := plot.number(things.sheets.get(thing.id)):
                thing.story_entry = number

    def as_told(self, text: str) -> str:
        """In format 1 a short text is one line, however it is typed."""
        one_line = " ".join(text.split())
        return text.strip() if self.has_new_defaults or len(anyascii(one_line)) > LONGEST_NOTE else one_line

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        refuse(formats.misplaced(self, self.needs_full_rules))
        things = _Proofreading()
        try:
            self.build(things)
        except Mistake:
            if not things.mistakes:  # after a wrong name, it may be no more than the result of that
                raise
        refuse(things.mistakes)
        self.tie_to_story(things, self.story_plot())
        if (size := _squeezed(things.all)) > self.most_bytes:
            raise ValueError(
                f"this takes {size} bytes on a deck, which has room for {self.most_bytes}: "
                "shorten some names, or leave something out"
            )
        return self

    def sections(self) -> list[list[Sequence[Any]]]:
        things = Things()
        decker = self.build(things)
        self.tie_to_story(things, self.story_plot())
        _squeezed(things.all)
        decker.marks |= marks.REAL_DICE * self.house_rules.real_dice
        own = {"open_numbers": self.house_rules.open_numbers, "agenda": self.opening()}
        return [[("", "", own), _lean("decker", decker), *(_lean("things", thing) for thing in things.all)]]


def _squeezed(things: Sequence[Any]) -> int:
    """Gives the heap that they take on a deck that knows no story, having cut their text if it is too much.

    Any other deck reads that text whole from flash.
    """

    def size() -> int:
        (lines,) = without_entries([[_lean("", thing) for thing in things]])
        return _BLOCK * sum(_blocks(values) for _, _, values in lines)

    told = [thing for thing in things if thing.story_entry and isinstance(getattr(thing, "topic", None), str)]
    for longest in _SHORTER_NOTES:
        for thing in told if size() > MOST_BYTES else ():
            thing.topic = as_a_line(thing.topic, longest)
    return size()


def _lean(field: str, thing: parts.Thing) -> Sequence[Any]:
    """A value that equals the class's default would only take up the deck's heap."""
    _, kind, values = line(field, thing)
    return field, kind, {name: value for name, value in values.items() if value != getattr(type(thing), name)}


def _blocks(value: Any) -> int:
    """About how many blocks of a 32-bit MicroPython's heap it takes: one for itself, and its contents."""
    if isinstance(value, str):
        return 2 + len(anyascii(value)) // _BLOCK
    if isinstance(value, dict):
        return 2 + len(value) // 2 + sum(map(_blocks, value.values()))
    return 2 + len(value) // 4 + sum(map(_blocks, value)) if isinstance(value, list | tuple) else 0
