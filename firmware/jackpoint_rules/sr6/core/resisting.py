"""The other side's dice, or the threshold, against an action of the decker's."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.kit import pools
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import persona, pooling
from jackpoint_rules.sr6.words import resonance, sheet, stats, verbs

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.kit.pools import Pool
    from jackpoint_rules.sr6.core.action import Action
    from jackpoint_rules.sr6.state import Run, Thing


_WITH_THE_HASH: Final = 1
_ONE_FIREWALL: Final = (
    verbs.BRUTE_FORCE,
    verbs.FORCE_ADMIN,
    verbs.BACKDOOR_ENTRY,
    verbs.CONTROL_DEVICE,
    verbs.WATCH,
    resonance.PUPPETEER,
)


def threshold(run: Run, action: Action, thing: Thing) -> int:
    has_hash = action.named == verbs.HASH_CHECK and thing.options & marks.HAS_HASH
    return _WITH_THE_HASH if has_hash else action.hits_to_reach


def pool(run: Run, action: Action, thing: Thing, option: int) -> Pool:
    word, parts = action.named, action.resisted
    if word == verbs.SPOOF_COMMAND:
        parts = _against_spoofing(run, thing)
    found = [(part, _value(run, thing, part, option)) for part in parts]
    mind, hardware = found[:2], found[2:]
    if run.house & marks.SINGLE_FIREWALL and word in _ONE_FIREWALL:
        hardware = hardware[:1]
    found = hardware if pools.size(hardware) >= pools.size(mind) and hardware else mind
    if word == verbs.FORCE_ADMIN:
        found.append((stats.TWO_LEVELS, 2))
    return found + pooling.hindrance(run, thing) if found and thing.id else found


def _against_spoofing(run: Run, thing: Thing) -> Sequence[int]:
    """A drone's Pilot stands in all its mental attributes."""
    usual: tuple[int, ...] = stats.DATA_PROCESSING, stats.FIREWALL
    if run.house & marks.SPOOF_AGAINST_LOGIC:
        usual = stats.DATA_PROCESSING, stats.LOGIC
    elif run.house & marks.SPOOF_AGAINST_DATA_PROCESSING:
        usual = (stats.DATA_PROCESSING,)
    return (stats.WILLPOWER, stats.FIREWALL) + usual if thing.options & marks.DRONE else usual


def _value(run: Run, thing: Thing, part: int, option: int) -> int:
    if part in stats.STATS:
        return persona.stat(run, thing, part)
    if part == stats.ENCRYPTION_RATING:
        return thing.encryption
    if part == stats.BOMB_RATING:
        return thing.bomb_rating
    if part == stats.OWNERS_RESONANCE:
        return thing.its_owners_resonance
    if not thing.id:  # a sprite that is still to be compiled
        return option
    return (thing.kind != sheet.ICON and thing.rating) or persona.network(run, thing).rating
