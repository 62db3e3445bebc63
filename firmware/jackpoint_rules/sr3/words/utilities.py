"""The sourcebook's utilities by class, frames, and utility options."""

from typing import Final

from jackpoint_rules.sr3.words import sheet

CAMO: Final = 270
"""Camo
Slows a trace by its rating in turns, and helps Redirect Datatrail."""
COMMLINK: Final = 271
"""Commlink
Makes placing and tapping calls easier."""
CRASH: Final = 272
"""Crash
Makes crashing an application or a host easier, and blocking an operation."""
DEFUSE: Final = 273
"""Defuse
Makes disarming a data bomb easier."""
DOORSTOP: Final = 274
"""Doorstop
Makes freezing a vanishing SAN easier."""
ENCRYPT: Final = 275
"""Encrypt
Lets you lock a file or a subsystem behind you."""
EVALUATE: Final = 276
"""Evaluate
Makes Locate Paydata easier."""
MIRRORS: Final = 277
"""Mirrors
Makes a decoy easier to raise."""
PURGE: Final = 278
"""Purge
Makes worms easier to clean out."""
REDECORATE: Final = 279
"""Redecorate
Changes how an icon looks."""
RELOCATE: Final = 280
"""Relocate
Makes a trace easier to send astray."""
SCANNER: Final = 281
"""Scanner
Makes other users easier to find and to study."""
SNIFFER: Final = 282
"""Sniffer
Lets you leave a listener on a subsystem."""
SNOOPER: Final = 283
"""Snooper
Makes it easier to see what another icon is doing."""
SWERVE: Final = 284
"""Swerve
Makes a shutdown easier to hold off."""
TRIANGULATION: Final = 285
"""Triangulation
Makes a wireless device easier to place."""
VALIDATE: Final = 286
"""Validate
Makes work on accounts and logs easier."""

BATTLETAC: Final = 290
"""BattleTac Matrixlink
Keeps up a call with your team at no cost in actions, and carries your orders."""
CELLULAR_LINK: Final = 291
"""Cellular Link
Needed to jack in through a cell phone."""
COMPRESSOR: Final = 292
"""Compressor
Halves a transfer of up to 100 Mp for each point. A program is sent so only if you choose, and must then be unpacked."""
GUARDIAN: Final = 293
"""Guardian
Keeps strangers off your deck, with a check for every 2 points. It must be in active memory."""
LASER_LINK: Final = 294
"""Laser Link
Needed to jack in by laser. It carries 100 Mp a turn for each point."""
MASER_LINK: Final = 295
"""Maser Link
Needed to jack in through a power grid. It carries 100 Mp a turn for each point."""
MICROWAVE_LINK: Final = 296
"""Microwave Link
Needed to jack in by microwave. It carries 100 Mp a turn for each point."""
RADIO_LINK: Final = 297
"""Radio Link
Needed to jack in by radio."""
REMOTE_CONTROL: Final = 298
"""Remote Control
Gives orders to a drone, without any dice pool."""
SATELLITE_LINK: Final = 299
"""Satellite Link
Needed to reach a satellite under the sourcebook's rules."""
TRACK: Final = 300
"""Track
Follows another persona back to its jackpoint."""

# The four kinds of Erosion are in the order of the persona ratings that they attack.
POISON: Final = 305
"""Poison
Wears down a persona's Bod."""
RESTRICT: Final = 306
"""Restrict
Wears down a persona's Evasion."""
REVEAL: Final = 307
"""Reveal
Wears down a persona's Masking."""
BLINDER: Final = 308
"""Blinder
Wears down a persona's Sensor."""
BLACK_HAMMER: Final = 309
"""Black Hammer
Hurts a persona, and can kill the user behind it."""
KILLJOY: Final = 310
"""Killjoy
Hurts a persona, and can knock out the user behind it."""
HOG: Final = 311
"""Hog
Floods a persona's memory until its best programs crash."""
SLOW: Final = 312
"""Slow
Takes actions from IC. With none left, the IC hangs."""
STEAMROLLER: Final = 313
"""Steamroller
Does Deadly damage to tar IC, which cannot crash it."""

CLOAK: Final = 315
"""Cloak
Makes your maneuvers easier."""
LOCK_ON: Final = 316
"""Lock-On
Makes it harder to outmaneuver you."""
MEDIC: Final = 317
"""Medic
Mends your icon. It wears by 1 with each use."""
RESTORE: Final = 318
"""Restore
Mends persona ratings that were worn down."""
SHIELD: Final = 319
"""Shield
Takes successes from each attack that hits you. It wears by 1 with each use."""

DUMB_FRAME: Final = 322
"""Dumb frame
It carries utilities, and acts once each time that you trigger it."""
SMART_FRAME: Final = 323
"""Smart frame
It keeps to its last order, with its own Initiative and its own tally."""
AGENT: Final = 324
"""Agent
A smart frame with a Hacking Pool."""

OPERATIONAL: Final = 325
"""operational"""
OFFENSIVE: Final = 326
"""offensive"""
DEFENSIVE: Final = 327
"""defensive"""
SPECIAL: Final = 328
"""special"""

ADAPTIVE: Final = 330
"""Adaptive
It runs at your MPCP if that is lower than its rating."""
AREA: Final = 331
"""Area
It can hit as many targets as this at once, at +1 for each."""
BUG_RIDDEN: Final = 332
"""Bug-ridden
Now and then it glitches."""
CHASER: Final = 333
"""Chaser
It ignores Shift, and does worse against Shield."""
CRASHGUARD: Final = 334
"""Crashguard
It stands up better to tar IC, hogs and worms."""
DINAB: Final = 335
"""DINAB
It can run itself, with this much skill."""
LIMIT: Final = 336
"""Limit
It works on one kind of target only."""
NOISE: Final = 337
"""Noise
Your Detection Factor is this much lower when you use it."""
ONE_SHOT: Final = 338
"""One-shot
It is gone after one use, until you reload it."""
OPTIMIZATION: Final = 339
"""Optimization
It takes half the room."""
PENETRATION: Final = 340
"""Penetration
It ignores Shield, and does worse against Shift."""
SELECTIVE: Final = 341
"""Selective
It will not attack the personas of its maker."""
SENSITIVE: Final = 342
"""Sensitive
It works only on systems of one make."""
SNEAK: Final = 343
"""Sneak
Your Detection Factor is this much higher when you use it."""
SQUEEZE: Final = 344
"""Squeeze
It loads in half the time, and must then be unpacked."""
STEALTH: Final = 345
"""Stealth
IC that it crashes adds this much less to your tally."""
TARGETING: Final = 346
"""Targeting
Its attacks are 2 easier."""

# What Guardian does to a stranger, besides keeping them out.
ALARM: Final = 3240
"""alarm"""
DEVICE: Final = 3241
"""device"""
JOLT: Final = 3242
"""jolt"""

# fmt: off
BEAM_LINKS: Final = (LASER_LINK, MASER_LINK, MICROWAVE_LINK)
ERODES: Final = {POISON: sheet.BOD, RESTRICT: sheet.EVASION, REVEAL: sheet.MASKING, BLINDER: sheet.SENSOR}
SPECIAL_UTILITIES: Final = (
    BATTLETAC, CELLULAR_LINK, COMPRESSOR, GUARDIAN, *BEAM_LINKS, RADIO_LINK, REMOTE_CONTROL, SATELLITE_LINK, TRACK,
)
OFFENSIVE_UTILITIES: Final = (sheet.ATTACK, *ERODES, BLACK_HAMMER, KILLJOY, HOG, SLOW, STEAMROLLER)
DEFENSIVE_UTILITIES: Final = (CLOAK, LOCK_ON, MEDIC, RESTORE, SHIELD)
RESPONSES: Final = (ALARM, DEVICE, JOLT)
CLASSES: Final = (OPERATIONAL, OFFENSIVE, DEFENSIVE, SPECIAL)
OPTIONS: Final = (
    ADAPTIVE, AREA, BUG_RIDDEN, CHASER, CRASHGUARD, DINAB, LIMIT, NOISE, ONE_SHOT, OPTIMIZATION, PENETRATION,
    SELECTIVE, SENSITIVE, SNEAK, SQUEEZE, STEALTH, TARGETING,
)
# fmt: on
