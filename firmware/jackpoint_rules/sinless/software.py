"""Threads and I/O, and what each program does that is neither an attack nor gathers successes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.sinless import alert, limits, marks, menus, offers, readouts
from jackpoint_rules.sinless.words import full, programs
from jackpoint_rules.story import entries
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.sinless.state import Run, Thing

_MOST_SECURITY: Final = 6
_CUES: Final = {
    programs.CORRUPT_IFF: programs.IFF_CUE,
    programs.DECOY: programs.DECOY_CUE,
    programs.ELECTRIC_STRIKE: programs.STRIKE_CUE,
    programs.EMOTIONAL_INFLUENCE: programs.EMOTION_CUE,
    programs.HYPNOTIC_PROJECTION: programs.HYPNOSIS_CUE,
    programs.REFRACTION_FIELD: programs.REFRACTION_CUE,
    programs.SITUATIONAL_ADVANTAGE: programs.ADVANTAGE_CUE,
    programs.SONIC_SICKNESS: programs.SICKNESS_CUE,
    programs.TARGETED_DISRUPTION: programs.DISRUPTION_CUE,
    programs.UNIVERSAL_TRANSLATOR: programs.TRANSLATOR_CUE,
    programs.VENT_GAS: programs.GAS_CUE,
    programs.VERMIN_CALL: programs.VERMIN_CUE,
}
_BY_RATING: Final = (
    programs.DECOY,
    programs.EMOTIONAL_INFLUENCE,
    programs.SITUATIONAL_ADVANTAGE,
    programs.SONIC_SICKNESS,
)


def take_effect(run: Run, word: int, thing: Thing, successes: int) -> None:
    decker = run.decker
    if word in programs.STAYING:
        occupy(run, word, decker.system if word in programs.ON_A_NAN else 0, successes)
    if word in _CUES:
        run.say(SEEN | CUE, _CUES[word], _figure(run, word, successes), successes)
    elif word == programs.ALERT_MONITOR:
        run.say(SEEN, full.ALERT_NOW, decker.alert_total)
        run.say(SEEN, *alert.next_response(run))
    elif word == programs.SHADOW_PROTOCOLS:
        run.say(SEEN, programs.SHADOWED, successes)
        alert.change(run, -successes)
    elif word == programs.GHOST_PROTOCOL:
        decker.disguised_as, decker.disguise_successes = marks.GHOST, successes
        run.say(SEEN, programs.GHOSTED, successes)
    elif word == programs.ENCRYPT_FILE:
        _encrypt(run, thing, successes)
    else:
        run.say(SEEN, programs.RUNNING, (programs.SHADOW_PROTOCOLS,))


def _figure(run: Run, word: int, successes: int) -> int:
    rating = limits.rating(run.decker, word)
    if word == programs.ELECTRIC_STRIKE:
        return run.dice.roll() + successes
    if word == programs.VERMIN_CALL:
        return 1 if run.house_bits & marks.VERMIN_DO_ONE else 1 + rating // 3
    return rating if word in _BY_RATING else successes


def _encrypt(run: Run, node: Thing, successes: int) -> None:
    used = min(successes, (_MOST_SECURITY - node.file_security + 1) // 2)
    node.file_security = min(_MOST_SECURITY, node.file_security + 2 * used)
    node.marks |= marks.ENCRYPTED | marks.LOCKED | marks.MAY_DECRYPT
    run.say(SEEN | CUE, programs.SEALED, node.name, node.file_security, used - successes)
    node.haul = [phrase for phrase in node.haul if phrase[0] != programs.SEALED]
    node.keep(programs.SEALED, node.file_security, used - successes)


def occupy(run: Run, word: int, number: int, figure: int) -> None:
    """A program runs once, so a new target takes the place of the last."""
    others = [each for each in run.decker.running if each[marks.PROGRAM] != word]
    run.decker.running = others + [[word, number, figure]]


def _end(run: Run, slot: list[int]) -> None:
    run.decker.running = [each for each in run.decker.running if each != slot]
    run.say(
        SEEN | CUE if slot[marks.PROGRAM] in _CUES else SEEN, programs.STOPPED, readouts.slot_name(run, slot)
    )


def stop(run: Run, decker: Thing, index: int) -> None:
    slot = run.decker.running[index]
    _end(run, slot)
    if slot[marks.PROGRAM] == full.LOOP:
        run.happen(story.SET, run.thing(slot[marks.AIMED_AT]).story_entry, 0)


def load(run: Run, decker: Thing, index: int) -> None:
    word = offers.stored(run, 0)[index]
    run.decker.loaded_bits |= 1 << programs.PROGRAMS.index(word)
    run.say(SEEN, programs.LOADED, (word,))


def unload(run: Run, decker: Thing, index: int) -> None:
    word = offers.stored(run, 1)[index]
    run.decker.loaded_bits &= ~(1 << programs.PROGRAMS.index(word))
    if slot := menus.slot(run, programs.RUN_SHADOW if word == programs.SHADOW_PROTOCOLS else word):
        _end(run, slot)
    run.say(SEEN, programs.UNLOADED, (word,))


def review(run: Run) -> None:
    """Frees each slot whose work is over."""
    for slot in run.decker.running:
        word, thing = slot[marks.PROGRAM], run.thing(slot[marks.AIMED_AT])
        if word == full.LOOP:
            over = entries.now(run, thing.story_entry) != slot[marks.FIGURE]
        elif word in programs.ON_A_NAN:
            over = not thing.influence
        elif word == programs.DEVICE_CONTROL or not thing.id:
            over = False
        else:
            cracked = word == programs.CRACK_ENCRYPTION and not thing.marks & marks.LOCKED
            over = cracked or thing.marks & marks.SUPPRESSED != 0 or not menus.beside(run, thing)
        if over:
            _end(run, slot)
