"""Declares a forecast's plan, progress and result."""

from collections.abc import Sequence

from jackpoint.console.responses.typed import Shape


class ForecastPlan(Shape):
    goals: list[str]
    """All that can be asked for: the scenario's own goals, and then its files, devices and hosts."""
    usual: list[str]
    """The goals that are played for if none are asked for."""
    bonus: list[str]
    """Those of the `usual` goals that the job is done without."""
    story: list[str]
    """The scenario's own goals that a forecast can judge."""
    unjudged: list[str]
    """Those that the GM ticks."""
    strategy: Sequence[str]
    """How the decker plays, in sentences."""


class Chance(Shape):
    """A share of the runs, from 0 to 1, with its 95% interval."""

    share: float
    low: float
    high: float


class Titles(Shape):
    """What the game calls these."""

    tally: str
    turns: str


class Distribution(Shape):
    mean: float
    error: float
    """Half the width of the mean's 95% interval."""
    median: int
    low: int
    high: int
    """Nine runs in ten lie from `low` to this."""
    width: int
    bins: list[Chance]
    """Each `width` wide, from 0. The last also holds all that lies beyond it."""


class SuggestedRatings(Shape):
    name: str
    now: str
    """The host's stat line."""
    suggested: str


class Suggestion(Shape):
    difficulty: str
    wanted: float
    """The chance of success that the difficulty stands for."""
    shift: int
    """What `/api/scenarios/shift` takes, to use these ratings."""
    ic: int
    """What the shift adds to the rating of all IC, where the stat lines do not show that."""
    success: Chance
    """With these ratings."""
    reached: bool
    """That chance is near enough to the one that was wanted."""
    systems: list[SuggestedRatings]


class ForecastResult(Shape):
    scenario: str
    runs: int
    seed: int
    strategy: Sequence[str]
    """How the decker played, in sentences."""
    chances: dict[str, Chance]
    """Of `success`, in which every goal but a bonus was reached, and then of each of the game's mishaps. SR3
    has `trace`, `dump` and `death`."""
    goals: dict[str, Chance]
    """The chance of reaching each, by its name."""
    bonus: list[str]
    """Those of the `goals` that success does not need."""
    unjudged: list[str]
    """The scenario's goals that the GM ticks. They have no chance, and success does not need them."""
    out_of_reach: list[str]
    """Those of the `goals` that nothing leads the decker to."""
    tally: Distribution
    """Of the security tally. It is all 0 in a game that has no title for it."""
    turns: Distribution
    titles: Titles
    remarks: list[str]
    suggestion: Suggestion | None
    """If a difficulty was asked for."""


class ForecastProgress(Shape):
    id: str
    """The `number` in the routes that follow it and stop it."""
    done: int
    """How many runs have been played."""
    total: int
    result: ForecastResult | None
    problem: str | None
    """Why it ended with no result."""
    revision: str
    """Of the scenario as it was played, for `/api/scenarios/shift`."""
    shared: dict[str, list[str]]
    """For each host whose ratings would change for other scenarios too, their names."""
