"""Action Cards. A card is a number: 1 is the Two of Clubs, 52 the Ace of Spades, and 53 and 54 the Jokers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, PLAYER, SEEN
from jackpoint_rules.savage import faces, marks
from jackpoint_rules.savage.words import full
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.savage.state import Run, Thing

_CARDS: Final = 54


def _draw(run: Run) -> int:
    """If the pack runs out in the middle of a deal, all but the cards in hand go back."""
    if len(run.dealt) == _CARDS:
        run.dealt = list({thing.card for thing in run.things + [run.decker] if thing.card})
    left = [card for card in range(1, _CARDS + 1) if card not in run.dealt]
    card = left[run.dice.roll(1, len(left)) - 1]
    run.dealt = list(run.dealt) + [card]
    return card


def _hand(run: Run, thing: Thing) -> list[int]:
    """The cards that it may choose from, highest first."""
    edges = thing.edges
    if marks.has_edge(edges, full.HESITANT):
        pair = _draw(run), _draw(run)
        return [max(pair) if max(pair) >= marks.JOKER else min(pair)]
    more = (
        2 if marks.has_edge(edges, full.IMPROVED_LEVEL_HEADED) else marks.has_edge(edges, full.LEVEL_HEADED)
    )
    hand = [_draw(run) for _ in range(1 + more)]
    while marks.has_edge(edges, full.QUICK) and max(hand) <= marks.HIGHEST_FIVE:
        hand = [_draw(run)]
    return sorted(hand, reverse=True)


def gather_up(run: Run) -> None:
    for thing in run.things + [run.decker]:
        if thing.card:
            thing.card = 0
    if run.dealt and max(run.dealt) >= marks.JOKER:
        run.dealt = ()
        run.say(SEEN, full.SHUFFLED)


def deal(run: Run, foes: list[Thing]) -> None:
    """Each Wild Card gets one, and the Extras of each kind share one. Cards are face up, so foes show."""
    for index, foe in enumerate(foes):
        foe.marks |= marks.KNOWN
        foe.letter = foe.letter or 1 + max(thing.letter for thing in run.things)
        group = [each for each in foes[:index] if each.kind == foe.kind and not each.marks & marks.WILD_CARD]
        if group and not foe.marks & marks.WILD_CARD:
            foe.card = group[0].card
            continue
        foe.card = _hand(run, foe)[0]
        run.say(SEEN, full.DEALT, foe.name, faces.card_name(foe.card))
        if foe.card >= marks.JOKER:
            run.say(SEEN | CUE, full.THEIR_JOKER)
            run.decker.gm_bennies += 1
            for each in foes:
                each.bennies += bool(each.marks & marks.WILD_CARD)
    if not run.decker.marks & marks.HOLDING:
        deal_to_the_player(run)


def deal_to_the_player(run: Run) -> None:
    _choose(run, _hand(run, run.decker))


def _choose(run: Run, hand: list[int]) -> None:
    """The highest is taken unasked, unless a lower one avoids a complication or suits Calculating."""
    best = hand[0]
    safe = [card for card in hand if not (run.task and marks.is_club(card))] or hand
    low = marks.has_edge(run.decker.edges, full.CALCULATING) and hand[-1] <= marks.HIGHEST_FIVE < best
    if low or safe[0] != best:
        names = [faces.card_name(card) for card in hand]
        run.ask(PLAYER, (full.WHICH_CARD,), names, hand.index(safe[0]), take, hand)
    else:
        take(run, hand, 0)


@saved_step
def take(run: Run, hand: list[int], index: int) -> None:
    """A Benny is offered against a complication, or a low card that lets a foe go first."""
    decker, card = run.decker, hand[index]
    decker.card = card
    run.say(SEEN, full.DEALT, decker.name, faces.card_name(card))
    if card >= marks.JOKER:
        decker.bennies += 1
        run.say(SEEN | CUE, full.JOKERS_WILD)
        return
    behind = any(thing.card > card for thing in run.things)
    poor = (run.task and marks.is_club(card)) or (behind and card <= marks.HIGHEST_FIVE)
    wanted = decker.offer_bennies == say.ALWAYS or (poor and decker.offer_bennies == say.ON_FAILURE)
    if wanted and decker.bennies:
        answers: list[Phrase] = [(full.KEEP_CARD,), (full.DRAW, decker.bennies)]
        run.ask(PLAYER, (full.DRAW_AGAIN,), answers, 0, redraw, card)


@saved_step
def redraw(run: Run, card: int, again: int) -> None:
    if again and run.decker.bennies:
        run.decker.bennies -= 1
        drawn = _draw(run)
        run.say(SEEN, full.DEALT, (full.DRAWN,), faces.card_name(drawn))
        _choose(run, sorted([card, drawn], reverse=True))
