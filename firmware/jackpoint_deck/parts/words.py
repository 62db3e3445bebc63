"""Defines the words of the first boot, 130 to 199."""

from typing import Final

FRAME_TEST: Final = 130
"""Is the frame whole?"""
PRESS_EACH: Final = 131
"""Press each button"""
BUTTON_NAMES: Final = 132
"""UP,DOWN,OK,BACK,JACK"""
HOLD_TO_SKIP: Final = 133
"""Hold OK to skip"""
ALL_WORK: Final = 134
"""All good. Press OK"""
