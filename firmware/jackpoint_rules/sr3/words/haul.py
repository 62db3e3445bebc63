"""What a run leaves behind."""

from typing import Final

BURNT_MPCP: Final = 2200
"""Burnt: {} MPCP"""
RUINED: Final = 2201
"""Ruined: {}-{}"""
KARMA_SPENT: Final = 2202
"""Karma Pool used: {}"""
KILLED: Final = 2203
"""Killed in the Matrix"""
STRESS: Final = 2204
"""Stress: {} to {}"""
ACCOUNT_MADE: Final = 2205
"""Account on {}: {}, for {} days"""
FILE_EDITED: Final = 2206
"""Edited: {}"""
FILE_ERASED: Final = 2207
"""Erased: {}"""
LEFT_BEHIND: Final = 2208
"""Left behind: {} in {}"""
ENCRYPTED: Final = 2209
"""Encrypted: {} in {}"""

# The player is not told of these.
CONDITIONED: Final = 2250
"""Conditioned: {}-{}"""
INFECTED: Final = 2251
"""Deck infected: {}-{}"""
LEFT_SYSTEM: Final = 2252
"""{}: tally {}, {}"""
WAS_TRACED: Final = 2253
"""Traced to the jackpoint"""
REPORTED: Final = 2254
"""A dataworm reported home"""
SCRIPT_WORKS: Final = 2255
"""Command set in {}: {} will work"""
SCRIPT_FAILS: Final = 2256
"""Command set in {}: {} will fail"""
SCRIPT_FOUND: Final = 2257
"""Command set in {}: found before {}"""

# fmt: off
# The player is not told of these when the run ends.
SECRETS: Final = (
    CONDITIONED, INFECTED, LEFT_SYSTEM, WAS_TRACED, REPORTED, SCRIPT_WORKS, SCRIPT_FAILS, SCRIPT_FOUND,
)
# fmt: on
