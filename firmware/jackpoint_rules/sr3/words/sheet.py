"""Ratings, codes and the commonest utilities."""

from typing import Final

# The five subsystems, in the order of `System.ratings`, then the Security Rating.
ACCESS: Final = 200
"""Access
The subsystem that guards the way in and out."""
CONTROL: Final = 201
"""Control
The subsystem that runs the system itself."""
INDEX: Final = 202
"""Index
The subsystem that knows where everything is."""
FILES: Final = 203
"""Files
The subsystem that guards data."""
SLAVE: Final = 204
"""Slave
The subsystem that guards cameras, locks and other devices."""
SECURITY: Final = 205
"""Security
The system rolls this many dice against your Detection Factor. Each success joins your tally."""

BLUE: Final = 206
"""Blue
The mildest Security Code. Its own icons are hit on 3, and intruders on 6."""
GREEN: Final = 207
"""Green
The second Security Code. Its own icons are hit on 4, and intruders on 5."""
ORANGE: Final = 208
"""Orange
The third Security Code. Its own icons are hit on 5, and intruders on 4."""
RED: Final = 209
"""Red
The harshest Security Code. Its own icons are hit on 6, and intruders on 3."""

NO_ALERT: Final = 210
"""No alert"""
PASSIVE_ALERT: Final = 211
"""Passive alert
The system suspects you. Every subsystem is 2 harder."""
ACTIVE_ALERT: Final = 212
"""Active alert
The system knows that you are here. Every subsystem is 2 harder, and worse IC is on its way."""
SHUTDOWN: Final = 213
"""Shutdown
The host is going down. Whoever is still inside at the end is dumped."""

LIGHT: Final = 214
"""Light"""
MODERATE: Final = 215
"""Moderate"""
SERIOUS: Final = 216
"""Serious"""
DEADLY: Final = 217
"""Deadly"""

# The persona, in the order of `Decker.persona`.
BOD: Final = 220
"""Bod
The dice with which your icon resists damage."""
EVASION: Final = 221
"""Evasion
The dice with which you slip a trace."""
MASKING: Final = 222
"""Masking
Half of your Detection Factor. Sleaze is the other half."""
SENSOR: Final = 223
"""Sensor
The dice with which you notice IC that hides."""

MPCP: Final = 224
"""MPCP
The deck's main chip. No program can be rated higher."""
DETECTION: Final = 225
"""Detection Factor
What the system must roll to notice you: half of Masking plus Sleaze, less 1 for each IC you suppress."""
POOL: Final = 226
"""Hacking Pool
Extra dice for tests and for defence. It refills every turn."""
MEMORY: Final = 227
"""Memory free
Room in active memory, in megapulses. Only loaded programs work."""
STORAGE: Final = 228
"""Storage free
Room for downloads, in megapulses."""
IO_SPEED: Final = 229
"""I/O speed
Megapulses a turn, shared by all transfers. The slower of deck and link sets it."""
ICON: Final = 230
"""Icon damage
At 10 boxes your icon crashes and you are dumped."""
STUN: Final = 231
"""Stun
At 10 boxes you pass out."""
PHYSICAL: Final = 232
"""Physical
Damage to your body."""
TALLY: Final = 233
"""Tally
How much the system has noticed, when you last checked. Enough of it wakes IC."""
WOUNDS: Final = 234
"""Wounds
Damage to icon and body makes tests harder."""
BASE: Final = 235
"""Base
The target before anything is added or taken away."""
POWER: Final = 236
"""Power"""
RATED: Final = 237
"""{}-{}"""
MEGAPULSES: Final = 238
"""{} Mp"""
PERCENT: Final = 239
"""{}%"""
RATING: Final = 240
"""Rating
How good a program is. A ? is one that you have not learned."""
COMPUTER: Final = 241
"""Computer"""

ANALYZE: Final = 260
"""Analyze
Makes Analyze operations and Locate IC easier."""
BROWSE: Final = 261
"""Browse
Makes searches easier."""
DECEPTION: Final = 262
"""Deception
Makes logging on and off easier."""
DECRYPT: Final = 263
"""Decrypt
Makes scramble IC easier to beat."""
READ_WRITE: Final = 264
"""Read/Write
Makes work on files easier."""
SPOOF: Final = 265
"""Spoof
Makes work on slaved devices easier."""
SLEAZE: Final = 266
"""Sleaze
Raises your Detection Factor."""
ARMOR: Final = 267
"""Armor
Lowers the Power of hits on your icon. It wears by 1 whenever damage gets through; reload it to mend it."""
ATTACK: Final = 268
"""Attack
Its rating is the dice and the Power of your attacks."""
BLACK_BOX: Final = 269
"""Black Box
A hacked card for one constellation. It stands in for Sleaze while you log on to it."""

# fmt: off
SUBSYSTEMS: Final = (ACCESS, CONTROL, INDEX, FILES, SLAVE)
SYSTEM_RATINGS: Final = (*SUBSYSTEMS, SECURITY)  # in the order of `System.ratings`
PERSONA_RATINGS: Final = (BOD, EVASION, MASKING, SENSOR)  # in the order of `Decker.persona`
CODES: Final = (BLUE, GREEN, ORANGE, RED)
DAMAGE_LEVELS: Final = (LIGHT, MODERATE, SERIOUS, DEADLY)
ALERTS: Final = (NO_ALERT, PASSIVE_ALERT, ACTIVE_ALERT, SHUTDOWN)  # a scale: a worse one compares higher
# fmt: on
