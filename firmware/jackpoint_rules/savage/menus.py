"""What the player may do. Only what is on the same network is within reach."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import words
from jackpoint_rules.kit import rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.menu import View
from jackpoint_rules.savage import front, marks, systems
from jackpoint_rules.savage.words import full, screens
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Phrase, Row
    from jackpoint_rules.menu import Menu
    from jackpoint_rules.savage.state import Run, Thing

_MOST_ACTIONS: Final = 3
_FLAGS = ((marks.SHAKEN, "S"), (marks.DISTRACTED, "D"), (marks.VULNERABLE, "V"))


def beside(run: Run, thing: Thing) -> bool:
    return bool(run.decker.network and (thing.network == run.decker.network or thing.marks & marks.OWN))


def in_sight(run: Run, thing: Thing) -> bool:
    return not thing.id or bool(thing.marks & marks.KNOWN and beside(run, thing))


def held(run: Run, thing: Thing) -> bool:
    """Whether the decker controls it, directly or through the program that runs it."""
    for one in (thing, run.thing(thing.run_by)):
        if one.marks & (marks.CAPTURED | marks.OWN) and not one.marks & marks.OUT:
            return True
    return False


def is_foe(run: Run, thing: Thing) -> bool:
    """Whether it is here, and fighting the decker."""
    return thing.marks & (marks.HOSTILE | marks.CAPTURED | marks.OUT) == marks.HOSTILE and beside(run, thing)


def is_open(run: Run, file: Thing) -> bool:
    system = run.thing(file.kept_on)
    return not system.id or (held(run, system) and not system.marks & marks.OUT)


def _in_short(card: int) -> str:
    rank = (card + 7) // 4
    if card >= marks.JOKER:
        return "JK"
    return ("JQKA"[rank - 11] if rank > 10 else str(rank)) + "cdhs"[(card - 1) % 4]


def _flags(thing: Thing) -> str:
    wall = "F" + str(thing.firewall) if thing.firewall else ""
    return wall + "".join(letter for mark, letter in _FLAGS if thing.marks & mark)


def condition(thing: Thing) -> Phrase | None:
    """The worst that it is under."""
    if thing.marks & marks.SHAKEN:
        return (screens.IS_SHAKEN,)
    if thing.marks & marks.VULNERABLE:
        return (screens.IS_VULNERABLE,)
    return (screens.IS_DISTRACTED,) if thing.marks & marks.DISTRACTED else None


def header(run: Run) -> View:
    decker = run.decker
    place: Phrase = (words.NAME, run.thing(decker.network).name) if decker.network else (say.OFFLINE,)
    if decker.acting_through:
        place = (say.AS, run.thing(decker.acting_through).name)
    status = (say.STATUS, decker.bennies, _flags(decker), "*" * run.actions_left)
    clock = (full.ROUND_AND_CARD, run.turn, _in_short(decker.card)) if run.full and decker.card else None
    view = View(place, clock or (say.ROUND, run.turn), status, (decker.wounds, marks.WOUND_BOXES))
    wall: list[Phrase] = [(screens.OWN_WALL, decker.firewall)] * bool(decker.firewall)
    gauges = wall + [(screens.BENNIES_LEFT, decker.bennies), (words.NAME, status[-1])]
    view.gauges, view.alert = gauges, condition(decker)
    if clock:  # a fight's page has the last two
        gauges[-2:] = gauges[-1], gauges[-2], (screens.OWN_CARD, clock[-1])
        view.alert = view.alert or (say.ROUND, run.turn)
    return view


def top(run: Run) -> list[Row]:
    own = verbs(run, run.decker)
    return front.top(run, own) if run.full else front.basic_top(run, own)


def verbs(run: Run, thing: Thing | None) -> list[int]:
    decker = run.decker
    if not thing:
        return [kit.JACK_OUT]
    if not thing.id:
        found = [say.UNSHAKE] if thing.marks & marks.SHAKEN and decker.bennies else []
        found += [say.AS_MYSELF] if decker.acting_through else []
        found += [say.FIREWALL] if decker.network else []
        found += [say.MULTI_ACTION] if run.actions_left == run.actions_declared else []
        if run.full and decker.network:
            fresh = run.actions_left == run.actions_declared and not decker.marks & marks.SHAKEN
            fighting = any(is_foe(run, foe) and foe.card for foe in run.things)
            found += ([full.HOLD] if fresh and fighting else []) + [say.SUPPORT]
        return found + [kit.END_TURN] + ([say.DISCONNECT] if decker.network else [])
    if thing.kind == say.NETWORK:
        return [] if thing.id == decker.network else [say.CONNECT]
    if not beside(run, thing):
        return []
    if thing.marks & marks.OUT:
        return [say.REPAIR] if thing.kind == say.SYSTEM else []
    if thing.kind == say.FILE:
        return [say.ERASE] if thing.marks & marks.STOLEN else [say.STEAL, say.ERASE]
    if held(run, thing):
        if thing.kind == say.SYSTEM:
            has = thing.marks if thing.story_entry else 0
            found = [say.READ if has & marks.READABLE else say.USE]
            return found + ([kit.WATCH] if has & marks.HAS_FEED else []) + [say.FIREWALL, say.CRACK]
        found = [say.ASSIST] if thing.kind == say.UTILITY else []
        return found + ([] if thing.marks & marks.OWN else [say.ACT_THROUGH, say.FIREWALL])
    if thing.marks & marks.LOCKED_OUT:
        return [say.REPAIR, say.CRACK]
    seize = say.WORK if thing.id == run.task else full.BEGIN_TASK if thing.tokens_needed else say.OVERRIDE
    ways = [say.CRACK, seize] if run.full and thing.kind == say.HACKER else [seize, say.CRACK]
    return ([say.BREACH] if thing.firewall else []) + ways + [say.BACKDOOR]


def obstacle(run: Run, word: int, thing: Thing) -> Phrase | None:
    decker = run.decker
    actor = thing if word in (say.ASSIST, say.ACT_THROUGH) else run.thing(decker.acting_through)
    if word == say.CONNECT:
        actor = decker
    if word == full.BEGIN_TASK and run.task:
        return full.ONE_TASK, run.thing(run.task).name
    if thing.kind == say.FILE and not is_open(run, thing):
        return full.NEEDS_CONTROL, run.thing(thing.kept_on).name
    if word in say.ALL_ACTIONS or word == full.BEGIN_TASK:
        if actor.marks & marks.SHAKEN:
            return say.TOO_SHAKEN, actor.name
        if actor.id and actor.acted == run.turn:
            return say.HAS_ACTED, actor.name
    return (say.WALLED, thing.name) if word == say.OVERRIDE and thing.firewall else None


def is_rolled(word: int, thing: Thing) -> bool:
    return word in say.ROLLED or bool(word in say.ON_A_FILE and thing.firewall)


def form(run: Run, word: int, thing: Thing, path: Path) -> Menu | None:
    labels: list[Phrase] = []
    if word == say.BACKDOOR:
        labels = [(say.AGAINST, (trait,)) for trait in say.BACKDOOR_TRAITS]
    elif word == say.USE and thing.story_entry:
        return systems.form(run, thing, path)
    elif word == say.USE:
        labels = [(words.NAME, setting) for setting in thing.positions]
    elif word == say.MULTI_ACTION:
        labels = [
            (say.ACTIONS, count, marks.multi_action_penalty(count)) for count in range(1, _MOST_ACTIONS + 1)
        ]
    elif word == say.OFFER_BENNIES:
        labels = [(when,) for when in say.BENNY_OFFERS]
    return rows.options(word, path, labels) if labels else None


def note(run: Run, thing: Thing) -> Phrase | None:
    if thing.kind == say.NETWORK:
        return (say.WIRELESS if thing.marks & marks.WIRELESS else say.WIRED,)
    if thing.kind == say.FILE:
        had = full.TAG_STOLEN if thing.marks & marks.STOLEN else full.TAG_FILE
        return (full.TAG_ERASED if thing.marks & marks.OUT else had,)
    if thing.marks & marks.OUT:
        return (say.BRICKED if thing.kind == say.SYSTEM else say.DOWN,)
    if held(run, thing):
        return (words.NAME, thing.set_to) if thing.set_to else (say.YOURS,)
    if thing.tokens_needed and thing.id:
        return (full.LOCKED_OUT if thing.marks & marks.LOCKED_OUT else full.TAG_TASK,)
    return words.NAME, _flags(thing) + ("!" if thing.marks & marks.HOSTILE else "")
