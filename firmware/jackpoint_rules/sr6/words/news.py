"""What happens under the full rules, and what a run leaves. A blow's first name is always the foe's."""

from typing import Final

RESISTS: Final = 565
"""{} resists."""
FALLS_SHORT: Final = 566
"""That is not enough."""
WILD_DIE: Final = 567
"""The wild die shows {}."""
REROLL: Final = 568
"""Reroll"""
THEIR_DIE: Final = 569
"""Their die"""
STILL_A_HIT: Final = 570
"""It hits again."""
NOW_A_MISS: Final = 571
"""Now it misses."""
TOO_LATE: Final = 572
"""{} is no longer possible."""
BOUGHT: Final = 573
"""{}: you buy {} hits."""
GAINS_EDGE: Final = 574
"""{} gains Edge."""
SPENT_EDGE: Final = 575
"""Edge: {}."""
LOSES_EDGE: Final = 576
"""{} loses Edge, if it had any."""
EDGE_EXPIRES: Final = 577
"""Your Edge falls back to {}."""
FOE_REROLLS: Final = 578
"""{} spends Edge"""
FOE_GLITCHES: Final = 579
"""{} glitches."""
DOES: Final = 580
"""{}: {}."""
DOES_TO: Final = 581
"""{}: {} on {}."""
INTERRUPTED: Final = 582
"""You are interrupted."""
OVERWATCH_RISES: Final = 583
"""Overwatch {:+d}, to {}."""
OVERWATCH_IS: Final = 584
"""Your Overwatch Score is {}."""
CONVERGENCE: Final = 585
"""CONVERGENCE! GOD finds {}."""

BACKDOOR_FOUND: Final = 586
"""You have a backdoor into {}, worth {:+d} dice."""
BACKDOOR_CLOSES: Final = 587
"""The backdoor into {} closes."""
ACCESS_IS: Final = 588
"""You have {} access to {}."""
COPIED: Final = 589
"""Copied {}."""
ALTERED: Final = 590
"""Altered {}."""
ERASED: Final = 591
"""Erased {}."""
PLANTED: Final = 592
"""Planted a file in {}."""
CRACKED: Final = 593
"""{} is no longer encrypted."""
ENCRYPTED: Final = 594
"""Encrypted {}, at rating {}."""
BOMB_SET: Final = 595
"""Set a data bomb on {}, at rating {}."""
BOMB_SEEN: Final = 596
"""{} has a data bomb!"""
DISARMED: Final = 597
"""The bomb on {} is disarmed."""
BOMB_FIRES: Final = 598
"""The bomb on {} goes off!"""
CANDIDATES_LEFT: Final = 599
"""{} files are left to sift."""
SIFTED_OUT: Final = 600
"""You find {}."""
SEARCH_GOES_ON: Final = 601
"""Nothing yet. Hits so far: {}."""
OBEYS: Final = 602
"""{} obeys {}."""
JUMPED_IN: Final = 603
"""{} is jumped into {}."""
HAS_A_RIGGER: Final = 604
"""A rigger is jumped into {}."""
SNOOPING: Final = 605
"""{} reads the traffic of {}."""
LOCATED: Final = 606
"""Traced {}: {}"""
NOWHERE: Final = 607
"""it is nowhere in the world."""
POINTED_OUT: Final = 608
"""You notice {}."""
IS_ONLINE: Final = 609
"""{} is online."""
NO_BOMB: Final = 610
"""{} has no data bomb."""
ASK_THE_GM: Final = 611
"""the GM tells you where."""
GOES_OFFLINE: Final = 612
"""{} goes offline."""
FORMATTED: Final = 613
"""Formatted {}. Repair has a threshold of {}."""
PROGRAM_CRASHES: Final = 614
"""{} loses {}."""
SIGNATURE_GONE: Final = 615
"""The signature on {} is gone."""
EXAMINED: Final = 616
"""{}: {}/{}/{}/{}."""
RECOGNISED: Final = 617
"""{} is seen to be a technomancer."""
LOSES_YOU: Final = 618
"""{} loses you."""
JAMMING: Final = 619
"""{} jams everything within 100 m: noise {}."""
STARTED: Final = 620
"""{} is running."""
STOPPED: Final = 621
"""{} is stopped."""
FEED_HELD: Final = 622
"""Keeping up {} takes a Major Action."""

LAUNCHES: Final = 623
"""{} launches {}."""
COMES: Final = 624
"""{} comes for you!"""
SEARCHED_FOR: Final = 625
"""Somebody searches"""
SEARCHES: Final = 626
"""{} searches"""
NOT_FOUND: Final = 627
"""They miss you."""
SPOTS: Final = 628
"""{} spots {}!"""
INITIATIVE_IS: Final = 629
"""{}: Initiative {}."""
FIGHT_OVER: Final = 630
"""The fight is over."""
DEFEND: Final = 631
"""vs {}"""
ATTACKS: Final = 632
"""{} attacks"""
SOAK: Final = 633
"""Soak"""
SOAKS: Final = 634
"""{} soaks"""
BLOW: Final = 635
"""{} hits {} for {}."""
DEALT: Final = 636
"""{1} hits {0} for {2}."""
SHOCKED: Final = 637
"""{1} hits {0} for {2} {3}."""
BURNS: Final = 638
"""{} hits {} for {} {}."""
MISSES: Final = 639
"""{} misses {}."""
DRAINS: Final = 640
"""{} takes {} off {}."""
LINK_LOCKS: Final = 641
"""{} link-locks {}!"""
LOCK_ENDS: Final = 642
"""The link-lock ends."""
SCRAMBLED: Final = 643
"""{} scrambles you. You will reboot on your next turn."""
TRACKED: Final = 644
"""{} finds where {} is!"""
BREAKS_IN: Final = 645
"""{} has Admin access to your deck!"""
STALLS: Final = 646
"""{} cannot act."""
CRASHES: Final = 647
"""{} crashes."""
FLEES: Final = 648
"""{} jacks out."""
KNOCKED_OUT: Final = 649
"""{} is knocked out."""
IS_BRICKED: Final = 650
"""{} is bricked."""
DECK_BRICKED: Final = 651
"""{}'s deck is bricked!"""
DYING: Final = 652
"""{} is dying!"""
HELD_IN_VR: Final = 653
"""{} stays in VR, link-locked and defenceless."""
STILL_LOCKED: Final = 654
"""The link-lock holds."""
NOBODY_COMES: Final = 655
"""Nobody comes."""
UNPLUGGED: Final = 656
"""{} is unplugged."""
DUMPSHOCK: Final = 657
"""Dumpshock"""

KEPT_DAMAGE: Final = 658
"""{}'s deck has {} Matrix damage."""
KEPT_BRICKED: Final = 659
"""{}'s deck is bricked. Repair takes {} hits on Engineering + Logic, at an hour a roll."""
KEPT_STUN: Final = 660
"""{} has {} Stun, of which {} is fading."""
KEPT_PHYSICAL: Final = 661
"""{} has {} Physical, of which {} is fading."""
KEPT_SHOCK: Final = 662
"""{} can gain and spend no Edge for {} minutes."""
KEPT_SLOWED: Final = 663
"""{} has 4 less Initiative for as long."""
KEPT_TRACED: Final = 664
"""{}'s location is known."""
KEPT_BACKDOOR: Final = 665
"""{} has a backdoor, worth {:+d} dice, for {} more minutes."""
KEPT_ALARM: Final = 666
"""{} is on alarm."""
