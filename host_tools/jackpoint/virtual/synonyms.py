"""Puts the deck's plain words back into the book's, so that a script may look for either."""

import functools
import re

from jackpoint.base import catalogue

_FIELD = re.compile(r"\{[^}]*\}")


def _words() -> set[catalogue.Word]:
    return {word for ruleset in catalogue.rulesets() for word in catalogue.words(ruleset).values()}


def _line(word: catalogue.Word) -> str:
    return word.text.partition("\n")[0]


@functools.cache
def _pairs() -> list[tuple[str, re.Pattern[str], str]]:
    """The longest fixed part of each plain wording, what finds it, and the book's without its arguments."""
    found = set()
    for word in _words():
        plain = max((part.strip() for part in _FIELD.split(word.looks.plain)), key=len)
        for shown in (plain, "" if word.looks.card or "{" in _line(word) else word.looks.banner.upper()):
            if any(map(str.isalpha, shown)):
                found.add((shown, _FIELD.sub("", _line(word)).strip()))
    return [
        (plain.upper(), re.compile(rf"(?<!\w)({re.escape(plain)}|{re.escape(plain.upper())})(?!\w)"), book)
        for plain, book in sorted(found)
    ]


@functools.cache
def books_own() -> set[str]:
    """The lines that some game shows as the book has them. Another game's plain words may be the same."""
    return {_line(word) for word in _words() if not word.looks.plain}


@functools.cache
def buttons() -> set[str]:
    """The labels that a card gives its buttons and that no menu has, in small letters."""
    return {_line(word).casefold() for word in _words() if word.looks.card == "button"}


@functools.cache
def _headings() -> set[str]:
    """Such as "haul", which begins a line of the book's and stands over the rest of it on a card."""
    return {
        word.looks.banner.casefold()
        for word in _words()
        if _line(word).casefold().startswith(f"{word.looks.banner.casefold()}: ")
    }


@functools.lru_cache(256)
def is_a_name(text: str) -> bool:
    """Whether it is no part of any sentence that a game tells, and so may be a row of a list."""
    sentences = [line for line in map(_line, _words()) if line.endswith((".", "!"))]
    parts = {part.strip(" .,:!") for sentence in sentences for part in _FIELD.split(sentence)}
    return not any(len(part) > 4 and (text in part or part in text) for part in parts)


@functools.lru_cache(1024)
def readings(text: str) -> list[str]:
    """As it stands, and then with each plain wording in it put back, all in small letters."""
    upper, found = text.upper(), [text]
    for plain, pattern, book in () if text in books_own() else _pairs():
        if plain in upper:
            found.append(pattern.sub(book.replace("\\", r"\\"), text))
    return [" ".join(each.casefold().split()) for each in dict.fromkeys(found)]


def says(text: str, wanted: str) -> bool:
    """A banner has no full stop, so one at the end of what is wanted does not count."""
    wanted = " ".join(wanted.casefold().split())
    wanted = wanted.removesuffix(".") if wanted[-2:-1].isalnum() else wanted
    heading, colon, rest = wanted.partition(":")
    parts = (heading, rest.strip()) if colon and heading in _headings() else (wanted,)
    return any(all(part in reading for part in parts) for reading in readings(text))
