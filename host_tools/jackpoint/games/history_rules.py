"""States what the companion asks of a game when a history changes, or was played under older rules.

A game answers with a `RULES` in `jackpoint.games.<ruleset>.history_rules`, which may be left out. *News* is
the phrase of a RELAY event, in the spelling of the run that hears it.
"""

import functools
from collections.abc import Sequence
from typing import Any, NamedTuple

from jackpoint.base import discovery

Phrase = Sequence[Any]
Event = Sequence[Any]


class Happening(NamedTuple):
    """One item of a run's history, without the news that has been undone."""

    phrase: Phrase
    own: bool
    """An event of the run's own, and not news that it heard."""


class HistoryRules:
    """As it stands: only a rewind takes news back, and the rules have never changed."""

    def correction(self, news: Phrase, story: Sequence[Happening], rank: str) -> Phrase | None:
        """News that takes this news back. It is empty if none is needed, and None if there is none.

        `rank` differs from run to run, for a correction that has to break a tie between them.
        """
        return None

    def left_a_mark(self, news: Phrase, then: Sequence[Event], later: Sequence[Event], ended: bool) -> bool:
        """Whether news did more than a correction would mend, going by its own events and those since."""
        return True

    def is_understood(self, news: Phrase, revision: int) -> bool:
        """By a deck with that revision of the rules."""
        return True

    def fall_back(self, state: Any, revision: int = 1) -> None:
        """Change a state that has its own revision so that a deck with this older one plays on, or refuse."""

    def as_released(self, events: list[list[Any]]) -> list[list[Any]]:
        """A record's events as revision 1 of the rules gives them. The state that results is the same."""
        return events


@functools.cache
def of(ruleset: str) -> HistoryRules:
    module = discovery.module_in(f"jackpoint.games.{ruleset}", "history_rules")
    return module.RULES if module else HistoryRules()
