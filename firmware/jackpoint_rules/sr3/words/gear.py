"""The decker's attributes, gear and burdens, which are tags, and frames."""

from typing import Final

from jackpoint_rules.sr3.words import sheet

BODY: Final = 2000
"""Body"""
INTELLIGENCE: Final = 2001
"""Intelligence"""
WILLPOWER: Final = 2002
"""Willpower"""
REACTION: Final = 2003
"""Reaction
With your Initiative dice, it sets how often you act."""
INITIATIVE_DICE: Final = 2004
"""Initiative dice"""
PROGRAMMING: Final = 2005
"""Programming"""
ELECTRONICS: Final = 2006
"""Electronics"""
TACTICS: Final = 2007
"""Small Unit Tactics"""
KARMA: Final = 2008
"""Karma Pool
A point rerolls the dice that failed. A second reroll costs 2, and so on."""
POOL_BONUS: Final = 2009
"""Pool from cyberware"""
HARDENING: Final = 2010
"""Hardening
It lowers the Power of black IC, and shields your chips."""
RESPONSE: Final = 2011
"""Response Increase"""
ICCM: Final = 2012
"""ICCM
A filter that helps against black IC and sparky."""
HOT: Final = 2013
"""Hot ASIST
It gives you your pool and your speed, and lets black IC kill."""
CAN_RUN_HOT: Final = 2014
"""Can run hot"""
PURE_DNI: Final = 2015
"""Pure DNI"""
TRODES: Final = 2016
"""Trodes"""
FILTER: Final = 2017
"""Reality filter"""
HAS_FILTER: Final = 2018
"""Has a reality filter"""
SWITCHING: Final = 2019
"""Switching"""
OTAKU: Final = 2020
"""Otaku"""
CHANNEL: Final = 2035
"""Channel
Your own gift for this subsystem, in place of a utility."""
TECHNOSHAMAN: Final = 2022
"""Technoshaman
Your path makes each channel 1 better."""
CRIPPLED_BY: Final = 2023
"""Crippled by"""
SATELLITE_LAG: Final = 2024
"""Satellite lag"""
BURNT: Final = 2025
"""MPCP lost"""
KARMA_USED: Final = 2026
"""Karma used"""
SWAMPED: Final = 2027
"""Swamped filter"""
PILOT: Final = 2028
"""Pilot"""
ORDER: Final = 2029
"""Order"""
TARGET: Final = 2030
"""Target"""
DRAIN: Final = 2031
"""Drain"""
SENDING: Final = 2032
"""Sending"""

# CHANNEL is the first of five tags, one for each subsystem, and this is the first of four for the persona.
LOST: Final = 2040
"""Points lost"""

RAISE_WHICH: Final = 2050
"""Raise which rating?
It goes up by half. Two modes can run at once, on different ratings."""
LOWER_WHICH: Final = 2051
"""Lower which rating?
It goes down by half, for as long as the mode lasts."""
NORMAL: Final = 2052
"""Back to normal
End every mode."""
NEXT_TURN: Final = 2053
"""That takes effect next turn."""
NOT_FITTED: Final = 2054
"""Your gear cannot do that."""
NO_RELOAD: Final = 2055
"""That program cannot be loaded again during this run."""
NOT_IN_HERE: Final = 2056
"""You cannot reach your deck from in here."""
WHAT_ORDER: Final = 2057
"""What should it do?
A smart frame or an agent keeps at it until it is done. It acts at the end of each turn."""
WHICH_TARGET: Final = 2070
"""Which one?
Pick what the order is about."""
STAND_BY: Final = 2058
"""Stand by
Drop its order, so that it does nothing."""
UNDERSTANDS: Final = 2059
"""{} takes the order"""
CONFUSED: Final = 2060
"""{} does not understand."""
OBEYS: Final = 2061
"""{}: {}."""
ACTS: Final = 2062
"""{}: {}"""
FRAME_HIT: Final = 2063
"""{} is hit: {}/10."""
FRAME_GONE: Final = 2064
"""{} ends."""
FRAME_TRACED: Final = 2065
"""A trace follows {} to the jackpoint."""
FRAME_TALLY: Final = 2066
"""Tally of {}: {}."""
DEGRADES: Final = 2067
"""DINAB down to {}."""
PACKED: Final = 2068
"""packed"""
DEAD: Final = 2069
"""dead"""

# A tag from here on adds to the target of the decker's tests.
JAMMING: Final = 2900
"""Jamming
Noise on your link makes every test harder, and slows you."""
SLUGGISH: Final = 2901
"""Sluggish deck
Something in your deck is dragging it down."""
RESTRICTED: Final = 2902
"""Restricted
Somebody is leaning on your icon. Block the operation, or crash them."""
INCOMPATIBLE: Final = 2903
"""Incompatible
This system speaks a dead language."""
WEAK_SIGNAL: Final = 2904
"""Weak interface
This system's simsense is too thin for you."""

PLUS_DICE: Final = 2080
"""{}+{}D6"""
EXPOSED: Final = 3204
"""Exposed"""
COMPRESSED: Final = 3205
"""Compressed"""
DEFIANT: Final = 3206
"""Defying the host
You act against this system's sculpture, which makes every test harder."""

# fmt: off
# Tags that have no text of their own.
CONTROL_CHANNEL: Final = 2036
INDEX_CHANNEL: Final = 2037
FILES_CHANNEL: Final = 2038
SLAVE_CHANNEL: Final = 2039
LOST_EVASION: Final = 2041
LOST_MASKING: Final = 2042
LOST_SENSOR: Final = 2043

# The tag for an otaku's channel, by subsystem, and for what IC has taken from each persona rating.
CHANNEL_FOR: Final = {
    sheet.ACCESS: CHANNEL, sheet.CONTROL: CONTROL_CHANNEL, sheet.INDEX: INDEX_CHANNEL,
    sheet.FILES: FILES_CHANNEL, sheet.SLAVE: SLAVE_CHANNEL,
}
LOST_FROM: Final = {
    sheet.BOD: LOST, sheet.EVASION: LOST_EVASION, sheet.MASKING: LOST_MASKING, sheet.SENSOR: LOST_SENSOR,
}
# Each raises target numbers. The last two raise only those of System Tests, and of Computer Tests.
BURDENS: Final = (JAMMING, SLUGGISH, WEAK_SIGNAL, DEFIANT, RESTRICTED, INCOMPATIBLE)
# fmt: on
