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
