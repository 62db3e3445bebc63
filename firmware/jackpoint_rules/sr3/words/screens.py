"""What only the deck's screens say. No event or command has any of these."""

from typing import Final

TALLY_AT_LEAST: Final = 4000
"""{}+"""
TALLY_IS: Final = 4001
"""{}"""
POOL_LEFT: Final = 4002
"""{}"""
ALERT_UNKNOWN: Final = 4003
"""?"""
CALM: Final = 4004
"""CALM"""
WARY: Final = 4005
"""WARY"""
HUNTING: Final = 4006
"""ALERT"""
CLOSING_DOWN: Final = 4007
"""DOWN"""
KARMA_OFFER: Final = 4008
"""Karma: spend {} of {}"""
TO_FIGHT: Final = 4009
"""Fight"""
TO_ATTACK_AGAIN: Final = 4010
"""Again"""
TO_CHANGE_FOE: Final = 4011
"""Foe"""
TO_THE_MAP: Final = 4012
"""Map"""
A_MISS: Final = 4013
"""MISS"""
THE_FOE: Final = 4014
"""it"""

# These stand for their pictures.
THE_VAN: Final = 4015
"""Van"""
A_LARGE_FILE: Final = 4016
"""File"""
A_LOCKED_THING: Final = 4017
"""Locked"""
A_LARGE_DEVICE: Final = 4018
"""Device"""
A_LARGE_DISH: Final = 4019
"""Dish"""

# What a failed test leaves as it was.
NOT_LET_IN: Final = 4020
"""Not let in."""
NOTHING_FOUND: Final = 4021
"""No sign of it."""
STILL_LOCKED: Final = 4022
"""Still locked."""
NO_COPY: Final = 4023
"""No copy made."""
STILL_IN: Final = 4024
"""Still inside."""
NOT_EVADED: Final = 4025
"""It has your trail."""

# What a kind of IC is after, in one line beside its picture.
IT_WATCHES: Final = 4026
"""It is a spy."""
IT_KILLS: Final = 4027
"""Out for blood."""
IT_TRACES: Final = 4028
"""It hunts you."""
IT_CRIPPLES: Final = 4029
"""It saps you."""
IT_BURNS: Final = 4030
"""It burns decks."""
IT_HURTS: Final = 4031
"""It harms flesh."""
