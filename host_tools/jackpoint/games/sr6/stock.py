"""Holds SR6's stock decks, commlinks, cyberjacks and spiders."""

from typing import NamedTuple


class Gear(NamedTuple):
    rating: int
    attributes: tuple[int, int]
    """Attack and Sleaze for a deck, and otherwise Data Processing and Firewall."""
    slots: int = 0
    initiative_dice: int = 0


class StockSpider(NamedTuple):
    skill: int
    mind: tuple[int, int, int, int]
    """Willpower, Logic, Intuition and Charisma."""
    attributes: tuple[int, int, int, int]
    initiative_dice: int
    rating: int
    """Of the deck, which gives its boxes."""


NOTHING = Gear(0, (0, 0))
DECKS = {
    "Erika MCD-6": Gear(1, (4, 3), 2),
    "Spinrad Falcon": Gear(2, (5, 4), 4),
    "MCT 360": Gear(3, (6, 5), 6),
    "Renraku Kitsune": Gear(4, (7, 6), 8),
    "Shiawase Cyber-6": Gear(5, (8, 7), 10),
    "Fairlight Excalibur": Gear(6, (9, 8), 12),
    "none": NOTHING,
}
COMMLINKS = {
    "none": NOTHING,
    "Meta Link": Gear(1, (1, 0), 0),
    "Sony Emperor": Gear(2, (1, 1), 1),
    "Renraku Sensei": Gear(3, (2, 0), 1),
    "Erika Elite": Gear(4, (2, 1), 2),
    "Hermes Ikon": Gear(5, (3, 0), 2),
    "Transys Avalon": Gear(6, (3, 1), 3),
}
CYBERJACKS = [
    NOTHING,
    *(Gear(rating, (3 + rating, 2 + rating), 0, 1 + (rating > 3)) for rating in range(1, 7)),
]
SPIDERS = {
    "spider": StockSpider(5, (5, 5, 4, 3), (6, 3, 4, 5), 3, 3),
    "lieutenant": StockSpider(6, (5, 6, 4, 4), (7, 5, 6, 6), 4, 4),
    "lesser DemiGOD": StockSpider(6, (5, 8, 5, 4), (8, 6, 7, 7), 5, 5),
    "GOD operative": StockSpider(8, (6, 10, 6, 5), (9, 8, 8, 9), 5, 7),
}
SPIDERS_PROGRAMS = ["armor", "biofeedback", "fork", "lockdown", "trace"]
