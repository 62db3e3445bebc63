"""What stands on the player's menus besides verbs, and the reasons why a verb is barred."""

from typing import Final

STATUS: Final = 490
"""{}+{} E{} OS{}"""
UNCHECKED: Final = 491
"""?"""
AT_LEAST: Final = 492
"""{}+"""
LINK_LOCKED: Final = 493
"""LOCKED"""
MORE: Final = 494
"""More...
The other things that you can do."""
SPEND_EDGE: Final = 495
"""Edge...
Spend Edge before a roll, or to heal. After a roll that it could save, the deck asks."""
USE_RESONANCE: Final = 496
"""Resonance...
Complex forms and sprites."""
AGAIN: Final = 497
"""Again: {}
Repeat your last test, on the same target and in the same way."""
DICE: Final = 498
"""{}d6"""
AGAINST: Final = 499
"""Against
The other side's dice. Study it to learn them."""
THRESHOLD: Final = 500
"""Hits needed"""
ODDS: Final = 501
"""Odds
Your chance, if neither side spends Edge."""
PERCENT: Final = 502
"""{}%"""
TAKES: Final = 503
"""Takes
Patrol IC keeps to its round meanwhile."""
MINUTES: Final = 504
"""{} min"""
UPKEEP: Final = 505
"""Overwatch rises
Forced access adds this much while you wait. At 40 your deck is bricked."""
BOMB_WARNING: Final = 506
"""Its bomb will go off!"""
BUY_HITS: Final = 507
"""Buy hits: {}
One hit for every four dice, with no roll, no glitch and no Edge."""
FORK_TO: Final = 508
"""+{}
Fork: the same roll goes against this too. It adds 1 to Overwatch."""
SOMETHING_ELSE: Final = 509
"""Something else
Tell the table what."""
BOMB_SPARES: Final = 510
"""Spare the file"""
BOMB_ERASES: Final = 511
"""Erase the file"""
SHORT_FOR_DATA_PROCESSING: Final = 512
"""Data"""
SWAP: Final = 513
"""{}/{}
Swap these two."""
MOVE_POINT: Final = 514
"""{}>{}
Move a bonus point from the first to the second."""
STORED: Final = 515
"""Stored {}/{}/{}/{}
The Configurator's Attack, Sleaze, Data Processing and Firewall."""
AT_LEVEL: Final = 516
"""Level {}
The sprite resists with twice this. Its hits are your fading."""
ON: Final = 517
"""on"""
SHOCK: Final = 518
"""shock"""
BY_SPOOF: Final = 519
"""Spoof"""
BY_CONTROL: Final = 520
"""Control"""
BY_EDIT: Final = 521
"""Edit"""
HAS_BACKDOOR: Final = 522
"""door"""
ENCRYPTED: Final = 523
"""coded"""
FOE_NOTE: Final = 524
"""{} {}"""
ACCESS: Final = 525
"""Your access
User lets you read and use things, and Admin lets you change them."""
ENTRY: Final = 526
"""Entry needs
The access that it takes to go in."""
BACKDOOR_FOR: Final = 527
"""Backdoor for
Backdoor Entry works until then."""
SLAVED_TO: Final = 528
"""Slaved to"""
CANDIDATES: Final = 529
"""Candidates
Hash Check finds a file when one is left."""
TASKS: Final = 530
"""Tasks"""
RUNNING: Final = 531
"""Runs"""
IS_TECHNOMANCER: Final = 532
"""A technomancer"""
ATTACK_RATING: Final = 533
"""Attack Rating
Attack + Sleaze. A lead of 4 over the Defense Rating earns Edge."""
DEFENSE_RATING: Final = 534
"""Defense Rating
Data Processing + Firewall. A lead of 4 over the Attack Rating earns Edge."""
ACTIONS: Final = 535
"""Major+Minor
The actions left in this turn. Four Minor Actions buy a Major, and a Major serves as a Minor."""
MAJOR_AND_MINOR: Final = 536
"""{}+{}"""
PRIMED: Final = 537
"""Next: {}
Edge has bought this for the next test that it suits."""

SHORT_BY: Final = 538
"""{} short. You have {} Edge."""
GOES_ON: Final = 539
"""There is more to come."""
GO_ON: Final = 540
"""Go on
See what happens next."""
KEEP_AT_IT: Final = 541
"""Keep at it?"""
USE_SAVED: Final = 542
"""{} attacks. Use your saved Major Action?"""
ROLL_INITIATIVE: Final = 543
"""Initiative: roll {} dice. What do they add up to?"""
ROLL_EXPLODING: Final = 544
"""{}: roll {} dice, and each 6 again. How many hits?"""
ROLL_WILD: Final = 545
"""{}: roll {} dice, one of them wild. How many hits?"""
PULLS_PLUG: Final = 546
"""Does somebody pull {}'s plug?"""

NO_MAJOR: Final = 547
"""You have no Major Action left. End your turn."""
AT_ZERO: Final = 548
"""Your {} is 0."""
IN_A_FIGHT: Final = 549
"""That takes too long in a fight."""
IS_LOCKED: Final = 550
"""You are link-locked. Crash what holds you, or jack out."""
TOO_NOISY: Final = 551
"""Noise of {} blocks the connection."""
NEEDS_ACCESS: Final = 552
"""That needs {} access to {}."""
CRACK_FIRST: Final = 553
"""It is encrypted. Crack it first."""
NEXT_ROUND: Final = 554
"""Brute Force can be tried again next round."""
NEEDS_VR: Final = 555
"""That needs VR."""
HAS_ACCESS_TO_YOU: Final = 556
"""A spider has access to your deck, so you cannot hide. Crash them, or reboot."""
ITS_NETWORK: Final = 557
"""its network"""
NO_SLOT: Final = 558
"""No slot is free. Stop another program first."""
OUT_UNTIL_REBOOT: Final = 559
"""It is out until you reboot."""
SLOTS_IN_USE: Final = 560
"""Its slots are in use. Stop another program first."""
ONE_UNREGISTERED: Final = 561
"""Only one sprite may be unregistered."""
TOO_MANY: Final = 562
"""You can keep no more than {}."""
NO_TASKS: Final = 563
"""It owes you no tasks."""
NOTHING_TO_PICK: Final = 564
"""There is nothing to use it on."""
