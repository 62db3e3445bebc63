"""A ruleset numbers its words from 200. The first line is shown, and the rest is its help."""

from typing import Final

PICK: Final = 200
"""Pick the lock
Each die that reaches the lock's rating sets one pin."""
ROLL_DICE: Final = 201
"""Roll {} dice"""
RATING: Final = 202
"""Lock rating"""
PINS: Final = 203
"""Pins left: {}"""
TRIES: Final = 204
"""{} tries"""
GIVE_UP: Final = 205
"""Walk away"""
OPENED: Final = 206
"""The lock opens."""
STILL_SHUT: Final = 207
"""The lock holds."""
