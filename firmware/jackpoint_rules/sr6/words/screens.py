"""What only the deck's screens say. No event or command has any of these."""

from typing import Final

THE_MATRIX: Final = 900
"""The Matrix"""
