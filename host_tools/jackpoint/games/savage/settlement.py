"""Writes a Savage Worlds run on the campaign: Wounds, takings, bricked systems, erased files and alarms."""

import random
from collections.abc import Iterator, Sequence

from jackpoint.base.game_time import DAY
from jackpoint.games.campaign_rules import Alarm, Phrase, Scar
from jackpoint.games.kit import settlement as kit
from jackpoint.games.kit.settlement import Mark, Track
from jackpoint.games.savage.sheets import Decker, Network
from jackpoint_rules.savage.words import full, sheet

_DAYS_ON_GUARD = 7  # a ruling


class Settlement(kit.Settlement):
    def __init__(self) -> None:
        marks = [Mark(sheet.IS_BRICKED, "bricked"), Mark(sheet.REPAIRED, "bricked", False)]
        wounds = Track(sheet.TOOK_WOUNDS, "wounds", began="wounds", unsaid=0)
        super().__init__(Decker, [wounds], [*marks, Mark(full.ERASED, "erased")])

    def scars(self, kept: Sequence[Phrase]) -> Iterator[Scar]:
        """Formats 1 and 2 do not say which network a bricked system is on. A file is sold only once."""
        yield from super().scars([phrase for phrase in kept if phrase[2:]])
        for _, file, _, network in (phrase for phrase in kept if phrase[0] == full.STOLE_WORTH):
            yield Scar(network, file, "worth", 0)

    def money(self, phrase: Phrase) -> int:
        return int(phrase[2]) if phrase[0] == full.STOLE_WORTH else 0

    def alarms(self, kept: Sequence[Phrase]) -> Iterator[Alarm]:
        return (Alarm(phrase[1], _DAYS_ON_GUARD, True) for phrase in kept if phrase[0] == full.LEFT_AWAKE)

    def tally(self, system: Network, last: Alarm | None, minutes: int, chance: random.Random) -> int:
        return max(system.on_guard, last.tally - minutes // DAY if last else 0)
