"""Says in sentences what a forecast's figures leave out, in any game."""

from collections import Counter
from collections.abc import Sequence

from jackpoint.games.forecast_rules import Goals, Outcome


def on_runs(outcomes: Sequence[Outcome], goals: Sequence[str]) -> list[str]:
    remarks = []
    if stuck := sum(not each.finished for each in outcomes):
        remarks.append(f"In {stuck} runs the decker found no way out, and they were cut short.")
    dropped = Counter(place for each in outcomes for place in each.too_risky)
    if mostly := [f"'{goal}'" for place, goal in enumerate(goals) if 2 * dropped[place] > len(outcomes)]:
        remarks.append(
            f"In most runs the decker dropped {', '.join(mostly)} as too risky. "
            "Make a bonus part of the job to see how it goes when it is pressed."
        )
    return remarks


def on_goals(known: Goals, lost: Sequence[str], assumed: Sequence[str]) -> list[str]:
    """`lost` are out of reach, and `assumed` were taken for the job without being asked for."""
    remarks = [
        f"'{goal}' is out of reach: no link, search or trigger leads the decker to it."
        if goal in known.story
        else f"No way that the decker knows of leads to {goal}."
        for goal in lost
    ]
    remarks += [
        f"The GM ticks '{goal}', so the forecast cannot judge it, and takes it as done."
        for goal in known.unjudged
    ]
    if things := [goal for goal in assumed if goal not in known.story]:
        remarks.append(f"No goal says what to do, so the job is taken to be {' and '.join(things)}.")
    return remarks
