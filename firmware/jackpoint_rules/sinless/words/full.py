"""The words of the core rules: limits, Kismet, the deck, alert, fights and coordinates."""

from typing import Final

# Sites.
OPEN_SITE: Final = 552
"""Open site"""
SECURE_SITE: Final = 553
"""Secure site
Your limit is 1 lower here."""
RED_SITE: Final = 554
"""Red site
Your limit is 2 lower here."""
BLACK_SITE: Final = 555
"""Black site
Your limit is 4 lower here."""

# Tests.
WARFARE: Final = 556
"""Elec. Warfare"""
MCP: Final = 557
"""MCP
The deck's own dice. They are spent before Focus, and return every turn."""
BONUS: Final = 558
"""Bonus"""
BODY: Final = 559
"""Body"""
KISMET: Final = 560
"""Kismet
Dice to add after a roll, past any limit. They return when a fight begins."""
DICE_LEFT: Final = 561
"""Foc {}+{} {}"""
DICE: Final = 562
"""Dice <{}>
UP and DOWN choose how many to spend, up to your limit. What you keep can defend you this turn."""
NEED: Final = 563
"""Need {} of {}+
The successes that it takes, and the face that is one. If it is a ?, Analyze or a first try would tell you."""
OPPOSED: Final = 564
"""Opposed, on {}+
It rolls to defend itself, and a tie does nothing."""
PERCENT: Final = 565
"""{}%"""
LIMIT: Final = 566
"""Limit {}{:+d}
Skill and software, and then your penalties. It caps the dice that you spend, and costs you none."""
PLAIN_LIMIT: Final = 567
"""Limit {}
Skill and software. It caps the dice that you spend."""
BONUS_DIE: Final = 568
"""+{} free"""
RAISES_ALERT: Final = 569
"""Alert +{}
The run has one total. Hosts wake, and the site answers, as it rises."""
RAISES_ALERT_EACH: Final = 570
"""Alert +{}, +{} a hit
So much for trying, and so much more for each success."""
RAISES_ALERT_A_HIT: Final = 571
"""Alert +{} a hit
So much for each success."""
NO_LIMIT: Final = 572
"""Your penalties leave this no dice."""
NO_TEST: Final = 573
"""You have no dice left for {}."""
MISHAP: Final = 574
"""MISHAP! All ones."""
ALL_ONES: Final = 575
"""Did every die show a 1?"""
ADD_KISMET: Final = 576
"""{}: {} short. Add how many Kismet dice?"""
TRY_KISMET: Final = 577
"""{}: not enough. Add how many Kismet dice?"""
SO_FAR: Final = 578
"""{}: {} of {}."""

# Basic hacks.
BY_FORCE: Final = 579
"""Take NAN by force
Complex. Your influence grows by twice your I/O, and 2 m for each success. Some software needs it."""
BY_STEALTH: Final = 580
"""Take NAN quietly
Complex. Your influence grows by 1 m for each success. Some software needs it."""
INFLUENCE: Final = 581
"""Influence
How far round this host's NAN your software reaches, in metres."""
INFLUENCE_NOW: Final = 582
"""Influence in {}: {} m."""
METRES: Final = 583
"""{} m"""
KILOMETRES: Final = 584
"""{} km"""
CAMERA: Final = 585
"""Camera"""
LOOP: Final = 586
"""Loop"""
LOOP_ACCESS: Final = 587
"""Loop 1/3, access"""
LOOP_DECRYPT: Final = 588
"""Loop 2/3, decrypt"""
LOOP_EDIT: Final = 589
"""Loop 3/3, edit"""

# Coordinates.
FIND_USER: Final = 590
"""Find in the flesh
Ask its NAN where this user's body is. It is a Locate, and takes no roll if you have influence there."""
ASK_THERE: Final = 591
"""Only its NAN, {}, knows that. Ask in that NAN's host."""
CONNECTS_BY: Final = 592
"""It connects by {}."""
NO_SUCH_USER: Final = 593
"""{} is not logged on."""
SPOT: Final = 594
"""{} is at {}."""
FROM_YOU: Final = 595
"""That is {} {} of you."""
RIGHT_HERE: Final = 596
"""That is where you are."""
SPOTS_EXPLAINED: Final = 597
"""Three such words are an address: they name one spot on Earth, a metre wide. Near spots sound alike."""
YOUR_SPOT: Final = 598
"""Your spot on Earth, in grid words: {}
They name one hex, a metre wide, and any two will do. Your NAN tells them to whoever traces you."""
NORTH: Final = 599
"""north"""
NORTH_EAST: Final = 600
"""north-east"""
EAST: Final = 601
"""east"""
SOUTH_EAST: Final = 602
"""south-east"""
SOUTH: Final = 603
"""south"""
SOUTH_WEST: Final = 604
"""south-west"""
WEST: Final = 605
"""west"""
NORTH_WEST: Final = 606
"""north-west"""

# Alert and heat.
ALERT: Final = 607
"""Alert"""
ALERT_NOW: Final = 608
"""Alert is {}."""
CLOCK_AND_ALERT: Final = 609
"""T{} A{}"""
RESPONSE: Final = 610
"""Response"""
RESPONDS: Final = 611
"""Alert {}: {}."""
NEXT_RESPONSE: Final = 612
"""Next, at {}: {}."""
NO_RESPONSE: Final = 613
"""Nothing more is set to happen."""
HOST_WAKES: Final = 614
"""{} wakes"""
WAKES_AT: Final = 615
"""At alert"""
HEAT: Final = 616
"""Heat
From 2 you have a bonus die, from 3 your target number is 1 lower, and at 4 a response team comes."""
HEAT_NOW: Final = 617
"""Heat is {}."""
TEAM_CALLED: Final = 618
"""A response team is {} turns away."""
TEAM_ARRIVES: Final = 619
"""The response team is here!"""
SITE: Final = 620
"""Site, 0 open to 3 black"""
TARGET_NUMBER: Final = 621
"""Target number
The face that is a success. It goes by how hard the run is."""

# Fights.
SENSOR_DAEMON: Final = 622
"""Sensor daemon
Each of your actions near it adds 2 to the alert, whatever hides you."""
DEFENSIVE_DAEMON: Final = 623
"""Defensive daemon
It lends its defence to another, until it is crashed."""
RNID: Final = 624
"""RNID
It eats your influence over the NAN."""
BEES: Final = 625
"""Bees
Their stings ignore 4 points of hardening."""
WASPS: Final = 626
"""Wasps
They hit hard, and are hard to hit."""
INITIATIVE: Final = 627
"""Initiative"""
INITIATIVE_IS: Final = 628
"""Your Initiative is {}."""
HARDENING: Final = 629
"""Hardening
Digital armour. It comes off all damage, and a device takes twice as many successes to work."""
COHESION: Final = 630
"""Cohesion
What is left of its damage track."""
DEFENCE_DICE: Final = 631
"""Defence dice"""
ATTACK_DICE: Final = 632
"""Attack dice"""
DAMAGE: Final = 633
"""Damage"""
SHIELDS: Final = 634
"""It shields {}."""
DEFEND: Final = 635
"""{} attacks. Successes: {}. Defend with how many dice?"""
SOAK: Final = 636
"""Soak"""
BLOW: Final = 637
"""{} hits {} for {}."""
MISSES: Final = 638
"""{} misses {}."""
CRASHES: Final = 639
"""{} crashes."""
ERODES: Final = 640
"""{} eats {} m of your influence."""
FIGHT_IT_IN_AR: Final = 641
"""{} in AR: {} defence dice against weapons and magic, and {} cohesion."""
PHYSICAL: Final = 642
"""Physical
Every three boxes lower your limit by 1. A full track ends the dive."""
STUN: Final = 643
"""Stun
Every three boxes lower your limit by 1. A full track ends the dive."""
DECK_DAMAGE: Final = 644
"""Deck damage
When it equals the deck's cohesion, the deck crashes."""
PASSES_OUT: Final = 645
"""{} passes out, and is dumped."""
DECK_CRASHES: Final = 646
"""The deck crashes, and {} is dumped."""

# What a dive leaves.
LEFT_HURT: Final = 647
"""{} ends with {} physical and {} stun."""
LEFT_DAMAGED: Final = 648
"""{}'s deck ends with {} damage."""
LEFT_ALERT: Final = 649
"""{} leaves the alert at {}, and heat at {}."""
LEFT_ALARMED: Final = 650
"""{} is on its guard, at alert {}."""
LEFT_CRASHED: Final = 651
"""Crashed {}."""
LEFT_WITH_KEY: Final = 652
"""Had the key of {}."""
LEFT_LOCATED: Final = 653
"""Found {} at {}."""

SITES: Final = (OPEN_SITE, SECURE_SITE, RED_SITE, BLACK_SITE)
LOOP_TESTS: Final = (LOOP_ACCESS, LOOP_DECRYPT, LOOP_EDIT)
BEARINGS: Final = (NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST)
