"""What stands on the player's menus besides verbs, and the reasons why a verb is barred."""

from typing import Final

STATUS: Final = 492
"""{}+{} E{} OS{}"""
UNCHECKED: Final = 493
"""?"""
AT_LEAST: Final = 494
"""{}+"""
LINK_LOCKED: Final = 495
"""LOCKED"""
MORE: Final = 496
"""More...
The other things that you can do."""
SPEND_EDGE: Final = 497
"""Edge...
Spend Edge before a roll, or to heal. After a roll that it could save, the deck asks."""
USE_RESONANCE: Final = 498
"""Resonance...
Complex forms and sprites."""
AGAIN: Final = 499
"""Again: {}
Repeat your last test, on the same target and in the same way."""
DICE: Final = 500
"""{}d6"""
AGAINST: Final = 501
"""Against
The other side's dice. Study it to learn them."""
THRESHOLD: Final = 502
"""Hits needed"""
ODDS: Final = 503
"""Odds
Your chance, if neither side spends Edge."""
PERCENT: Final = 504
"""{}%"""
TAKES: Final = 505
"""Takes
Patrol IC keeps to its round meanwhile."""
MINUTES: Final = 506
"""{} min"""
UPKEEP: Final = 507
"""Overwatch rises
Forced access adds this much while you wait. At 40 your deck is bricked."""
BOMB_WARNING: Final = 508
"""Its bomb will go off!"""
BUY_HITS: Final = 509
"""Buy hits: {}
One hit for every four dice, with no roll, no glitch and no Edge."""
FORK_TO: Final = 510
"""+{}
Fork: the same roll goes against this too. It adds 1 to Overwatch."""
SOMETHING_ELSE: Final = 511
"""Something else
Tell the table what."""
BOMB_SPARES: Final = 512
"""Spare the file"""
BOMB_ERASES: Final = 513
"""Erase the file"""
SHORT_FOR_DATA_PROCESSING: Final = 514
"""Data"""
SWAP: Final = 515
"""{}/{}
Swap these two."""
MOVE_POINT: Final = 516
"""{}>{}
Move a bonus point from the first to the second."""
STORED: Final = 517
"""Stored {}/{}/{}/{}
The Configurator's Attack, Sleaze, Data Processing and Firewall."""
AT_LEVEL: Final = 518
"""Level {}
The sprite resists with twice this. Its hits are your fading."""
ON: Final = 519
"""on"""
SHOCK: Final = 520
"""shock"""
BY_SPOOF: Final = 521
"""Spoof"""
BY_CONTROL: Final = 522
"""Control"""
BY_EDIT: Final = 523
"""Edit"""
HAS_BACKDOOR: Final = 524
"""door"""
ENCRYPTED: Final = 525
"""coded"""
FOE_NOTE: Final = 526
"""{} {}"""
ACCESS: Final = 527
"""Your access
User lets you read and use things, and Admin lets you change them."""
ENTRY: Final = 528
"""Entry needs
The access that it takes to go in."""
BACKDOOR_FOR: Final = 529
"""Backdoor for
Backdoor Entry works until then."""
SLAVED_TO: Final = 530
"""Slaved to"""
CANDIDATES: Final = 531
"""Candidates
Hash Check finds a file when one is left."""
TASKS: Final = 532
"""Tasks"""
RUNNING: Final = 533
"""Runs"""
IS_TECHNOMANCER: Final = 534
"""A technomancer"""
ATTACK_RATING: Final = 535
"""Attack Rating
Attack + Sleaze. A lead of 4 over the Defense Rating earns Edge."""
DEFENSE_RATING: Final = 536
"""Defense Rating
Data Processing + Firewall. A lead of 4 over the Attack Rating earns Edge."""
ACTIONS: Final = 537
"""Major+Minor
The actions left in this turn. Four Minor Actions buy a Major, and a Major serves as a Minor."""
MAJOR_AND_MINOR: Final = 538
"""{}+{}"""
PRIMED: Final = 539
"""Next: {}
Edge has bought this for the next test that it suits."""

SHORT_BY: Final = 540
"""{} short. You have {} Edge."""
GOES_ON: Final = 541
"""There is more to come."""
GO_ON: Final = 542
"""Go on
See what happens next."""
KEEP_AT_IT: Final = 543
"""Keep at it?"""
USE_SAVED: Final = 544
"""{} attacks. Use your saved Major Action?"""
ROLL_INITIATIVE: Final = 545
"""Initiative: roll {} dice. What do they add up to?"""
ROLL_EXPLODING: Final = 546
"""{}: roll {} dice, and each 6 again. How many hits?"""
ROLL_WILD: Final = 547
"""{}: roll {} dice, one of them wild. How many hits?"""
PULLS_PLUG: Final = 548
"""Does somebody pull {}'s plug?"""

NO_MAJOR: Final = 549
"""You have no Major Action left. End your turn."""
AT_ZERO: Final = 550
"""Your {} is 0."""
IN_A_FIGHT: Final = 551
"""That takes too long in a fight."""
IS_LOCKED: Final = 552
"""You are link-locked. Crash what holds you, or jack out."""
TOO_NOISY: Final = 553
"""Noise of {} blocks the connection."""
NEEDS_ACCESS: Final = 554
"""That needs {} access to {}."""
CRACK_FIRST: Final = 555
"""It is encrypted. Crack it first."""
NEXT_ROUND: Final = 556
"""Brute Force can be tried again next round."""
NEEDS_VR: Final = 557
"""That needs VR."""
HAS_ACCESS_TO_YOU: Final = 558
"""A spider has access to your deck, so you cannot hide. Crash them, or reboot."""
ITS_NETWORK: Final = 559
"""its network"""
NO_SLOT: Final = 560
"""No slot is free. Stop another program first."""
OUT_UNTIL_REBOOT: Final = 561
"""It is out until you reboot."""
SLOTS_IN_USE: Final = 562
"""Its slots are in use. Stop another program first."""
ONE_UNREGISTERED: Final = 563
"""Only one sprite may be unregistered."""
TOO_MANY: Final = 564
"""You can keep no more than {}."""
NO_TASKS: Final = 565
"""It owes you no tasks."""
NOTHING_TO_PICK: Final = 566
"""There is nothing to use it on."""
