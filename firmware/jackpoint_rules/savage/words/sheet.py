"""The words of Savage Worlds that every format of scenario uses."""

from typing import Final

# Kinds of thing.
NETWORK: Final = 300
"""Network"""
SYSTEM: Final = 301
"""System"""
UTILITY: Final = 302
"""Utility program"""
SECURITY: Final = 303
"""Security program"""
HACKER: Final = 304
"""Hacker"""
FILE: Final = 541
"""File"""

# Traits.
HACKING: Final = 310
"""Hacking"""
NOTICE: Final = 311
"""Notice"""
SMARTS: Final = 312
"""Smarts"""
ELECTRONICS: Final = 313
"""Electronics"""
SPIRIT: Final = 314
"""Spirit"""
VIGOR: Final = 315
"""Vigor"""
ATHLETICS: Final = 542
"""Athletics"""
AGILITY: Final = 543
"""Agility"""

# Actions.
FIREWALL: Final = 320
"""Raise firewall
Hacking. A success gives Strength 2, and a raise 4. It penalizes Cracking, and stops Override."""
BREACH: Final = 321
"""Break firewall
Cracking, aimed at the firewall: Hacking, less its Strength. A success removes it."""
CRACK: Final = 322
"""Crack
Hacking, less any firewall. A success bricks a system, Wounds a program or Shakes a hacker."""
BACKDOOR: Final = 323
"""Backdoor Hack
A Test that ignores firewalls. Win to leave it Vulnerable or Distracted; a raise Shakes it too."""
OVERRIDE: Final = 324
"""Override
Opposed Hacking. A success Shakes it, and a raise gives you control."""
REPAIR: Final = 325
"""Repair
Electronics brings a bricked system back."""
CONNECT: Final = 326
"""Connect
An action. You leave the network that you are on, and lose what you control there."""
ASSIST: Final = 327
"""Assist
Once a round, the program rolls to add +1 to your next action this turn, or +2 with a raise."""
ACT_THROUGH: Final = 328
"""Act through it
Once a round, the next action that you pick is the program's, with its dice."""
WORK: Final = 544
"""Work on task
Hacking, less any firewall. A success and each raise earn a token, and a critical failure loses one."""
STEAL: Final = 545
"""Steal
An action copies it. If it has a firewall, that takes Hacking less its Strength, and a miss wakes security."""
ERASE: Final = 546
"""Erase
An action wipes it. If it has a firewall, that takes Hacking less its Strength, and a miss wakes security."""
SUPPORT: Final = 547
"""Support the team
Hacking. A success gives a teammate at the table +1, and a raise +2."""

USE: Final = 335
"""Use
Set it as you please. This is free."""
AS_MYSELF: Final = 336
"""Act as myself"""
MULTI_ACTION: Final = 337
"""Multi-action...
Declare up to three actions before the first. Each extra one is -2 to all of them."""
UNSHAKE: Final = 338
"""Benny: unshake
Spend a Benny to stop being Shaken."""
DISCONNECT: Final = 339
"""Disconnect
Leave this network. Your firewall falls, and you lose what you control."""
OFFER_BENNIES: Final = 340
"""Offer Bennies...
When the deck stops to ask if you want a reroll."""
ON_FAILURE: Final = 341
"""When I fall short"""
ALWAYS: Final = 342
"""On every roll"""
NEVER: Final = 343
"""Never"""
RESIST: Final = 344
"""Resist"""
RECOVER: Final = 345
"""Recover"""
SOAK: Final = 346
"""Soak"""
READ: Final = 347
"""Read
See what it holds, and keep a copy. This is free."""

OFFLINE: Final = 360
"""No network"""
AS: Final = 361
"""As {}"""
ROUND: Final = 362
"""R{}"""
STATUS: Final = 363
"""Benny {} {} {}"""
WIRELESS: Final = 364
"""wireless"""
WIRED: Final = 365
"""wired"""
BRICKED: Final = 366
"""bricked"""
DOWN: Final = 367
"""down"""
YOURS: Final = 368
"""yours"""
AGAINST: Final = 369
"""vs {}"""
ACTIONS: Final = 370
"""Actions: {}, at {:+d}"""
DIE: Final = 371
"""d{}"""
ACCESS: Final = 372
"""Access"""
BENNIES: Final = 373
"""Bennies
Spend one to reroll, to stop being Shaken, or to Soak a Wound."""
RUNS: Final = 374
"""Runs"""
WILD_CARD: Final = 375
"""Wild Card"""
WOUNDS: Final = 376
"""Wounds
Each is -1 to your rolls. A Wild Card drops at four, and an Extra at one."""
SHAKEN: Final = 377
"""Shaken
Only free actions, until a Spirit roll at the start of a turn succeeds."""
DISTRACTED: Final = 378
"""Distracted
-2 to its rolls, until its next turn ends."""
VULNERABLE: Final = 379
"""Vulnerable
+2 to attacks on it, until its next turn ends."""
UNTRAINED: Final = 380
"""Untrained"""
MULTI: Final = 381
"""Multi-action"""
STRENGTH: Final = 382
"""Firewall
Cracking takes its Strength as a penalty, and Override cannot pass it."""

TOO_SHAKEN: Final = 390
"""{} is Shaken, and has only free actions."""
HAS_ACTED: Final = 391
"""{} has acted this round."""
WALLED: Final = 392
"""The firewall of {} must come down first."""
AT_A_PORT: Final = 393
"""Can {} plug in to {}?"""
ROLL_TRAIT: Final = 394
"""{}: roll a d{}, and add any aces. What does it come to?"""
ROLL_WILD: Final = 395
"""And the Wild Die, with its aces?"""
ACED: Final = 548
"""The top face aces: roll again, and add."""
SPEND_BENNY: Final = 396
"""{}: you have {}, and want {}."""
REROLL: Final = 397
"""Reroll (Bennies: {})"""
KEEP: Final = 398
"""Keep the {}"""
LEAVE_IT: Final = 399
"""Leave {}..."""
SOAK_IT: Final = 400
"""A Wound! Spend a Benny to Soak? You have {}."""

ROLLS: Final = 410
"""{}: {}"""
TOTAL: Final = 411
"""Total {}"""
CRITICAL_FAILURE: Final = 412
"""CRITICAL FAILURE!"""
FAILS: Final = 413
"""{} fails."""
RESISTS: Final = 414
"""{} resists."""
WALL_UP: Final = 415
"""{} has firewall {}."""
WALL_DOWN: Final = 416
"""The firewall of {} falls."""
REPAIRED: Final = 417
"""{} works again."""
IS_BRICKED: Final = 418
"""{} is bricked."""
IS_NOW: Final = 419
"""{} is {}."""
NEEDS_A_RAISE: Final = 420
"""{} holds: control takes a raise."""
CAPTURED: Final = 421
"""You control {}."""
LOST: Final = 422
"""You lose {}."""
ASSISTED: Final = 423
"""Next action: {:+d}."""
WOUNDED: Final = 424
"""{} takes Wound {}."""
SOAKED: Final = 425
"""Soaked."""
IS_OUT: Final = 426
"""{} is down."""
RECOVERS: Final = 427
"""{} recovers."""
STILL_SHAKEN: Final = 428
"""{} is still Shaken."""
TRIES: Final = 429
"""{} tries {} on {}."""
WAKES: Final = 430
"""{} wakes!"""
CONNECTED: Final = 431
"""{} connects to {}."""
DISCONNECTED: Final = 432
"""You leave {}."""
NO_PORT: Final = 433
"""You can't reach a port of {}."""
TOOK_WOUNDS: Final = 434
"""Wounds to {}: {}."""
WORKING: Final = 435
"""{} ({}{:+d})"""
WALLS_UP: Final = 436
"""{} tries to raise a firewall."""
IT_FAILS: Final = 437
"""It fails."""
NO_HELP: Final = 438
"""It is no help."""

INITIATIVE: Final = 460
"""Initiative"""
ORDER: Final = 461
"""Turn order"""
IS_WIRELESS: Final = 462
"""Wireless"""
CONTROLLED: Final = 463
"""controlled"""
HOSTILE: Final = 464
"""hostile"""
UNPLUG: Final = 465
"""Unplug the hacker"""

FOES: Final = (SECURITY, HACKER)  # the kinds that fight back
CHARACTERS: Final = (UTILITY, *FOES)  # the kinds that take Wounds
BACKDOOR_TRAITS: Final = (HACKING, NOTICE, SMARTS, ELECTRONICS)  # what a Backdoor Hack can be aimed at
TRAITS: Final = (*BACKDOOR_TRAITS, SPIRIT, VIGOR, ATHLETICS, AGILITY)  # as saved, in `Thing.ratings`
ATTACKS: Final = (BREACH, CRACK, BACKDOOR, OVERRIDE)
ROLLED: Final = (FIREWALL, *ATTACKS, REPAIR, ASSIST, WORK, SUPPORT)
ON_A_FILE: Final = (STEAL, ERASE)  # rolled only against a firewall
# Any other verb is free.
ALL_ACTIONS: Final = (FIREWALL, *ATTACKS, REPAIR, CONNECT, ASSIST, ACT_THROUGH, WORK, STEAL, ERASE, SUPPORT)
BENNY_OFFERS: Final = (ON_FAILURE, ALWAYS, NEVER)
