"""Which verbs there are for a thing, and which of them are likely enough to stand on its first page."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules.contract import EXIT
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks, sight
from jackpoint_rules.sr6.core import catalog, overwatch, persona
from jackpoint_rules.sr6.player import living_offers
from jackpoint_rules.sr6.words import labels, sheet, software, stats, verbs
from jackpoint_rules.story.places import ALTERS_DATA

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.sr6.state import Run, Thing


def is_here(run: Run, thing: Thing) -> bool:
    """In sight, or the host that the decker is in."""
    return thing.id == run.decker.system or sight.in_sight(run, thing)


def things(run: Run, word: int, thing: Thing) -> list[Thing]:
    """What a verb that is AIMED can be aimed at."""
    decker = run.decker
    if word == verbs.SEARCH:
        return [topic for topic in run.marked(sheet.TOPIC) if not topic.marks & (marks.OFF | marks.HELD)]
    if word == verbs.MOVE:
        return [
            area
            for area in run.marked(sheet.AREA)
            if area.system == decker.system and area.id != decker.place
        ]
    return persona.foes(run) if word == verbs.SAP_EDGE else living_offers.targets(run, word)


def way_in(run: Run, network: Thing) -> list[int]:
    """The hacks that would raise the decker's access, the best first. A Probe's minute can be too dear."""
    if network.access == marks.ADMIN:
        return []
    found = [verbs.PROBE, verbs.BRUTE_FORCE]
    if persona.foes(run) or overwatch.upkeep(run) or not persona.stat(run, run.decker, stats.SLEAZE):
        found.reverse()
    return [verbs.BACKDOOR_ENTRY] + found if network.probe and network.probe[marks.OPEN_UNTIL] else found


def for_thing(run: Run, thing: Thing) -> tuple[list[int], list[int]]:
    """The likely verbs, and the others."""
    is_held = thing.kind == sheet.DEVICE and thing.marks & (marks.HELD | marks.CONTROLLED)
    holds = [verbs.LET_GO] * bool(is_held) + [verbs.DROP_ACCESS] * (thing.access > thing.admitted)
    if not is_here(run, thing):
        return holds, []
    if thing.options & marks.OWN:
        return living_offers.orders(run, thing), []
    hacks = way_in(run, thing) if persona.network(run, thing) is thing else []
    if thing.kind == sheet.HOST:
        likely, others = _host(run, thing, hacks)
    elif thing.kind == sheet.ICON:
        likely, others = _file(thing)
    elif thing.kind == sheet.DEVICE:
        likely, others = _device(run, thing, hacks)
    else:
        likely, others = [verbs.DATA_SPIKE, verbs.TARPIT], []
        if thing.kind == software.SPIDER:
            others = hacks + [verbs.TRACE_ICON, verbs.SNOOP, verbs.REBOOT_DEVICE, verbs.FORMAT_DEVICE]
            others += [verbs.CRASH_PROGRAM] * bool(thing.marks & marks.STUDIED)
    if verbs.BRUTE_FORCE in likely + others and not thing.access:
        others.insert(0, verbs.FORCE_ADMIN)
    (others if thing.marks & marks.STUDIED else likely).append(verbs.STUDY)
    if thing.marks & marks.SIGNED and run.decker.options & marks.TECHNOMANCER:
        others.append(verbs.ERASE_SIGNATURE)
    return likely + holds, others


def _host(run: Run, host: Thing, hacks: list[int]) -> tuple[list[int], list[int]]:
    others = [verbs.SNOOP, verbs.TRACE_ICON]
    if host.id == run.decker.system:
        likely = [verbs.HASH_CHECK] * bool(host.access and host.candidates != 1)
        return likely + hacks, [verbs.PLANT_FILE] + others
    if host.access < host.entry_level:
        return hacks, [verbs.ENTER] + others
    return ([verbs.ENTER], hacks + others) if host.access else ([verbs.ENTER] + hacks, others)


def knows_of_bomb(file: Thing) -> bool:
    return bool(file.marks & marks.RATED and file.bomb_rating and not file.options & marks.PASSCODE)


def _file(file: Thing) -> tuple[list[int], list[int]]:
    likely = (
        [verbs.DISARM_BOMB] * knows_of_bomb(file) + [verbs.CRACK_FILE] * bool(file.encryption) + [verbs.COPY]
    )
    return likely, [verbs.ALTER, verbs.ERASE, verbs.ENCRYPT_FILE, verbs.SET_BOMB]


def _device(run: Run, device: Thing, hacks: list[int]) -> tuple[list[int], list[int]]:
    likely = [verbs.WATCH] * bool(device.marks & marks.HAS_FEED)
    others = [verbs.CONTROL_DEVICE, verbs.SPOOF_COMMAND] + [verbs.FALSIFY] * bool(
        device.marks & marks.FAKEABLE
    )
    if device.options & marks.ADAPTED and run.decker.options & marks.CONTROL_RIG:
        likely.append(verbs.JUMP_IN)
    others += [verbs.DATA_SPIKE, verbs.TARPIT, verbs.REBOOT_DEVICE, verbs.FORMAT_DEVICE]
    spying = [verbs.SNOOP, verbs.TRACE_ICON]
    if device.access == marks.ADMIN:
        return likely + spying, others
    return (likely, hacks + others + spying) if device.access else (hacks + likely, others + spying)


def means(run: Run, device: Thing, setting: Sequence[Any]) -> int:
    """The verb that brings a device to this setting, with the access that the decker has."""
    needed = marks.ADMIN if device.options & marks.NEEDS_ADMIN else marks.USER
    if setting[ALTERS_DATA]:
        return verbs.FALSIFY
    may_control = device.marks & marks.CONTROLLED or persona.network(run, device).access >= needed
    return verbs.CONTROL_DEVICE if may_control else verbs.SPOOF_COMMAND


def for_the_decker(run: Run, page: int) -> list[int]:
    """`page` is the word that opens a menu of them, or 0 for the top menu."""
    decker, is_fighting = run.decker, bool(persona.foes(run))
    if page == EXIT:
        return [verbs.JACK_OUT] + [verbs.CALL_FOR_HELP] * bool(persona.lockers(run))
    if page == kit.THING:
        has_programs = decker.carried and not decker.options & marks.TECHNOMANCER
        return [kit.REAL_DICE] + [
            word for word in verbs.ON_THE_DECK if has_programs or word != verbs.PROGRAMS
        ]
    if page == labels.SPEND_EDGE:
        return [word for word in verbs.BOOSTS if _may_buy(run, word)]
    if page == labels.MORE:
        found = [verbs.FULL_DEFENSE] if is_fighting else [verbs.WAIT]
        return found + [
            verbs.CHECK_OVERWATCH,
            verbs.JAM_SIGNALS,
            verbs.SEND_MESSAGE,
            verbs.CHANGE_ICON,
            verbs.END_TURN,
        ]
    found = [verbs.HIDE] * bool(persona.watchers(run)) + [verbs.SCAN]
    found += [word for word in (verbs.MOVE, verbs.SEARCH) if things(run, word, decker)]
    return found + [verbs.EXIT_HOST] * bool(decker.system)


def _may_buy(run: Run, word: int) -> bool:
    decker = run.decker
    if word in verbs.MATRIX_BOOSTS and not decker.options & (marks.CYBERJACK | marks.TECHNOMANCER):
        return False
    is_of_use = {
        verbs.TECHNOBABBLE: decker.options & marks.TECHNOMANCER,
        verbs.QUICKEN: decker.options & marks.FIGHTING,
        verbs.SAP_EDGE: decker.options & marks.FIGHTING,
        verbs.HEAL_STUN: decker.stun,
        verbs.HEAL_PHYSICAL: decker.physical,
    }
    is_new = word != decker.boost or word == verbs.EMERGENCY_BOOST
    return bool(is_of_use.get(word, 1)) and is_new and catalog.row(run, word).price <= decker.edge
