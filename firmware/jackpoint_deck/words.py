"""Defines the deck's own words, 50 to 199."""

from typing import Final

TITLE: Final = 50
"""JACKPOINT"""
PICK_A_RUN: Final = 51
"""Pick a run"""
FROM_GM: Final = 52
"""{}
The GM sent this run. The deck can play it to the end with no link."""
BUILT_IN: Final = 53
"""Practice run
A run that is built into the deck: {}."""
ROLLING: Final = 54
"""Rolling..."""
MORE_FACTS: Final = 55
"""Hold OK for {} more"""
NO_HELP: Final = 56
"""UP and DOWN move, OK picks, BACK goes back. Hold JACK to leave."""
HOLD_JACK: Final = 57
"""Hold JACK to leave the run."""
HITS: Final = 58
"""{} at TN {}"""
NOT_SAVED: Final = 60
"""That could not be saved, so it did not happen. The flash may be full."""
REFUSED: Final = 61
"""Can't do that"""
TRY_AGAIN: Final = 62
"""The flash was full, so that did not happen. Old runs have made room: try again."""
ONLY_EXIT: Final = 63
"""The flash is full, so that did not happen. Link to the GM to make room, or hold JACK to leave."""
PLAYED_ON: Final = 64
"""The player has played on since."""
DAMAGED_IN_TRANSIT: Final = 65
"""The file did not arrive whole."""
RELEASED: Final = 66
"""The GM has taken this run off this deck."""
REWOUND: Final = 67
"""The GM has rewound the run."""
HANDED: Final = 68
"""The GM has moved a run to this deck."""
REPAIRED: Final = 69
"""The saved run was damaged. It goes on from the last good step."""
SET_ASIDE: Final = 70
"""The saved run is damaged. The GM can send it again."""
FAULTED: Final = 71
"""The deck could not carry that out."""
CRASHED: Final = 72
"""Deck fault. Your run is saved, and the GM will get the details. Restarting..."""
SAFE_MODE: Final = 73
"""SAFE MODE"""
SAFE_ABOUT: Final = 74
"""Only USB is on."""
CARRY_ON: Final = 75
"""Carry on
Opens the saved run. Wi-Fi comes back at the next power-on."""
PUT_ASIDE: Final = 76
"""Put the run aside
Keeps the run for the GM, and goes to the list of runs. Use it if the run crashes the deck."""
THIS_DECK: Final = 77
"""This is {}."""
USB_ONLY: Final = 78
"""That needs the USB cable."""
NO_RADIO: Final = 79
"""This deck's Wi-Fi is not available."""
ON_USB: Final = 80
"""Link: USB"""
ON_WIFI: Final = 81
"""Link: Wi-Fi"""
NO_LINK: Final = 82
"""Link: none"""
STUCK: Final = 83
"""A button is stuck."""
ADDRESS: Final = 84
"""IP {}"""
RESTARTING: Final = 85
"""Restarting to make room for Wi-Fi. Nothing is lost."""
LAST_RESULT: Final = 86
"""How the run ended
Shows the last result again."""
WAITING: Final = 87
"""Waiting for the GM
The run goes on when the GM says so. If the link is lost, you may go on without."""
EARLIER: Final = 88
"""- Before that -"""

# A battery and a datajack.
BATTERY: Final = 124
"""Battery: about {}%"""
BATTERY_LOW: Final = 125
"""The battery is low. Plug in the charger soon."""
BATTERY_DYING: Final = 126
"""The battery is about to die. Plug in the charger now. A run is saved, and goes on at power-on."""
PLUG_IS_OUT: Final = 127
"""The plug is out. You will try to jack out as soon as the run goes on. Plug in again to stay."""

# The state of the radio.
UNPAIRED: Final = 90
"""Wi-Fi: not paired"""
JOINING: Final = 91
"""Wi-Fi: joining"""
JOINED: Final = 92
"""Wi-Fi: joined"""
NO_NETWORK: Final = 93
"""Wi-Fi: no network"""
NOT_LET_IN: Final = 94
"""Wi-Fi: bad password?"""
WEAK_POWER: Final = 95
"""Wi-Fi: off, low power"""
RADIO_OFF: Final = 96
"""Wi-Fi: off"""
RADIO_FAULT: Final = 97
"""Wi-Fi: will not start"""

LESSON: Final = 164
"""Learn to play
A run of five minutes that teaches one thing at a time."""

# What a button does.
TO_GO_BACK: Final = 135
"""Back"""
TO_THE_MENU: Final = 136
"""Menu"""
TO_SKIP: Final = 137
"""Skip"""
TO_READ_ON: Final = 138
"""More"""
TO_TAKE_IT: Final = 139
"""Take it"""
TO_PICK: Final = 140
"""Pick"""
TO_SET: Final = 141
"""Set"""
TO_ROLL: Final = 142
"""Roll"""
TO_CONFIRM: Final = 143
"""Done"""
TO_GO_THERE: Final = 144
"""Go there"""
TO_ANIMATE: Final = 145
"""Animations: off"""
TO_KEEP_STILL: Final = 146
"""Animations: on"""

# On cards and forms.
ODDS_UNKNOWN: Final = 147
"""odds unknown"""
NO_HITS: Final = 148
"""No hits."""
ONE_HIT: Final = 149
"""1 hit."""
SOME_HITS: Final = 150
"""{} hits."""
DETAILS: Final = 151
"""In detail"""
YOU: Final = 152
"""YOU"""
YOUR_BLOW: Final = 153
"""You hit"""
THEIR_BLOW: Final = 154
"""It hit you"""
MAP_AT: Final = 155
"""AT"""
MAP_TO: Final = 156
"""TO"""
NEXT_STEP: Final = 157
"""NEXT"""
FILES_TAKEN: Final = 158
"""Files"""
PAYDATA_TAKEN: Final = 159
"""Paydata"""
NO_GOAL_RANK: Final = 160
"""F BUST"""
SOME_GOAL_RANK: Final = 161
"""C ROOKIE"""
JOB_RANK: Final = 162
"""B PRO"""
EVERY_GOAL_RANK: Final = 163
"""A GHOST"""
