"""A new SR3 run differs from one that began on the release only by revision 4's corrections, listed here.

`test_same_play.py` holds the older runs to the release. Here each step of such a run is played again with the
corrections on, from the same state and with the same dice. Its events must be the same, unless a reason
applies. A sixth Initiative die, a worm's size and new rows on menus change no step that starts from the same
state: `tests/rules/sr3/test_corrections.py` has those.

Revision 5 changes no die and no outcome in an old scenario. It letters foes, and tells blows in other words.
"""

import collections

from jackpoint_rules import REVISION, sr3
from jackpoint_rules.contract import PLAYER, ROLL
from jackpoint_rules.dice import replaying
from jackpoint_rules.menu import Refused
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.words import (
    advanced,
    combat,
    fighting,
    gear,
    menus,
    ops,
    results,
    settings,
    sheet,
    utilities,
)
from jackpoint_rules.state import freeze, restore
from tests.support import worlds
from tests.support.wanderer import every_menu
from tests.support.wandering import TEXT, Wander, stored

CHANGED_VERBS = {
    "an account covers Decrypt File": [ops.DECRYPT_FILE],
    "successes count, not net ones": [
        advanced.VALIDATE,
        advanced.BLOCK,
        advanced.RESTRICT_ICON,
        advanced.ALTER_ICON,
        advanced.ALTER_IC,
    ],
    "Track has a trace modifier": [advanced.USE_TRACK],
    "a worm comes off a file by a Computer Test": [advanced.DISINFECT],
    "Intercept Data uploads and disguises": [advanced.INTERCEPT, advanced.DISGUISE],
    "Locate IC finds scramble code": [ops.LOCATE_IC],
    "other decks hear of encryption": [
        advanced.ENCRYPT_FILE,
        advanced.ENCRYPT_SLAVE,
        advanced.ENCRYPT_SUBSYSTEM,
    ],
    "operations for others take effect": [
        advanced.LOGON_FOR,
        advanced.LOCATE_FOR,
        advanced.EDIT_FOR,
        advanced.CONTROL_FOR,
    ],
}


def reasons(before, command, events):
    """`events` are those of both versions of the step."""
    words = {event[1][0] for event in events}
    doing = before.doing if before.agenda else command[1]
    modifiers = {word for event in events if event[0] & ROLL for word, _ in event[5]}
    at_work = [each for each in before.programs if each.marks & marks.RUNNING and each.marks & marks.FRAME]
    applies = {reason: words & {*verbs} or doing in verbs for reason, verbs in CHANGED_VERBS.items()} | {
        "a reality filter lowers the MPCP": before.decker.tag(gear.FILTER)
        and sheet.MPCP in modifiers | words,
        "each burden raises its own kinds of test": modifiers & {*gear.BURDENS},
        "frames and DINABs": at_work
        or words & {gear.ACTS, gear.FRAME_GONE}
        or any(each.tag(gear.ORDER) for each in before.programs),
        "compressing is a choice": before.utility(utilities.COMPRESSOR)
        and words & {results.PACKED, ops.LOADED},
        "a defender may lower the Detection Factor": advanced.EXPOSE_ICON in words,
        "the host opposes a defender with no account": ops.SECURITY_TEST in words
        and fighting.BOUNCE in words,
    }
    return [reason for reason, holds in applies.items() if holds]


def test_the_corrections_change_only_the_steps_that_they_are_about():
    counts, unexplained = collections.Counter(), []
    for seed in range(40):
        deck = Wander(worlds.world(seed), seed, replayed=0)
        del deck.state.rules
        while not deck.state.over and len(deck.steps) < 60:
            before, run = (restore(sr3, deck.file, stored(list(freeze(deck.state)))) for _ in range(2))
            deck.step()
            step = deck.steps[-1]
            run.rules = 4
            try:
                events = stored(sr3.apply(run, step.command, replaying(step.faces)))
            except Refused:
                events = []
            why = reasons(before, step.command, events + step.events)
            counts["same" if events == step.events else "different"] += 1
            counts["held"] += not why
            if events != step.events and not why:
                unexplained.append((seed, [TEXT.render(event[1]) for event in events + step.events]))
    assert unexplained == []
    assert counts["held"] > counts["same"] // 2 > counts["different"] > 0


def _bare(value):
    """With no foe's letter."""
    if not isinstance(value, list):
        return value
    lettered = len(value) == 3 and value[0] in (fighting.LETTERED, fighting.ONLY_FOE)
    return value[1] if lettered and isinstance(value[2], str) else [_bare(part) for part in value]


def _but_for_blows(events):
    blows = (*fighting.BLOWS, combat.MISSES, combat.SHRUGGED, combat.IC_HIT, combat.ICON_HIT)
    return [(event[0], "a blow") if event[1][0] in blows else _bare(event) for event in events]


def _harm(run):
    return run.decker.icon, run.decker.stun, run.pool, run.tallies, [thing.damage for thing in run.things]


def test_revision_5_tells_the_same_play_in_other_words_and_a_run_of_revision_4_has_none_of_them():
    blows = 0
    for seed in range(25):
        deck = Wander(worlds.world(seed), seed, replayed=0)
        deck.state.rules = 4
        while not deck.state.over and len(deck.steps) < 60:
            run = restore(sr3, deck.file, stored(list(freeze(deck.state))))
            deck.step()
            step, run.rules = deck.steps[-1], REVISION
            assert _bare(step.events) == step.events
            assert not {event[1][0] for event in step.events} & {*fighting.BLOWS}
            if step.command[1] != settings.ORDERS:
                dice = replaying(step.faces)
                events = stored(sr3.apply(run, step.command, dice))
                assert (_but_for_blows(events), dice.faces) == (_but_for_blows(step.events), step.faces)
                assert _harm(run) == _harm(deck.state)
                blows += any(event[1][0] in fighting.BLOWS for event in events)
        assert deck.state.over or (menus.MAP,) not in every_menu(sr3, deck.state, PLAYER)
    assert blows > 20
