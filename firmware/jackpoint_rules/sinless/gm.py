"""What the GM can change."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.contract import SECRET
from jackpoint_rules.kit import control
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sinless import attacks, defence, ending, keys, marks, menus, rounds
from jackpoint_rules.sinless.words import full
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.kit.control import Control
    from jackpoint_rules.sinless.state import Run, Thing

_MOST_ALERT: Final = 999
_MOST_INITIATIVE: Final = 99


def controls(run: Run, thing: Thing) -> list[Control]:
    if not run.full:
        return _in_any_format(thing)
    if not thing.id:
        return _of_the_decker(run)
    if thing.kind == full.RESPONSE:
        return [] if thing.marks & marks.GONE else [control.number(full.WAKES_AT, "alert", 1, _MOST_ALERT)]
    found = _in_any_format(thing)
    if thing.kind == say.HOST:
        found += [
            control.number(full.WAKES_AT, "alert", 0, _MOST_ALERT),
            control.number(full.SITE, "code", 0, len(full.SITES) - 1),
            control.number(full.INFLUENCE, "left", 0, _MOST_ALERT),
        ]
    elif thing.kind == say.PHYSICAL or thing.ratings:
        found.append(control.number(full.HARDENING, "hardening", 0, 12))
    if thing.ratings:
        found += [
            control.number(full.DAMAGE, "damage", 0, thing.ratings[marks.COHESION]),
            control.number(full.INITIATIVE, "initiative", 1, _MOST_INITIATIVE),
        ]
    return found


def _of_the_decker(run: Run) -> list[Control]:
    decker = run.decker
    return [
        control.number(full.ALERT, "alert", 0, _MOST_ALERT),
        control.number(full.HEAT, "heat", 0, 4),
        control.number(say.TRACE_TURNS, "step", 0, 20),
        control.number(full.PHYSICAL, "physical", 0, menus.track(decker, full.PHYSICAL)[1]),
        control.number(full.STUN, "stun", 0, menus.track(decker, full.STUN)[1]),
        control.number(full.DECK_DAMAGE, "damage", 0, menus.track(decker, full.DECK_DAMAGE)[1]),
        control.number(full.KISMET, "kismet", 0, 20),
        control.number(full.INITIATIVE, "initiative", 0, _MOST_INITIATIVE),
    ]


def _in_any_format(thing: Thing) -> list[Control]:
    if not thing.id:
        return [
            control.number(say.TRACE_TURNS, "step", 0, 20),
            control.number(say.AVATAR_HARM, "damage", 0, marks.BOXES),
        ]
    if thing.kind in (say.NAN, say.TOPIC) or thing.marks & marks.ONE_TIME:
        return []
    found: list[Control] = [control.number(say.SECURITY, "rating", 1, 12)]
    if thing.kind == say.HOST:
        return found + [
            control.number(say.TRACE_TURNS, "step", 0, 20),
            control.switch(say.OPEN_TO_DECKER, marks.ADMITTED),
        ]
    found += [control.switch(kit.REVEALED, marks.KNOWN), control.switch(say.IN_AR, marks.SHIFTED)]
    if thing.kind not in say.ENTITIES:
        return found + [
            control.switch(say.OPEN_TO_DECKER, marks.ADMITTED),
            control.switch(say.IS_ENCRYPTED, marks.LOCKED),
        ]
    leave = (
        control.action(say.LOG_IN, _log_in)
        if thing.marks & marks.GONE
        else control.action(say.LOG_OUT, keys.log_out)
    )
    return found + [
        control.switch(say.HOSTILE, marks.RUNNING),
        control.switch(say.IS_SUPPRESSED, marks.SUPPRESSED),
        leave,
    ]


def _log_in(run: Run, avatar: Thing) -> None:
    """It comes back with a new key."""
    avatar.marks &= ~marks.GONE
    run.say(SECRET, say.LOGS_IN, avatar.name)


def settle(run: Run) -> None:
    if not run.decker.trace_left:
        run.decker.marks &= ~marks.WARNED
    if run.full:
        for thing in run.things:
            if thing.ratings:
                attacks.crash_if_broken(run, thing)
        rounds.review(run)
        defence.dump_if_down(run)
    elif run.decker.damage == marks.BOXES:
        ending.dump(run)
