"""Standing orders, house rules and the table."""

from typing import Final

REAL_DICE: Final = 2100
"""Real dice
Roll your own dice, and tell the deck how many succeeded."""
TABLE_PACE: Final = 2101
"""Table pace
The run stops after each pass until the GM goes on."""
DEFENCE: Final = 2102
"""Defence
How many pool dice you spend on resisting a hit."""
SUPPRESSION: Final = 2103
"""Suppress
Whether you suppress IC that you crash."""
IMPROVISING: Final = 2104
"""Improvise
Whether the deck offers an improvised defence when you are hit."""
REROLLS: Final = 2105
"""Karma
Whether the deck offers a Karma reroll after your rolls."""
POOL_ORDER: Final = 2106
"""Pool dice
How much of your Hacking Pool a test starts with. A target that is known to be 2 gets none."""
# Holds ASK or HALF in place of DEFENCE. The campaign remembers orders, and an older deck knows neither there.
NEWER_DEFENCE: Final = 2107
"""Defence"""

# House rules.
BANDWIDTH: Final = 2110
"""Bandwidth"""
HOST_WINS_TIES: Final = 2111
"""The host wins ties"""
GROSS_INTERROGATION: Final = 2112
"""Searches count every success"""
NET_STAGING: Final = 2113
"""Damage is staged by net successes"""
LOWER_CASCADE: Final = 2114
"""Cascading stops at the lower cap"""
STUN_SPARKY: Final = 2115
"""Sparky does Stun"""
CEREBROPATHIC_MIND: Final = 2116
"""Cerebropathic IC rolls against the mind"""
VERDICT_FIRST: Final = 2117
"""The verdict comes before Karma"""
BRISK: Final = 2118
"""The deck asks less"""

ORDERS: Final = 2130
"""Standing orders...
Answer the deck's usual questions once and for all."""
GM_PLAY: Final = 2131
"""Pace, dice and defenders..."""
ASK: Final = 2132
"""ask"""
ALWAYS: Final = 2133
"""always"""
NEVER: Final = 2134
"""never"""
ON: Final = 2135
"""on"""
OFF: Final = 2136
"""off"""
SET: Final = 2137
"""{}: {}."""
NEXT_PASS: Final = 2138
"""Turn {}, pass {} is over."""
ADVANCE: Final = 2139
"""Next pass"""
TAKE_OVER: Final = 2140
"""Take over {}"""
HAND_BACK: Final = 2141
"""Hand back {}"""
HOW_MANY: Final = 2142
"""{}: roll {} dice, target {}. Successes?
Roll a six again and add it. Count the dice that reach the target; a 1 never does."""
ROLLED: Final = 2143
"""{}: {} successes."""
REROLL: Final = 2144
"""Reroll the dice that failed, for {} Karma?
Your successes stand. The Karma is gone until the GM refreshes it."""
NUDGE: Final = 2145
"""GM
The GM has changed the target of your next roll by this much."""
HALF: Final = 2146
"""half"""
NO_DICE: Final = 2147
"""none"""
ALL_BUT_ONE: Final = 2148
"""all but 1"""
OFFER: Final = 2149
"""Spend {} of your {} Karma to reroll?
The dice that failed are rolled again. The Karma is gone until the GM refreshes it."""
KEEP_ROLL: Final = 2150
"""Accept
The roll stands, and you keep your Karma."""
ROLL_AGAIN: Final = 2151
"""Reroll
Spend the Karma. Your successes stand, and so does the other side's roll."""
KEEP_AND_ATTACK: Final = 2152
"""Accept, attack again
The roll stands. If nothing else happens before your move, you attack as before."""
KARMA_SPENT: Final = 2153
"""You spend {} Karma."""
NONE_FAILED: Final = 2154
"""No die had failed, so you keep your Karma."""
