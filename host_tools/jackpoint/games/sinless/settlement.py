"""Writes a Sinless dive on the campaign: both tracks, the deck's damage, and the alert in each woken host."""

import random
from collections.abc import Iterator, Sequence

from jackpoint.base.game_time import DAY
from jackpoint.games.campaign_rules import Alarm, Phrase
from jackpoint.games.kit import settlement as kit
from jackpoint.games.kit.settlement import Track
from jackpoint.games.sinless.sheets import MOST_ALERT, Decker, Host
from jackpoint_rules.sinless.words import full

_FALLS_A_DAY = 5  # a ruling
_TRACKS = (
    Track(full.LEFT_HURT, "physical", began="physical", unsaid=0),
    Track(full.LEFT_HURT, "stun", began="stun", unsaid=0, place=1),
    Track(full.LEFT_DAMAGED, "deck_damage", began="damage", unsaid=0),
)


class Settlement(kit.Settlement):
    def __init__(self) -> None:
        super().__init__(Decker, _TRACKS)

    def alarms(self, kept: Sequence[Phrase]) -> Iterator[Alarm]:
        return (Alarm(phrase[1], phrase[2], True) for phrase in kept if phrase[0] == full.LEFT_ALARMED)

    def tally(self, system: Host, last: Alarm | None, minutes: int, chance: random.Random) -> int:
        left = last.tally - _FALLS_A_DAY * (minutes // DAY) if last else 0
        return min(MOST_ALERT, max(system.alert, left))
