"""Puts each blow of a record in the form that the kit makes a card of, and adds any offer of a Benny."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules.contract import FLAGS, KEEP, PHRASE, PLAYER, ROLL, SEEN, SUCCESSES
from jackpoint_rules.kit import recounting
from jackpoint_rules.kit import words as kit
from jackpoint_rules.kit.foes import THING
from jackpoint_rules.savage import faces, fight, marks
from jackpoint_rules.savage.words import full, screens
from jackpoint_rules.savage.words import sheet as say
from jackpoint_rules.state import ASKED, QUESTION
from jackpoint_rules.story import words as story

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Event, Phrase
    from jackpoint_rules.savage.state import Run

_CONDITIONS: Final = {
    say.SHAKEN: screens.IS_SHAKEN,
    say.VULNERABLE: screens.IS_VULNERABLE,
    say.DISTRACTED: screens.IS_DISTRACTED,
}
_TRIGGERED: Final = (
    story.PASSAGE, story.SPOKEN, story.LINE, story.AWAITED, story.REVEALED, story.NOW_SET, story.GOAL_MET,
    story.COUNTDOWN_STARTS, story.COUNTDOWN_ENDS, story.COUNTDOWN_STOPPED,
)  # fmt: skip
_OUTCOMES: Final = (
    say.IT_FAILS,
    say.RESISTS,
    say.WALL_DOWN,
    say.IS_NOW,
    say.WOUNDED,
    say.IS_BRICKED,
    say.WALL_UP,
)


def recount(run: Run, events: Sequence[Event]) -> list[Event]:
    decker, foes = run.decker, fight.foes(run)
    names = [foe[THING].name for foe in foes]
    question = run.agenda[0][QUESTION] if run.agenda and run.agenda[0][ASKED] == PLAYER else (0,)
    if events[1:] and _was_offered(run, events[0][PHRASE]):
        events = events[1:]
    found: list[Event] = []
    tried: Any = None  # what a foe is in the middle of
    for index, event in enumerate(events):
        phrase, word = event[PHRASE], 0 if event[FLAGS] & ROLL else event[PHRASE][0]
        following = events[index + 1][PHRASE][0] if events[index + 1 :] else 0
        if word in _TRIGGERED and found[1:] and found[-1][PHRASE][0] == say.TOTAL:
            found.insert(-2, event)  # what an attack has woken speaks before the roll, not over its outcome
            continue
        if _is_implied(run, phrase, following):
            continue
        if word in (say.TRIES, say.WALLS_UP):
            tried = event
        elif word == full.BLOW:
            if tried in found:
                found.remove(tried)
            if following == say.IS_OUT and phrase[2] != decker.name:
                continue
            event = SEEN, _wound(run, phrase, names)
        elif word == say.SOAKED and run.full:  # its blow says so
            continue
        elif word == full.TOKENS_NOW and found[1:] and found[-2][FLAGS] & ROLL:
            event = SEEN, (kit.WON if found[-2][SUCCESSES] else kit.LOST, phrase)
        elif word in _OUTCOMES and tried and not event[FLAGS] & KEEP:
            blow = _taken(tried[PHRASE], phrase) if tried[PHRASE][3] == decker.name else None
            if (blow or word == say.WALL_UP) and tried in found:
                found.remove(tried)
            event = SEEN, blow or (kit.THING, phrase)  # with no verdict, since it is the foe's
        elif (word, following) in ((say.WOUNDED, say.IS_OUT), (say.DISCONNECTED, say.CONNECTED)):
            continue
        elif word == say.CONNECTED:
            event = SEEN, phrase, phrase[2]
        elif word:
            event = event[FLAGS], _given(run, phrase, names) or _judged(run, phrase)
        if event[PHRASE][0] in kit.BLOWS and found and found[-1][PHRASE][0] == say.TOTAL:
            total = found[-1][PHRASE][1]  # a blow's page has no room for the working
            found[-1] = SEEN, (say.TOTAL, total if isinstance(total, int) else total[1])
        found.append(event)
    pending = bool(question[0] in (say.SOAK_IT, full.WOULD_WOUND) and tried in found)
    if pending:
        found[found.index(tried) :] = [(SEEN, (kit.HITS_YOU, tried[PHRASE][1], 1, (say.CRACK,)))]
    if any(event[PHRASE][0] in kit.BLOWS for event in found):  # a blow's page has the player's card
        found = [event for event in found if event[PHRASE][0] not in (full.DEALT, full.SHUFFLED)]
    if question[0] in (say.SPEND_BENNY, full.DRAW_AGAIN) and found:
        found += _offer(run, question)
    found = recounting.with_verdicts(found, say.TOTAL, (full.STOLE, full.STOLE_WORTH))
    recounting.draw_blows(found, foes, decker.wounds + pending, marks.WOUND_BOXES)
    recounting.give_faces(found, foes, say.WAKES)
    recounting.give_emblems(run, found, say.CONNECTED)
    return found


def _is_implied(run: Run, phrase: Phrase, following: int) -> bool:
    """A foe's Benny or recovery needs no page of its own just before the blow that it leads to."""
    if phrase[0] == full.SPENDS_A_BENNY:
        return following == full.BLOW or following in _OUTCOMES
    return phrase[0] == say.RECOVERS and phrase[1] != run.decker.name and following == say.TRIES


def _was_offered(run: Run, first: Phrase) -> bool:
    """Whether a record opens with what the page before it showed, when it offered a Benny."""
    return first[0] in (say.FAILS, say.WOUNDED) or (first[0] == full.BLOW and first[2] == run.decker.name)


def _wound(run: Run, blow: Phrase, foes: list[str]) -> Phrase:
    _, striker, struck, harm = blow
    if struck == run.decker.name:
        return kit.HITS_YOU, striker, harm, None
    return (kit.YOU_HIT, struck, harm, None) if struck in foes else (kit.THING, blow)


def _taken(tried: Phrase, outcome: Phrase) -> Phrase:
    _, name, verb, _ = tried
    word = outcome[0]
    if word in (say.IT_FAILS, say.RESISTS):
        return kit.MISSES_YOU, name, 0, None
    if word == say.WALL_DOWN:
        return kit.HITS_YOU, name, (screens.WALL_FALLS,), (say.DOWN,)
    return kit.HITS_YOU, name, 1 if word == say.WOUNDED else (_CONDITIONS[outcome[2][0]],), verb


def _given(run: Run, phrase: Phrase, foes: list[str]) -> Phrase | None:
    word = phrase[0]
    if word == say.FAILS and run.again and run.again[0] == phrase[1][0]:
        phrase = say.RESISTS, run.thing(run.again[1]).name
    if phrase[0] not in (say.RESISTS, say.IS_NOW, say.WOUNDED) or phrase[1] not in foes:
        return None
    if phrase[0] == say.RESISTS:
        return kit.YOU_MISS, phrase[1], 0, None
    return kit.YOU_HIT, phrase[1], 1 if word == say.WOUNDED else (_CONDITIONS[phrase[2][0]],), None


def _judged(run: Run, phrase: Phrase) -> Phrase:
    """Some words are good news or bad by whom they are about."""
    word, is_own = phrase[0], run.decker.name in phrase[1:2]
    if word == say.IS_OUT:
        return screens.YOU_ARE_DOWN if is_own else screens.FOE_DOWN, phrase[1]
    if word == say.DISCONNECTED and run.over and not run.decker.marks & marks.OUT:
        return (kit.JACKED_OUT,)
    if is_own and word in (say.RECOVERS, say.RESISTS):
        return kit.WON, phrase
    if word in (say.IS_NOW, say.WOUNDED) or (is_own and word == say.STILL_SHAKEN):
        return kit.LOST if is_own else kit.WON, phrase
    return phrase


def _offer(run: Run, question: Phrase) -> list[Event]:
    verdict: Phrase = screens.POOR_CARD, faces.card_name(run.decker.card)
    if question[0] == say.SPEND_BENNY:
        _, _, total, wanted = question
        verdict = (kit.SHORT, (screens.YOU_WANT, wanted)) if total < wanted else (kit.SUCCEEDS,)
    return [(SEEN, verdict), (SEEN, (kit.OFFER, (screens.BENNY,), 1, run.decker.bennies))]
