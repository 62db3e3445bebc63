"""Puts each blow of a record in the form that the kit makes a card of, and adds any offer of Edge."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules.contract import FLAGS, PHRASE, PLAYER, ROLL, SEEN
from jackpoint_rules.kit import recounting
from jackpoint_rules.kit import words as kit
from jackpoint_rules.kit.foes import THING
from jackpoint_rules.sr6.core import persona
from jackpoint_rules.sr6.player import fight
from jackpoint_rules.sr6.words import labels, news, resonance, screens, sheet, software, stats, verbs
from jackpoint_rules.state import ASKED, QUESTION

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Event, Phrase
    from jackpoint_rules.sr6.state import Run

_ATTACKS: Final = (*verbs.ATTACKS, resonance.RESONANCE_SPIKE)
_BLOWS: Final = (news.DEALT, news.SHOCKED, news.BLOW, news.BURNS, news.MISSES, news.DRAINS)
_ENDS_A_FOE: Final = (news.CRASHES, news.IS_BRICKED, news.KNOCKED_OUT, news.DYING)
# What a foe's hit does in place of damage. Each has a card that says so.
_EFFECTS: Final = (news.TRACKED, news.BREAKS_IN, news.SCRAMBLED, news.PROGRAM_CRASHES, news.LINK_LOCKS)
_ANSWERS: Final = 2  # of a question


def recount(run: Run, events: Sequence[Event]) -> list[Event]:
    foes, (wounds, boxes, track) = fight.foes(run), persona.worst_track(run)
    names = [foe[THING].name for foe in foes]
    if events[1:] and tuple(events[0][PHRASE][:2]) == (news.MISSES, run.decker.name):
        events = events[1:]  # the page that offered Edge has shown it
    found: list[Event] = []
    held: list[Event] = []  # what is told between a roll and its blow comes after the blow
    rolled = 0  # the word of an attack or a defence that has not had its blow
    for index, event in enumerate(events):
        phrase, word = event[PHRASE], event[PHRASE][0]
        following = events[index + 1][PHRASE][0] if events[index + 1 :] else 0
        if event[FLAGS] & ROLL:
            rolled = word if word in _ATTACKS or word == news.DEFEND else rolled
            found.append(event)
        elif word == news.INITIATIVE_IS or (
            word == news.GAINS_EDGE and following in (news.DEFEND,) + _ATTACKS
        ):
            pass
        elif word == news.BOUGHT and phrase[1][0] in _ATTACKS:
            rolled = phrase[1][0]
        elif word in _BLOWS and (word != news.DRAINS or isinstance(phrase[1], str)):
            if following not in _ENDS_A_FOE or word in (news.BLOW, news.BURNS):
                found += [(SEEN, _blow(run, phrase, names, track))] + held
                held.clear()
            rolled = 0
        elif word in _EFFECTS and rolled == news.DEFEND:
            recounting.take_rolls(found, sheet.HITS)
            found.append(event)
            rolled = 0
        elif word in (news.KNOCKED_OUT, news.DYING) and phrase[1] == run.decker.name:
            found.append((SEEN, (screens.YOU_ARE_OUT, phrase)))
        else:
            (held if rolled and word != sheet.HITS else found).append(event)
    if found and run.agenda and run.agenda[0][ASKED] == PLAYER:
        _ask(run, found, names)
    found = recounting.with_verdicts(found + held, sheet.HITS, (news.COPIED,))
    recounting.draw_blows(found, foes, wounds, boxes)
    recounting.give_faces(found, foes, news.LAUNCHES)
    recounting.give_faces(found, foes, news.COMES)
    recounting.give_emblems(run, found, kit.YOU_ARE_IN)
    return found


def _blow(run: Run, phrase: Phrase, foes: list[str], track: int) -> Phrase:
    """The health bar is the worst `track`, so harm to another only says which that was."""
    word, own = phrase[0], run.decker.name
    if word == news.DRAINS:
        _, foe, amount, attribute = phrase
        short = (labels.SHORT_FOR_DATA_PROCESSING,) if attribute[0] == stats.DATA_PROCESSING else attribute
        return kit.HITS_YOU, foe, (kit.LOSS, 0, amount), short
    striker, struck = (phrase[2], phrase[1]) if word in (news.DEALT, news.SHOCKED) else phrase[1:3]
    harm: Any = 0 if word == news.MISSES else phrase[3]
    note = phrase[4] if phrase[4:] else None
    if struck in foes:
        note = note if striker == own else (screens.BY_A_SPRITE,)
        harm = (kit.LOSS, 0, harm) if word == news.SHOCKED and harm else harm
        return kit.YOU_MISS if word == news.MISSES else kit.YOU_HIT, struck, harm, note
    if struck == own and isinstance(striker, str):
        if word == news.MISSES:
            return kit.MISSES_YOU, striker, 0, None
        is_shown = not harm or (note[0] if note else stats.MATRIX_DAMAGE) == track
        return kit.HITS_YOU, striker, harm if is_shown else (kit.LOSS, 0, harm), note
    if struck == own and harm:  # by a bomb or the like, which has no face to draw
        return screens.YOU_ARE_HURT, phrase
    is_good = bool(harm) == (word == news.DEALT) and not (word == news.MISSES and striker == own)
    return kit.WON if is_good else kit.LOST, phrase


def _ask(run: Run, found: list[Event], foes: list[str]) -> None:
    """A roll that waits for an answer has no verdict yet, unless that answer is about Edge."""
    question, test = run.agenda[0][QUESTION], run.test
    if question[0] != labels.SHORT_BY:
        if found[-1][PHRASE][0] == sheet.HITS:
            found[-1] = SEEN, (kit.THING, found[-1][PHRASE])
        return
    other, short = run.thing(test.target), (kit.SHORT_BY, question[1])
    if other.name in foes and test.pool and test.verb != software.PATROL:
        found.append((SEEN, (kit.HITS_YOU, other.name, (kit.A_HIT,), short)))
    elif other.name in foes and test.verb in _ATTACKS:
        found.append((SEEN, (kit.YOU_MISS, other.name, 0, short)))
    else:
        price = run.agenda[0][_ANSWERS][1][1]
        found += [(SEEN, (kit.SHORT, short)), (SEEN, (kit.OFFER, (stats.EDGE,), price, question[2]))]
