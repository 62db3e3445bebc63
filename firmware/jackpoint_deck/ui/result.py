"""Turns a record's events into cards. The word of each says which kind shows it. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import words
from jackpoint_deck.canvas import COLUMNS
from jackpoint_deck.ui import paging
from jackpoint_deck.ui import text as look
from jackpoint_deck.ui.card import BANNER, DATA, DICE, KIND, LINES, NAME, PICTURE, SCORE
from jackpoint_deck.ui.page import Page
from jackpoint_rules import loader, scenes
from jackpoint_rules.contract import (
    FACES,
    FLAGS,
    KEEP,
    NUMERALS,
    OPEN_TARGET,
    OWN_SCORE,
    PHRASE,
    ROLL,
    SUCCESSES,
    TARGET,
)
from jackpoint_rules.story.words import GOALS, JOB_DONE, MESSAGE, PASSAGE
from jackpoint_rules.words import RUN_OVER

if TYPE_CHECKING:
    from jackpoint_deck.ui.text import TextFile
    from jackpoint_rules.contract import Event, Phrase, Scenario

_SHORT: Final = 100  # characters
_LARGEST_FACE: Final = 99
_FEW: Final = 6
_AN_EVENT: Final = 200  # bytes of heap, once it is on a card


def result(scenario: Scenario, events: list[Event], text: TextFile) -> Page | None:
    """Uses up the events, which are those that the player saw. None if there are none.

    The story's passages come after it. If one comes first, the page is empty, and only leads on to the rest.
    """
    loader.reserve(_AN_EVENT * len(events))  # or a long record's lines would lie all over the free space
    page, ended = Page([]), False
    cards, page.told = page.cards, True
    order: list[Any] = []
    haul = [0, 0]
    while events:
        event = events.pop(0)
        phrase = event[PHRASE]
        if phrase[0] == PASSAGE and order == [page] and _fits_in(cards, phrase):
            cards[-1][LINES] += scenario.passage(phrase[2], phrase[3]).split("\n")
        elif phrase[0] == PASSAGE:
            order.append(phrase)
        elif not (ended and phrase[0] == RUN_OVER):
            if page not in order:
                order.append(page)
            if event[FLAGS] & ROLL:
                _roll(cards, event, text)
            else:
                _tell(cards, event, text, haul)
            ended = ended or cards[-1][KIND] in (scenes.EXIT, scenes.DUMPED, scenes.RANK)
    if not order:
        return None
    for card in cards:
        _finish(card)
    page.cards = cards = paging.cut(cards)
    page.leads = bool(cards) and not (
        cards[-1][KIND] == scenes.ARRIVAL and cards[-1][LINES][1:]
    )  # no room for hints
    front: Page = order.pop(0) if order[0] is page else Page(())
    front.after = order
    return front


def _fits_in(cards: list[Any], passage: Phrase) -> bool:
    """A short description or message does, though the record had no room for its text."""
    _, title, _, size = passage
    is_a_message = not isinstance(title, str) and title[0] == MESSAGE
    return (
        size <= _SHORT
        and len(cards) + len(cards[-1][LINES]) <= _FEW
        and (is_a_message or cards[-1][KIND] == scenes.ARRIVAL)
    )


def _roll(cards: list[Any], event: Event, text: TextFile) -> None:
    """A line or two that leads up to it stays on its card."""
    flags, hits, label = event[FLAGS], event[SUCCESSES], event[PHRASE]
    card = paging.new_card(scenes.RESULT, text.look(label[0], look.BANNER) or text.plain(label))
    if cards and cards[-1][KIND] == scenes.TEXT and len("".join(cards[-1][LINES])) <= COLUMNS:
        card[LINES] = cards.pop()[LINES]
    score = ""
    if flags & OPEN_TARGET and not flags & OWN_SCORE:
        score = text.render(
            (words.SOME_HITS, hits) if hits > 1 else (words.ONE_HIT if hits else words.NO_HITS,)
        )
    target = event[TARGET] if flags & OPEN_TARGET else 0
    card[DICE], card[DATA] = (
        (
            bytes(sorted([min(face, _LARGEST_FACE) for face in event[FACES]], reverse=True)),
            target,
            flags & NUMERALS,
            score,
        ),
        text.render(label),
    )
    cards.append(card)


def _finish(card: list[Any]) -> None:
    """A roll's score opens its first line. With nothing else to say, it gives the book's name."""
    lines, dice = card[LINES], card[DICE]
    if dice and card[KIND] in (scenes.RESULT, scenes.SUCCESS, scenes.FAILURE):
        if not lines and card[DATA].lower() != card[BANNER].lower():
            lines.append(card[DATA])
        if dice[SCORE] and not card[PICTURE]:
            joined = lines and len(dice[SCORE] + lines[0]) < COLUMNS
            lines.insert(0, dice[SCORE] + " " + lines.pop(0) if joined else dice[SCORE])


def _subject(text: TextFile, phrase: Phrase) -> tuple[str, str]:
    """The picture and name of the first word among its arguments that has a picture, or its first name."""
    name = ""
    for value in phrase[1:]:
        if isinstance(value, (list, tuple)):
            picture = text.look(value[0], look.PICTURE)
            if picture:
                return picture, text.look(value[0], look.BANNER) or text.plain(value)
            picture, inner = _subject(text, value)
            if picture:
                return picture, inner
            value = inner or text.plain(value)
        name = name or (value if isinstance(value, str) else "")
    return "", name


def _tell(cards: list[Any], event: Event, text: TextFile, haul: list[int]) -> None:
    phrase, detail = event[PHRASE], event[scenes.DETAIL : scenes.EMBLEM]
    line, kind = text.plain(phrase), int(text.look(phrase[0], look.SHOWN_AS) or 0)
    picture, banner = text.look(phrase[0], look.PICTURE), text.look(phrase[0], look.BANNER)
    if event[FLAGS] & KEEP and picture in ("file", "pay"):
        haul[0] += 1
        haul[1] += phrase[2] if picture == "pay" else 0
    if cards and cards[-1][KIND] == kind <= scenes.FAILURE and cards[-1][LINES]:
        again = cards[-1][PICTURE] if kind == scenes.RESULT else not picture
        kind = scenes.TEXT if again else kind  # the same verdict, or a second change
    card = _card_for(cards, kind)
    if kind == scenes.GOAL:
        card[BANNER] = banner or text.render((GOALS,))
        card[LINES].append((picture, line))
    elif kind == scenes.OFFER:
        card[NAME] = card[NAME] if card[KIND] > scenes.FAILURE else line
    elif kind == scenes.TEXT or kind > scenes.GOAL:
        card[LINES].append(line)
    elif kind == scenes.RESULT:
        card[BANNER], card[PICTURE] = banner or str(text.plain(phrase[-1])), picture
        card[LINES].append(line)
    else:
        card[KIND], card[BANNER], card[PICTURE] = kind, banner, picture or card[PICTURE]
        numbers = [value for value in phrase[1:] if isinstance(value, int)] or [0]
        if kind > scenes.FAILURE:
            named = detail and kind not in (scenes.HIT, scenes.HURT)
            own, card[NAME] = _subject(text, (0,) + tuple(detail) if named else phrase)
            card[PICTURE] = own or picture
        if kind in (scenes.HIT, scenes.HURT):
            card[DATA] = detail[0] if detail else ((), 0, numbers[-1], 0, None)
        if kind == scenes.ARRIVAL:
            card[DATA] = event[scenes.EMBLEM :]
        if kind == scenes.RANK:
            card[DATA] = phrase[0] == JOB_DONE, numbers, haul
        elif kind == scenes.METER:
            card[NAME], card[DATA] = line, numbers
        elif detail and kind in (scenes.HIT, scenes.HURT):
            card[NAME] = line
        elif kind != scenes.ARRIVAL and line.lower().rstrip(".!") != banner.lower().rstrip("!"):
            card[LINES].append(line)


def _card_for(cards: list[Any], kind: int) -> list[Any]:
    """The last one if it can show this too, or is a roll that has said nothing. Otherwise a new one."""
    if cards:
        card = cards[-1]
        was, bare = card[KIND], not card[LINES]
        rolled = was == scenes.RESULT and not card[PICTURE]
        if kind == scenes.TEXT or kind > scenes.GOAL:
            same = was != scenes.GOAL
        elif kind in (scenes.HIT, scenes.HURT):
            same = rolled
        elif scenes.RESULT < kind <= scenes.FAILURE:
            same = rolled or (bare and was in (scenes.SUCCESS, kind))
        elif kind in (scenes.FOE, scenes.ALERT, scenes.RANK, scenes.GOAL):
            same = was == kind == scenes.GOAL
        else:
            same = bare and was in (scenes.RESULT, scenes.SUCCESS)
            if (
                same
                and kind == scenes.ARRIVAL
                and cards[1:]
                and cards[-2][KIND] == kind
                and not cards[-2][LINES]
            ):
                del cards[-2]  # a place that was only passed through
        if same:
            return card  # type: ignore[no-any-return]
    cards.append(paging.new_card(kind if kind <= scenes.GOAL else scenes.TEXT))
    return cards[-1]  # type: ignore[no-any-return]
