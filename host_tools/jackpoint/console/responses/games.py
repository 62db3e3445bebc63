"""Declares what a game has in a campaign."""

from jackpoint.console.responses.typed import Shape


class KeptSheets(Shape):
    key: str
    """The scenario's list in which the name of one of the map's systems may stand, such as `hosts`."""
    noun: str
    """What the game calls a system."""
    oldest_format: int
    """A scenario of an earlier `format` cannot name the campaign's sheets."""
    ways: list[str]
    """The keys of a system that name others."""
    outside: list[str]
    """Names that those may hold, though they are no system's."""
    under: str
    """The way by which one system is hung under another. It is empty in a game that has none."""
    money: str
    """What the `nuyen` of its deckers is called."""
    sign: str
    has_paydata: bool


class Generator(Shape):
    difficulties: list[str]
    difficulty: str
    """The usual one."""
    codes: list[str]
    code: str
    """The usual one, if it has any."""
    code_title: str
    parts: list[str]
    """What `rerolls` may name in any system."""
    businesses: list[str]


class Game(Shape):
    ruleset: str
    title: str
    is_the_campaigns: bool
    """Pages open on it, and commands make sheets for it. Routes never go by that."""
    sheets: KeptSheets | None
    """Unless its scenarios must hold their own."""
    generator: Generator | None
    has_forecast: bool
    suggests_ratings: bool
