"""What only the deck's screens say. No event or command has any of these."""

from typing import Final

FOCUS_LEFT: Final = 900
"""{}"""
BEING_TRACED: Final = 901
"""TRACE"""
AN_AI: Final = 902
"""{}"""
