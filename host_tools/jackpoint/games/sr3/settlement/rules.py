"""Reads a finished run's kept phrases for the campaign."""

import random
from collections.abc import Iterator, Sequence

from jackpoint.games.campaign_rules import Alarm, Json, Phrase, SettlementRules, first_decker
from jackpoint.games.sr3.settlement import alarms, harm, paydata
from jackpoint.games.sr3.sheets.system import System
from jackpoint_deck.store.scenario import ScenarioFile
from jackpoint_rules.sr3.words import haul, ops
from jackpoint_rules.sr3.words.sheet import NO_ALERT


class Settlement(SettlementRules):
    def paydata(self, phrase: Phrase) -> int:
        match phrase:
            case [ops.TOOK_PAYDATA, _, int(points)]:
                return points
        return 0

    def paydata_held(self, entries: Sequence[tuple[int, int]], now: int) -> int:
        return paydata.held(entries, now)

    def mark(self, sheet: Json, kept: Sequence[Phrase], played: ScenarioFile) -> harm.Undo:
        return harm.mark(sheet, kept, first_decker(played))

    def unmark(self, sheet: Json, marked: harm.Undo) -> None:
        harm.unmark(sheet, marked)

    def alarms(self, kept: Sequence[Phrase]) -> Iterator[Alarm]:
        for phrase in kept:
            match phrase:
                case [haul.LEFT_SYSTEM, system, tally, [alert]]:
                    yield Alarm(system, tally, alert != NO_ALERT)

    def tally(self, system: System, last: Alarm | None, minutes: int, chance: random.Random) -> int:
        return alarms.found_on(system, last, minutes, chance)
