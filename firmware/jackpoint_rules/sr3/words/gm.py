"""The GM's menus and panels."""

from typing import Final

MENUS: Final = 3000
"""Intervene"""
TURN: Final = 3001
"""Turn"""
HOLD: Final = 3002
"""Hold
The deck waits until you go on. Only if it loses its link may the player go on without you."""
HELD: Final = 3003
"""The GM holds the run."""
RESUME: Final = 3004
"""Go on"""
RESUMED: Final = 3005
"""The run goes on."""
ADVANCE: Final = 3006
"""Advance
The decker waits out this pass, or the whole turn if nothing attacks. If the run is held, it goes on."""
TIME_PASSES: Final = 3007
"""The pass goes by."""
BUSY: Final = 3008
"""A question must be answered first."""
NOT_IN: Final = 3009
"""The decker is not in a grid or a host."""
MESSAGE: Final = 3010
"""Message...
It appears on the deck's display."""
TEXT: Final = 3011
"""Text <{}>"""
SAYS: Final = 3012
"""Message: {}"""
NEXT_TEST: Final = 3013
"""Next test...
Added to the target number of the decker's next roll. Less than 0 helps. The player is told."""
MODIFIER: Final = 3014
"""Modifier <{}>"""
NUDGED: Final = 3015
"""The next test is at {:+d}."""
WOUND: Final = 3016
"""Wound...
Damage from outside the run, after any resistance."""
BOXES: Final = 3017
"""Boxes <{}>"""
REVEAL: Final = 3020
"""Reveal...
The decker learns it with no test."""
RATINGS: Final = 3021
"""The system's ratings"""
SET: Final = 3030
"""Set...
A change to the scenario's own IC or file lasts until the decker leaves this system."""
SYSTEM: Final = 3031
"""System"""
DECKER: Final = 3032
"""Decker"""
DECK: Final = 3033
"""Deck"""
PROGRAMS: Final = 3034
"""Programs"""
IC: Final = 3035
"""IC"""
FILES: Final = 3036
"""Files"""
DEVICES: Final = 3037
"""Devices"""
WAYS: Final = 3038
"""Ways on"""
ALERT: Final = 3040
"""Alert"""
CODE: Final = 3041
"""Security code"""
DAMAGE: Final = 3042
"""Damage"""
SIZE: Final = 3043
"""Size"""
PAYDATA: Final = 3044
"""Paydata"""
ACTIVE_MEMORY: Final = 3045
"""Active memory"""
TALLY: Final = 3046
"""Tally
Raising it fires the steps that it passes. Lowering it puts later steps, and their IC, back to sleep."""
VALUE: Final = 3047
"""{} <{}>"""
CHANGED: Final = 3048
"""{}: {} is now {}."""
WAKE: Final = 3049
"""Wake it now"""
RELEASE: Final = 3050
"""Break the decker's hold"""
ADD: Final = 3060
"""Add..."""
NEW_IC: Final = 3061
"""IC
It wakes at once, and lasts until the decker leaves this system."""
NEW_RIVAL: Final = 3062
"""Security decker
The ratings follow from the MPCP."""
NEW_KNOWBOT: Final = 3063
"""Knowbot"""
NEW_FILE: Final = 3064
"""File
It is 50 Mp, with no paydata, until you set those."""
NEW_DEVICE: Final = 3065
"""Device"""
NEW_HOST: Final = 3066
"""Host
A way opens between it and the system that the decker is in."""
YOU_PLAY: Final = 3067
"""You play it
The console asks you for each of its actions."""
DECK_PLAYS: Final = 3068
"""The deck plays it"""
IN_VIEW: Final = 3069
"""In plain view"""
HIDE_IT: Final = 3070
"""Hidden
It is found when you reveal it, or give it in answer to a search."""
NAME: Final = 3071
"""Name <{}>"""
ADDED: Final = 3072
"""{} is added."""
NO_ROOM: Final = 3073
"""The deck has no memory for more."""
FROM_THE_MAP: Final = 3074
"""from the map"""
REMOVE: Final = 3080
"""Remove...
Nothing is added to the tally."""
HOSTS: Final = 3081
"""Hosts
It lets nobody in until you add it again."""
REMOVED: Final = 3082
"""{} is gone."""
LIST: Final = 3100
"""{}, {}"""
HIDDEN: Final = 3101
"""hidden"""
FOUND: Final = 3102
"""found"""
GONE: Final = 3103
"""gone"""
ASLEEP: Final = 3104
"""at tally {}"""
AWAKE: Final = 3105
"""awake"""
TRACING: Final = 3106
"""tracing, {} turns"""
YOURS: Final = 3107
"""yours"""
TURNS: Final = 3108
"""in {} turns"""
LINK: Final = 3109
"""Link"""
CLOSING: Final = 3110
"""Shutting down"""
HURT: Final = 3111
"""Stun {}, Physical {}"""
DOWN: Final = 3112
"""DOWN"""
WORTH: Final = 3113
"""{} paydata"""
OTHER_PLAYERS: Final = 3117
"""Other players"""
IN_THE_HOST: Final = 3118
"""in this host"""
MODIFIED: Final = 3114
"""Next test"""
NOTHING: Final = 3115
"""nothing"""
SPOTTED: Final = 3116
"""spotted"""
DEFIANCE: Final = 3207
"""Defies the metaphor
The decker's tests are at +2 in this sculpted system, until that is switched off. The player is told."""
STRANGER: Final = 3208
"""Stranger at the deck...
Somebody else tries to use the deck. Guardian makes a check for every 2 points of its rating."""
CHECKS_PASSED: Final = 3209
"""Checks that they pass <{}>"""
