"""What happens under the full rules, and what a run leaves behind."""

from typing import Final

RESISTS: Final = 567
"""{} resists."""
FALLS_SHORT: Final = 568
"""That is not enough."""
WILD_DIE: Final = 569
"""The wild die shows {}."""
REROLL: Final = 570
"""Reroll"""
THEIR_DIE: Final = 571
"""Their die"""
STILL_A_HIT: Final = 572
"""It hits again."""
NOW_A_MISS: Final = 573
"""Now it misses."""
TOO_LATE: Final = 574
"""{} is no longer possible."""
BOUGHT: Final = 575
"""{}: you buy {} hits."""
GAINS_EDGE: Final = 576
"""{} gains Edge."""
SPENT_EDGE: Final = 577
"""Edge: {}."""
LOSES_EDGE: Final = 578
"""{} loses Edge, if it had any."""
EDGE_EXPIRES: Final = 579
"""Your Edge falls back to {}."""
FOE_REROLLS: Final = 580
"""{} spends Edge"""
FOE_GLITCHES: Final = 581
"""{} glitches."""
DOES: Final = 582
"""{}: {}."""
DOES_TO: Final = 583
"""{}: {} on {}."""
INTERRUPTED: Final = 584
"""You are interrupted."""
OVERWATCH_RISES: Final = 585
"""Overwatch {:+d}, to {}."""
OVERWATCH_IS: Final = 586
"""Your Overwatch Score is {}."""
CONVERGENCE: Final = 587
"""CONVERGENCE! GOD finds {}."""

BACKDOOR_FOUND: Final = 588
"""You have a backdoor into {}, worth {:+d} dice."""
BACKDOOR_CLOSES: Final = 589
"""The backdoor into {} closes."""
ACCESS_IS: Final = 590
"""You have {} access to {}."""
COPIED: Final = 591
"""Copied {}."""
ALTERED: Final = 592
"""Altered {}."""
ERASED: Final = 593
"""Erased {}."""
PLANTED: Final = 594
"""Planted a file in {}."""
CRACKED: Final = 595
"""{} is no longer encrypted."""
ENCRYPTED: Final = 596
"""Encrypted {}, at rating {}."""
BOMB_SET: Final = 597
"""Set a data bomb on {}, at rating {}."""
BOMB_SEEN: Final = 598
"""{} has a data bomb!"""
DISARMED: Final = 599
"""The bomb on {} is disarmed."""
BOMB_FIRES: Final = 600
"""The bomb on {} goes off!"""
CANDIDATES_LEFT: Final = 601
"""{} files are left to sift."""
SIFTED_OUT: Final = 602
"""You find {}."""
SEARCH_GOES_ON: Final = 603
"""{} hits so far, and nothing yet."""
OBEYS: Final = 604
"""{} obeys {}."""
JUMPED_IN: Final = 605
"""{} is jumped into {}."""
HAS_A_RIGGER: Final = 606
"""A rigger is jumped into {}."""
SNOOPING: Final = 607
"""{} reads the traffic of {}."""
LOCATED: Final = 608
"""Traced {}: {}"""
NOWHERE: Final = 609
"""it is nowhere in the world."""
POINTED_OUT: Final = 610
"""You notice {}."""
IS_ONLINE: Final = 611
"""{} is online."""
NO_BOMB: Final = 612
"""{} has no data bomb."""
ASK_THE_GM: Final = 613
"""the GM tells you where."""
GOES_OFFLINE: Final = 614
"""{} goes offline."""
FORMATTED: Final = 615
"""Formatted {}. Repair has a threshold of {}."""
PROGRAM_CRASHES: Final = 616
"""{} loses {}."""
SIGNATURE_GONE: Final = 617
"""The signature on {} is gone."""
EXAMINED: Final = 618
"""{}: {}/{}/{}/{}."""
RECOGNISED: Final = 619
"""{} is seen to be a technomancer."""
LOSES_YOU: Final = 620
"""{} loses you."""
JAMMING: Final = 621
"""{} jams everything within 100 m: noise {}."""
NOW_IN: Final = 622
"""You are in {}."""
STARTED: Final = 623
"""{} is running."""
STOPPED: Final = 624
"""{} is stopped."""
FEED_HELD: Final = 625
"""Keeping up {} takes a Major Action."""

LAUNCHES: Final = 626
"""{} launches {}."""
COMES: Final = 627
"""{} comes for you!"""
SPIDER_ARRIVES: Final = 628
"""{} is at their post."""
SEARCHED_FOR: Final = 629
"""Somebody searches"""
SEARCHES: Final = 630
"""{} searches"""
NOT_FOUND: Final = 631
"""They miss you."""
SPOTS: Final = 632
"""{} spots {}!"""
ROLLS_INITIATIVE: Final = 633
"""{}: Initiative"""
INITIATIVE_IS: Final = 634
"""{}: Initiative {}."""
FIGHT_OVER: Final = 635
"""The fight is over."""
DEFEND: Final = 636
"""vs {}"""
ATTACKS: Final = 637
"""{} attacks"""
SOAK: Final = 638
"""Soak"""
SOAKS: Final = 639
"""{} soaks"""
BLOW: Final = 640
"""{} hits {} for {}."""
BURNS: Final = 641
"""{} hits {} for {} {}."""
MISSES: Final = 642
"""{} misses {}."""
DRAINS: Final = 643
"""{} takes {} off {}."""
LINK_LOCKS: Final = 644
"""{} link-locks {}!"""
LOCK_ENDS: Final = 645
"""The link-lock ends."""
SCRAMBLED: Final = 646
"""{} scrambles you. You will reboot on your next turn."""
TRACKED: Final = 647
"""{} finds where {} is!"""
BREAKS_IN: Final = 648
"""{} has Admin access to your deck!"""
STALLS: Final = 649
"""{} cannot act."""
CRASHES: Final = 650
"""{} crashes."""
FLEES: Final = 651
"""{} jacks out."""
KNOCKED_OUT: Final = 652
"""{} is knocked out."""
IS_BRICKED: Final = 653
"""{} is bricked."""
DECK_BRICKED: Final = 654
"""{}'s deck is bricked!"""
DYING: Final = 655
"""{} is dying!"""
HELD_IN_VR: Final = 656
"""{} stays in VR, link-locked and defenceless."""
STILL_LOCKED: Final = 657
"""The link-lock holds."""
NOBODY_COMES: Final = 658
"""Nobody comes."""
UNPLUGGED: Final = 659
"""{} is unplugged."""
DUMPSHOCK: Final = 660
"""Dumpshock"""

KEPT_DAMAGE: Final = 661
"""{}'s deck has {} boxes of Matrix damage."""
KEPT_BRICKED: Final = 662
"""{}'s deck is bricked. Repair takes {} hits on Engineering + Logic, at an hour a roll."""
KEPT_STUN: Final = 663
"""{} has {} Stun, of which {} is fading."""
KEPT_PHYSICAL: Final = 664
"""{} has {} Physical, of which {} is fading."""
KEPT_SHOCK: Final = 665
"""{} can gain and spend no Edge for {} minutes."""
KEPT_SLOWED: Final = 666
"""{} has 4 less Initiative for as long."""
KEPT_TRACED: Final = 667
"""{}'s location is known."""
KEPT_BACKDOOR: Final = 668
"""{} has a backdoor, worth {:+d} dice, for {} more minutes."""
KEPT_ALARM: Final = 669
"""{} is on alarm."""
