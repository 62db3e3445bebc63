"""Frames on the move, their triggers, and what they keep count of."""

from typing import Final

# Tags.
AWAY: Final = 3168
"""The system that it is in"""
FOLLOWING: Final = 3169
"""Following"""
POOL_SPENT: Final = 3170
"""Pool dice spent"""
LAST_ACTED: Final = 3171
"""When it last acted"""
ACTIONS_SPENT: Final = 3172
"""Actions spent then"""
CONDITION: Final = 3173
"""What it scans for"""
REACTION: Final = 3174
"""What it then does"""
HAS_OPTIONS: Final = 3175
"""Carries options"""
WORN: Final = 3176
"""Its utilities are worn"""

# What a trigger waits for.
ANY_ALERT: Final = 3177
"""Any alert
Analyze scans with Analyze Security, until the system is on passive or active alert."""
ACTIVE_ALERT: Final = 3178
"""An active alert
Analyze scans with Analyze Security, until the system is on active alert."""
IC_ATTACKS: Final = 3179
"""Attacking IC
Analyze scans with Locate IC, until IC comes after you."""
DECKER_COMES: Final = 3180
"""Another decker
Scanner scans with Locate Decker, until another persona is here."""

# Questions and results.
WAIT_FOR_WHAT: Final = 3181
"""What should it wait for?
Each scan is a System Test, and adds to the frame's tally."""
THEN_WHAT: Final = 3182
"""What should it do then?
It does that once. An operation needs a utility that has DINAB."""
OVERRIDE_WITH: Final = 3183
"""What do you do with it?
You spend the action that this takes, and no more."""
WHERE_TO: Final = 3184
"""Where to?
These are the systems that you know a way to."""
NO_WAY: Final = 3185
"""You know of no open way from here."""
NOTHING_TO_DO: Final = 3186
"""It has nothing that applies now."""
SCANS: Final = 3187
"""{} scans"""
TRIGGERED: Final = 3188
"""{} is triggered!"""
NEXT_PASS: Final = 3189
"""{} does that next pass."""
NEXT_TURN: Final = 3190
"""{} goes on next turn."""
GOES_TO: Final = 3191
"""{} goes to {}."""
IS_HERE: Final = 3192
"""{} is here."""
STAYS: Final = 3193
"""{} stays in {}."""
IS_IN: Final = 3194
"""It is in {}. Go there to reach it."""
AWAY_NOTE: Final = 3195
"""away"""
TALLY_AWAY: Final = 3196
"""{} has woken the defences of {}. They attack it when the decker arrives."""
LOSES: Final = 3197
"""{} loses {}."""
OVERRIDDEN: Final = 3198
"""You override {}."""
TALLY_AHEAD: Final = 3199
"""Its tally where it is logging on"""
FAILED_LOGONS: Final = 3200
"""Failed logons"""
CONDITION_TARGET: Final = 3201
"""What it then does that to"""
WAITS: Final = 3202
"""{} waits for: {}. Then: {}."""


SETS_OUT: Final = 3203
"""{} sets out for {}."""
