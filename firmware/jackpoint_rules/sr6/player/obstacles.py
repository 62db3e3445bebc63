"""Why a verb cannot be used now. Each reason is something that the player knows."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.sr6 import marks, sight
from jackpoint_rules.sr6.core import catalog, persona, pooling
from jackpoint_rules.sr6.core.action import MAJOR, MINOR
from jackpoint_rules.sr6.operations import own_deck
from jackpoint_rules.sr6.player import living_offers
from jackpoint_rules.sr6.words import labels, resonance, sheet, software, stats, verbs

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr6.core.action import Action
    from jackpoint_rules.sr6.state import Run, Thing


_BARRED_BY_A_LOCK: Final = (verbs.ENTER, verbs.EXIT_HOST, verbs.REBOOT, verbs.SWITCH_MODE)
_NEED_NO_SIGNAL: Final = (verbs.LET_GO, verbs.DROP_ACCESS)


def to(run: Run, action: Action, thing: Thing) -> Phrase | None:
    """Nothing stands in the way of trying to leave."""
    word = action.named
    if word in verbs.WAYS_OUT:
        return None
    why_not = _of_the_decker(run, action, catalog.cost(run, action, thing))
    if not why_not and run.decker.options & marks.TECHNOMANCER:
        why_not = living_offers.obstacle(run, word, thing)
    if not why_not and thing.id and word not in _NEED_NO_SIGNAL and not thing.options & marks.OWN:
        why_not = _of_the_target(run, action, thing)
    if word == verbs.HIDE and not why_not:
        return to_hiding(run)
    if word == verbs.SEARCH and not why_not:
        return _noise(run, thing)
    return why_not


def to_hiding(run: Run) -> Phrase | None:
    return (labels.HAS_ACCESS_TO_YOU,) if run.decker.access else None


def _of_the_decker(run: Run, action: Action, takes: int) -> Phrase | None:
    decker, word = run.decker, action.named
    for attribute in (stats.DATA_PROCESSING, pooling.link(run, decker, action)) if takes else ():
        if attribute and not persona.stat(run, decker, attribute):
            return labels.AT_ZERO, (attribute,)
    if word in _BARRED_BY_A_LOCK and persona.lockers(run):
        return (labels.IS_LOCKED,)
    if takes > MAJOR and persona.foes(run):
        return (labels.IN_A_FIGHT,)
    if takes and not persona.has_major(decker) and (takes > MINOR or not decker.minors):
        return (labels.NO_MAJOR,)
    return (labels.NEEDS_VR,) if word == verbs.JUMP_IN and decker.mode == stats.AR else None


def _noise(run: Run, thing: Thing) -> Phrase | None:
    noise = pooling.noise(run, thing)
    return (labels.TOO_NOISY, noise) if noise > run.decker.rating else None


def _of_the_target(run: Run, action: Action, thing: Thing) -> Phrase | None:
    decker, word, network = run.decker, action.named, persona.network(run, thing)
    is_open = catalog.is_open(word, thing)
    is_near = sight.beside(run, thing) or thing.id == decker.system or thing.options & marks.WIRED
    if not (is_near or is_open or word == verbs.STUDY or thing.kind == sheet.DEVICE):
        return sheet.ENTER_FIRST, run.thing(thing.system).name
    needed = thing.entry_level if word == verbs.ENTER else action.least_access
    if word == verbs.CONTROL_DEVICE and thing.options & marks.NEEDS_ADMIN:
        needed = marks.ADMIN
    if network.access < needed and not is_open:
        name = network.name if network.marks & marks.KNOWN else (labels.ITS_NETWORK,)
        return labels.NEEDS_ACCESS, (stats.ACCESS_LEVELS[needed],), name
    if word in verbs.FORCINGS and decker.rebuffed_by == thing.id:
        return (labels.NEXT_ROUND,)
    if word in (verbs.COPY, verbs.ALTER, verbs.ENCRYPT_FILE) and thing.encryption:
        return (labels.CRACK_FIRST,)
    return _noise(run, thing)


def to_option(run: Run, word: int, thing: Thing, option: int) -> Phrase | None:
    decker = run.decker
    if word == resonance.EDITOR and option in (verbs.COPY, verbs.ALTER) and thing.encryption:
        return (labels.CRACK_FIRST,)
    if word != verbs.PROGRAMS:
        return None
    if decker.crashed >> option & 1:
        return (labels.OUT_UNTIL_REBOOT,)
    gives_slots = software.PROGRAMS[option] == software.VIRTUAL_MACHINE
    if decker.programs >> option & 1:
        return (labels.SLOTS_IN_USE,) if gives_slots and own_deck.free_slots(run) < 1 else None
    return (labels.NO_SLOT,) if own_deck.free_slots(run) < 1 else None
