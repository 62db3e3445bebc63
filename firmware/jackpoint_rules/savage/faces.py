"""Names an Action Card from its number."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.savage import marks
from jackpoint_rules.savage.words import full

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase


def card_name(card: int) -> Phrase:
    rank = (card + 7) // 4
    if card >= marks.JOKER:
        return (full.JOKER,)
    return full.CARD, (full.COURT[rank - 11],) if rank > 10 else rank, (full.SUITS[(card - 1) % 4],)
