"""What only the deck's screens say. No event or command has any of these."""

from typing import Final

FOCUS_LEFT: Final = 900
"""{}"""
BEING_TRACED: Final = 901
"""TRACE"""
AN_AI: Final = 902
"""{}"""
KISMET_LEFT: Final = 903
"""{}"""
ALERT_IS: Final = 904
"""{}"""
NOISY: Final = 905
"""{} {}"""
NOT_ENOUGH: Final = 906
"""Not enough."""
TO_DEFEND: Final = 907
"""Defend: {}"""
TO_FREE_A_SLOT: Final = 908
"""Stop one"""
INCOMING: Final = 909
"""{} to beat."""
