"""Lists the stock decks and the stock ICE of the core game."""

from typing import NamedTuple

from jackpoint_rules.sinless.words import full


class Deck(NamedTuple):
    mcp: int
    hardening: int
    threads: int
    cores: int
    io: int


class Fighter(NamedTuple):
    defence: int
    cohesion: int
    attack: int
    damage: int
    hardening: int
    breed: int = 0


DECKS = {
    "none": Deck(0, 2, 0, 0, 1),
    "MasterDeck": Deck(3, 1, 4, 1, 1),
    "Shingo Activa": Deck(5, 3, 5, 1, 2),
    "Semi Point Razor": Deck(6, 4, 6, 2, 2),
    "Mars Claymore": Deck(7, 4, 7, 2, 3),
    "Fujitsu Edge": Deck(8, 4, 9, 3, 3),
    "Orb Epsilon": Deck(9, 4, 10, 3, 3),
    "Orpheus Dreamweaver": Deck(10, 5, 11, 4, 4),
    "Royal Durandal": Deck(12, 6, 12, 4, 5),
}
ICE = {
    "none": Fighter(4, 4, 4, 2, 2),
    "sensor daemon": Fighter(2, 3, 0, 0, 2, full.SENSOR_DAEMON),
    "defensive daemon": Fighter(6, 6, 0, 0, 3, full.DEFENSIVE_DAEMON),
    "RNID": Fighter(5, 6, 4, 0, 3, full.RNID),
    "bees": Fighter(8, 6, 8, 3, 3, full.BEES),
    "wasps": Fighter(12, 9, 10, 5, 3, full.WASPS),
}
"""The first is ours, for any other entity."""
RECORDINGS = (1, 2, 4, 6)
"""The file security of a camera's recording, by the site."""
