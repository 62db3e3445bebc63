"""Declares the decks at the table, their runs, and the GM's menus."""

from collections.abc import Sequence
from typing import Literal, NotRequired

from jackpoint.console.responses.typed import Shape

RowKind = Literal["info", "open", "do", "barred"]


class MenuRow(Shape):
    kind: RowKind
    """`info` only informs, `open` leads to a menu, `do` is a command, and `barred` cannot be chosen now."""
    label: str
    note: str
    help: str
    path: NotRequired[Sequence[int | str]]
    """What to send to `choices` or to `commands`. A barred row has none."""
    why: NotRequired[str]
    """Why the row is barred."""


class Dial(Shape):
    """A number to set from `low` to `high`, or else text of that many characters."""

    label: str
    low: int
    high: int
    value: int | str
    """The default. If it is text, the dial takes text."""


class Choices(Shape):
    """One level of what the GM may do. With a `dial`, the rows only inform."""

    title: str
    help: str
    rows: list[MenuRow]
    dial: Dial | None


class Question(Shape):
    text: str
    for_gm: bool
    menu: Choices | None
    """The answers, if the question is for the GM."""


class PanelEntry(Shape):
    label: str
    value: str
    hot: bool
    """It needs attention."""
    meter: list[int] | None
    """Two numbers, if the value is so many out of so many."""


class Panel(Shape):
    heading: str
    entries: list[PanelEntry]


class TrackStep(Shape):
    at: int
    text: str
    """What happens when the count gets there."""


class Track(Shape):
    """A count that sets things off as it rises, such as the security tally."""

    label: str
    value: int
    steps: list[TrackStep]


class Run(Shape):
    name: str
    """The run's id, a dot, and its epoch. An undo or a move begins a new epoch."""
    title: str
    """The scenario's name."""
    length: int
    """How many records have arrived."""
    ruleset: str
    known: bool
    """The console has the run's state. Until it has, the fields that follow are empty."""
    over: bool
    place: str
    clock: str
    panels: list[Panel]
    """For the GM alone."""
    board: list[PanelEntry]
    """What the whole table may see."""
    damage: tuple[int, int] | None
    """How many boxes are filled, of how many."""
    track: Track | None
    question: Question | None
    """What the run is waiting to be told."""


class SentScenario(Shape):
    """The scenario that is on a deck, as it was sent."""

    name: str
    """Its name in the campaign now."""
    briefing: str
    outdated: bool
    """It has changed since, or its decker or one of its systems has."""
    begun_with: str | None
    """The briefing that the run under way began with, if that was another version's."""


class SeatedDeck(Shape):
    number: int
    """Its place at the table, which is the `number` in a route."""
    label: str
    virtual: bool
    linked: bool
    battery: int | None
    """An estimate of its charge in percent, while it is linked and measures one."""
    notice: str
    """Trouble with its port or its run, if there is any."""
    staged: str | None
    """The scenario that is on the deck."""
    sent: SentScenario | None
    """More about that, if the campaign still has the scenario."""
    sending: str | None
    """The scenario that is on its way there."""
    warnings: list[str]
    pending: str
    """A rewind or a move that is waiting, in words."""
    waiting: int
    """How many of the GM's commands the deck has yet to take."""
    run: Run | None


class ScreenText(Shape):
    rows: list[str]
    """Eight, or none if the deck has not sent its display."""
    cursor: int | None
    """The row that is selected, from 0."""


class LogRoll(Shape):
    faces: list[int]
    target: int
    successes: int
    modifiers: list[tuple[str, int]]
    """Each a name and an amount: the base target number, and then what changed it."""
    open_target: bool
    """The player saw the target and the successes, as well as the dice."""
    own_score: bool
    """The game does not count successes this way: the next line gives the result."""


class LogLine(Shape):
    record: int
    """The number of the record that it is part of."""
    text: str
    by_gm: bool
    """It came of the GM's command."""
    secret: bool
    """The player did not see it."""
    cue: bool
    """The deck drew attention to it."""
    roll: LogRoll | None
    lasting: bool
    """It outlasts the run, as paydata or a wound does."""
    for_table: bool
    """A cue that the other players should hear of."""
    prompt: Literal["note", "cue"] | None
    """It is a note of the GM's, or a trigger's cue for the GM."""
