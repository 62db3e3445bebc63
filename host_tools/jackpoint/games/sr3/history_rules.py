"""Works out what takes back each kind of news that SR3 decks tell each other."""

import json
from collections.abc import Sequence
from typing import Any

from jackpoint.base.errors import Problem
from jackpoint.games.history_rules import Event, Happening, HistoryRules, Phrase
from jackpoint.games.sr3.news_rules import ENTRY, FIRST, SETTING
from jackpoint_rules.contract import FLAGS, PHRASE, SECRET
from jackpoint_rules.sr3.words import combat, fighting, frames, gear, gm, shared, sheet, systems
from jackpoint_rules.story.words import GM_NOTE

_WHEREABOUTS = (shared.ARRIVED, shared.PRESENT, shared.LEFT)
_KNOWS_CORRECTIONS = 2  # the first revision of the rules that does
_KNOWS_SETTINGS = 3
_KNOWS_LOCKS_AND_HELP = 4
_ADDED_STEPS = (
    *(f"frames.{module}." for module in ("overriding", "payload", "routes", "scanning", "travel")),
    *(f"operations.{module}." for module in ("decoy", "for_others", "scripting", "sniffer")),
    "frames.work.act_late",
    "worms.cleaned",
)
"""How the names begin of the steps that came with revision 4."""
_GUIDING_STEPS = ("core.karma.", "systems.journey.")
"""The same for revision 5."""


def _about(host: str, story: Sequence[Happening], *words: int) -> list[Happening]:
    return [each for each in story if each.phrase[0] in words and each.phrase[1] == host]


def _whereabouts(host: str, decker: str, story: Sequence[Happening]) -> Phrase:
    """The latest word of that decker which still stands."""
    heard = [phrase for phrase, own in _about(host, story, *_WHEREABOUTS) if not own and phrase[2] == decker]
    return heard[-1] if heard else [shared.LEFT, host, decker]


def _alert(word: int, host: str, story: Sequence[Happening]) -> Phrase:
    level, calmed = sheet.NO_ALERT, False
    for (kind, _, alert), _ in _about(host, story, shared.ALERT, shared.CALMED):
        level = max(level, alert) if kind == shared.ALERT else alert
        calmed |= kind == shared.CALMED
    return [shared.UNDONE, host, word, level, int(calmed)]


def _shutdown(word: int, host: str, story: Sequence[Happening]) -> Phrase:
    latest = [phrase for phrase, _ in _about(host, story, shared.SHUTDOWN, shared.AVERTED)][-1:]
    counting = bool(latest) and latest[0][0] == shared.SHUTDOWN
    if word == shared.AVERTED:
        return latest[0] if counting else []
    return [] if counting else [shared.UNDONE, host, word]


def _file(word: int, host: str, name: str, story: Sequence[Happening], rank: str) -> Phrase:
    others = [own for phrase, own in _about(host, story, word) if phrase[2] == name]
    if word == shared.TAKEN:  # a run's own claim does not stand in its way
        return [] if False in others else [shared.UNDONE, host, word, name, rank]
    removed = word == shared.ERASED and Happening([gm.REMOVED, name], True) in story
    return [] if others or removed else [shared.UNDONE, host, word, name]


def _setting(news: Phrase, story: Sequence[Happening]) -> Phrase:
    """The latest change to that device which still stands, or else the setting that the run began with."""
    changes = [phrase for phrase, _ in story if phrase[0] == shared.SET and phrase[ENTRY] == news[ENTRY]]
    setting = changes[-1][SETTING : SETTING + 2] if changes else news[FIRST:]
    return [shared.UNDONE, news[1], shared.SET, news[ENTRY], *setting]


def _words(events: Sequence[Event]) -> set[int]:
    return {event[PHRASE][0] for event in events}


def _without_letters(value: Any) -> Any:
    """A question may name a foe by its letter, in words that an older deck lacks."""
    if not isinstance(value, list | tuple):
        return value
    if len(value) == 3 and value[0] in (fighting.LETTERED, fighting.ONLY_FOE) and isinstance(value[2], str):
        return value[1]
    return [_without_letters(part) for part in value]


class Rules(HistoryRules):
    def correction(self, news: Phrase, story: Sequence[Happening], rank: str) -> Phrase | None:
        word, host, *facts = news
        if word in _WHEREABOUTS:
            return _whereabouts(host, facts[0], story)
        if word in (shared.ALERT, shared.CALMED):
            return _alert(word, host, story)
        if word in (shared.SHUTDOWN, shared.AVERTED):
            return _shutdown(word, host, story)
        if word == shared.SET:
            return _setting(news, story)
        if word == shared.BOUNCED:
            return [] if _about(host, story, word) else [shared.UNDONE, host, word]
        if word == shared.ENCRYPTED:
            stands = any(not own and phrase[2] == facts[0] for phrase, own in _about(host, story, word))
            return [] if stands else [shared.UNLOCKED, host, facts[0]]
        if word in (shared.ATTACK, shared.ACTS_ON):  # a deck that was not its target has made nothing of it
            return None if Happening([shared.ARRIVED, host, facts[1]], True) in story else []
        return _file(word, host, facts[0], story, rank)

    def left_a_mark(self, news: Phrase, then: Sequence[Event], later: Sequence[Event], ended: bool) -> bool:
        match news[0]:
            case shared.ATTACK | shared.ACTS_ON:
                return True
            case shared.ALERT | shared.CALMED:  # the campaign keeps the alert that a run ends on
                return bool(then if ended else _words(then) & {systems.ACCOUNT_LOST, fighting.TURNS_ON_YOU})
            case shared.SHUTDOWN:
                return [systems.WENT_DOWN, news[1]] in [event[PHRASE] for event in later]
            case shared.SET:  # it has met a goal, or set off a trigger
                return len(then) > 1 and _words(then[1:]) != {GM_NOTE}
            case shared.TAKEN:
                return ended and bool(_words([*then, *later]) & {shared.STALE, shared.WILL_NOT_SELL})
        return False

    def is_understood(self, news: Phrase, revision: int) -> bool:
        if news[0] == shared.SET:
            return revision >= _KNOWS_SETTINGS
        if news[0] in (shared.ENCRYPTED, shared.UNLOCKED, shared.ACTS_ON):
            return revision >= _KNOWS_LOCKS_AND_HELP
        return revision >= _KNOWS_CORRECTIONS or news[0] not in shared.CORRECTIONS

    def fall_back(self, state: Any, revision: int = 1) -> None:
        agenda, corrected = json.dumps(state.agenda), revision >= _KNOWS_LOCKS_AND_HELP
        added = any(f'"{step}' in agenda for step in _GUIDING_STEPS + (() if corrected else _ADDED_STEPS))
        abroad = any(frame.tag(frames.AWAY) or frame.ways for frame in state.programs)
        if added or (abroad and not corrected):
            raise Problem(
                "It is in the middle of something that this deck's older rules lack. Choose another deck, "
                "or update this one with `jackpoint flash`."
            )
        for foe in state.things:
            if foe.letter:
                del foe.constellation
        state.agenda, state.rules = _without_letters(state.agenda), revision
        if corrected:
            return
        del state.rules
        for word in (gear.DEFIANT, gear.EXPOSED):
            state.visit.set(word, 0)

    def as_released(self, events: list[list[Any]]) -> list[list[Any]]:
        by_gm = bool(events) and events[0][PHRASE][0] == gm.CHANGED
        released = []
        for event in events:
            word, *facts = event[PHRASE]
            if word == gm.NUDGED:
                released.append([SECRET, event[PHRASE]])
            elif word == shared.PEER_HERE:
                released.append([event[FLAGS], [combat.WAKES, *facts]])
            elif not (by_gm and word in (shared.CALMED, shared.AVERTED, shared.STANDS_DOWN)):
                released.append(event)
        return released


RULES = Rules()
