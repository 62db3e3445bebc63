"""Cuts text into lines, and lines into cards. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.canvas import COLUMNS
from jackpoint_deck.ui.card import (
    BANNER,
    DATA,
    DICE,
    FACES,
    KIND,
    LARGE_DICE,
    LINES,
    NAME,
    NUMERALS,
    PICTURE,
    SMALL_IN_A_ROW,
    TEXT_LINES,
)
from jackpoint_deck.ui.page import Page
from jackpoint_rules import scenes

if TYPE_CHECKING:
    from collections.abc import Sequence

_BESIDE: Final = 15  # the letters that fit beside a picture
_GOAL: Final = 19
_HAUL: Final = 14  # which has a picture on its right
_GOAL_LINES: Final = 4
_UNBROKEN: Final = 85


def page_of(text: str, widths: Sequence[int]) -> tuple[list[str], int]:
    """The lines of these widths that a text begins with, and how many of its characters they use."""
    lines: list[str] = []
    used = len(text) - len(text.lstrip("\n"))
    for width in widths:
        if used >= len(text):
            break
        line = text[used : used + width + 1]
        cut = line.find("\n")
        if cut < 0:
            cut = len(line) if len(line) <= width else line.rfind(" ")
            cut = cut if cut > 0 else width
        lines.append(line[:cut])
        used += cut + (line[cut : cut + 1] in (" ", "\n"))
    return lines, used


def new_card(kind: int, banner: str = "") -> list[Any]:
    return [kind, banner, "", "", [], None, None]


def _widths(card: list[Any]) -> Sequence[int]:
    """Of each line that a card has room for."""
    kind, dice = card[KIND], card[DICE]
    if kind == scenes.ARRIVAL:
        return COLUMNS, COLUMNS - 3
    if kind in (scenes.HIT, scenes.HURT):
        return () if card[DATA][0] else (COLUMNS, COLUMNS)
    if kind in (scenes.EXIT, scenes.DUMPED):
        return _BESIDE, _BESIDE
    if kind == scenes.SIGNAL:
        return (COLUMNS - 4,)
    if kind in (scenes.METER, scenes.RANK):
        return ()
    if card[PICTURE] and kind != scenes.TEXT:
        return (_BESIDE,) * (3 if dice or (card[NAME] and kind == scenes.FOE) else 4)
    rows = 0
    if dice:
        count = len(dice[FACES])
        rows = 2 if count <= LARGE_DICE or dice[NUMERALS] else min(3, (count - 1) // SMALL_IN_A_ROW + 1)
    return (COLUMNS,) * (TEXT_LINES - rows - bool(card[NAME] and kind != scenes.TEXT))


def cut(cards: list[list[Any]]) -> list[list[Any]]:
    """What a card has no room for goes on to plain ones."""
    found = []
    for card in cards:
        found.append(card)
        paragraphs, card[LINES] = card[LINES], []
        while paragraphs:
            paragraph = paragraphs.pop(0)
            if card[KIND] == scenes.GOAL:
                card = _goal(found, paragraph)
                continue
            if not paragraph and 0 < len(card[LINES]) < TEXT_LINES - 1:
                card[LINES].append("")
            while paragraph:
                lines, used = page_of(paragraph, _widths(card)[len(card[LINES]) :])
                keeps_together = len(paragraph) <= _UNBROKEN or not lines[1:]
                if lines and used < len(paragraph) and keeps_together and not _may_break(card, lines[-1]):
                    lines, used = [], 0
                card[LINES] += lines
                paragraph = paragraph[used:]
                if paragraph:
                    card = new_card(scenes.TEXT, card[BANNER] if card[KIND] == scenes.TEXT else "")
                    found.append(card)
    return found


def _may_break(card: list[Any], line: str) -> bool:
    """What the next card could hold whole, or all but a line, goes there unless this one would be empty."""
    if card[KIND] == scenes.ARRIVAL:
        return line[-1:] in ".!?"
    return not card[LINES] and card[KIND] not in (scenes.HIT, scenes.HURT)


def _goal(cards: list[list[Any]], goal: tuple[str, str]) -> list[Any]:
    """The first line of a goal has its icon's name in front, and a tab."""
    card, (icon, text) = cards[-1], goal
    width = _GOAL + (len(text) == _GOAL + 1 and text.count(" ") > 1)
    width = _HAUL if icon in ("file", "pay") else width
    lines = page_of(text, (width,) * (len(text) // 6 + 1))[0]
    for number, line in enumerate(lines):
        if len(card[LINES]) + (1 if number else min(len(lines), _GOAL_LINES)) > _GOAL_LINES:
            card = card[:]
            card[LINES] = []
            cards.append(card)
        card[LINES].append(line if number else icon + "\t" + line)
    return card


def notice(title: str, paragraphs: list[str]) -> Page:
    """An empty paragraph leaves a blank line."""
    card = new_card(scenes.TEXT, title)
    card[LINES] = paragraphs
    return Page(cut([card]))
