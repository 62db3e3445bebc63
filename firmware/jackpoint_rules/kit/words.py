"""Words that the rulesets built on the kit share, 200 to 299. Their own start at 300."""

from typing import Final

THING: Final = 200
"""{}
Pick it to see what you know of it, and what you can do with it."""
AGAIN: Final = 201
"""Again: {}
Repeat your last test on the same target."""
MY_DECK: Final = 202
"""My deck...
Your ratings and settings."""
LEAVE: Final = 203
"""Leave...
End the run. Holding JACK comes here too."""
REAL_DICE: Final = 204
"""Real dice
Roll your own dice at the table, and tell the deck the result. It still rolls for the other side."""
ROLL_POOL: Final = 205
"""{}: roll {} dice. How many show {} or more?"""
CLOCK: Final = 207
"""T{}"""
END_TURN: Final = 208
"""End turn
Give up the rest of your turn."""
JACK_OUT: Final = 209
"""Jack out
End the run at once."""
JACKED_OUT: Final = 210
"""You jack out."""
YOU_ARE_IN: Final = 211
"""You are in {}."""
SETS: Final = 212
"""{}: {}"""
KIND: Final = 213
"""Type"""
RATING: Final = 214
"""Rating"""
SAYS: Final = 215
"""Message: {}"""
VERB: Final = 216
"""{}
Make the device do this."""
AT_PRESENT: Final = 217
"""Now {}
Its present setting."""
WATCH: Final = 218
"""Watch
See and hear what the device does."""
GO_TO: Final = 219
"""Go to {}"""

# Only the deck's screens say these. No event or command has any of them.
MAP: Final = 220
"""Map...
The places that you know of. OK takes you to one that is a step away."""
NOWHERE_TO_GO: Final = 221
"""You know of no way on from here."""
WITH_ODDS: Final = 222
"""{} {}%"""
SUCCEEDS: Final = 223
"""Success"""
WON: Final = 224
"""{}"""
LOST: Final = 225
"""{}"""
SHORT: Final = 226
"""{}"""
OFFER: Final = 227
"""{}: spend {} of {}"""
YOU_HIT: Final = 228
"""You hit {}"""
YOU_MISS: Final = 229
"""You miss {}"""
HITS_YOU: Final = 230
"""{} hit you"""
MISSES_YOU: Final = 231
"""{} misses"""
A_MISS: Final = 232
"""MISS"""
LOSS: Final = 233
"""-{1}"""
TO_FIGHT: Final = 234
"""Fight"""
TO_ATTACK_AGAIN: Final = 235
"""Again"""
TO_CHANGE_FOE: Final = 236
"""Foe"""
TO_THE_JOB: Final = 237
"""Job"""
TO_KEEP: Final = 238
"""Keep"""
TO_REROLL: Final = 239
"""Reroll"""
TO_GO: Final = 240
"""Go"""
TO_LEAVE: Final = 241
"""Leave"""
# These stand for their pictures. One that takes a name shows it.
A_GRID: Final = 242
"""{}"""
A_HOST: Final = 243
"""{}"""
AN_AREA: Final = 244
"""{}"""
A_JACK: Final = 245
"""{}"""
A_PERSON: Final = 246
"""{}"""
FOE_ICON: Final = 247
"""Foe"""
DEVICE_ICON: Final = 248
"""Device"""
FILE_ICON: Final = 249
"""File"""
HOST_ICON: Final = 259
"""Host"""
USER_ICON: Final = 260
"""User"""
PROGRAM_ICON: Final = 261
"""Program"""
DICE: Final = 262
"""dice"""

GROUP: Final = 250
"""{}..."""
SETTING: Final = 251
"""{} <{}>"""
NOW: Final = 252
"""({})"""
CHANGED: Final = 253
"""{}: {} is now {}."""
LIST: Final = 254
"""{}, {}"""
HIDDEN: Final = 255
"""hidden"""
REVEALED: Final = 256
"""Known to the player"""
MESSAGE: Final = 257
"""Message...
It appears on the deck's display."""
TEXT: Final = 258
"""Text <{}>"""
A_HIT: Final = 263
"""HIT"""
SHORT_BY: Final = 264
"""{} short"""
NO_HARM: Final = 265
"""no harm"""
TOOK_FILE: Final = 266
"""{}"""
TOOK_PAY: Final = 267
"""{}"""

BLOWS_GIVEN: Final = (YOU_HIT, YOU_MISS)
BLOWS: Final = (*BLOWS_GIVEN, HITS_YOU, MISSES_YOU)
