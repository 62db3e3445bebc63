"""Words for what SR3 adds to the story: a device's verbs, and hints."""

from typing import Final

SETTING: Final = 3119
"""{}
Make the device do this. It takes a test against the Slave subsystem."""
WATCH: Final = 3120
"""Watch
See and hear what the device does. This is Monitor Slave."""
HOLDING: Final = 3121
"""{}*"""
WHILE_HELD: Final = 3122
"""You hold {} until you let go."""
NOW: Final = 3123
"""Now {}
Its present setting."""
IT_IS: Final = 3140
"""Its kind: {}"""

GET_IN: Final = 3124
"""Log on to satellite"""
AIM: Final = 3137
"""Pick a satellite"""
JACK_IN: Final = 3138
"""Jack in"""
FIGHT: Final = 3125
"""Fight or get out"""
GO_TO: Final = 3126
"""Go to {}"""
FIND_A_WAY: Final = 3127
"""Get to {}"""
SEARCH_FOR: Final = 3128
"""Search {}"""
DECRYPT: Final = 3129
"""Decrypt {}"""
DOWNLOAD: Final = 3130
"""Download {}"""
AWAIT: Final = 3131
"""Wait for the copy"""
EDIT: Final = 3132
"""Edit {}"""
ERASE: Final = 3133
"""Erase {}"""
CRASH: Final = 3134
"""Crash {}"""
DO_TO: Final = 3135
"""{}: {}"""
LOST: Final = 3136
"""{} is gone"""
