"""What comes of the other operations."""

from typing import Final

DONE: Final = 640
"""{}: done, with {} to spare. Tell the GM."""
DONE_TO: Final = 641
"""{} on {}: done, with {} to spare. Tell the GM."""
ASK_THE_GM: Final = 642
"""Ask the GM
Tell the GM what you are after, and search for it as usual."""
PAYDATA: Final = 643
"""Paydata
Anything here that would sell."""
WHAT_SOUGHT: Final = 644
"""The decker's own search is done. What does it find?"""
NOTHING: Final = 645
"""Nothing"""
NO_MORE_PAYDATA: Final = 646
"""There is no more paydata here."""
WORTH: Final = 647
"""{} is worth {} paydata."""
FILE_CHANGED: Final = 648
"""{} is changed. Tell the GM how."""
FILE_GONE: Final = 649
"""{} is erased."""
COVER: Final = 650
"""Masking against the host"""
NOTICED_IN: Final = 651
"""{} is noticed in {} hours unless it is disguised."""
DISGUISED: Final = 652
"""It looks official now."""
SENDING: Final = 653
"""Sending {} Mp."""
SENT: Final = 654
"""{} has arrived."""
PACKED: Final = 655
"""{} is in, but packed."""
HOW_LONG: Final = 656
"""For how long?
The longer you wait, the more dice the system rolls to notice you."""
TEN_SECONDS: Final = 657
"""Under 10 seconds
The system rolls its usual dice."""
MINUTE: Final = 658
"""Under a minute
The system rolls 1 more die."""
QUARTER: Final = 659
"""15 minutes
The system rolls 2 more dice."""
HOUR: Final = 660
"""Under an hour
The system rolls 2 more dice."""
HALF_DAY: Final = 661
"""Under 12 hours
The system rolls 4 more dice."""
DAY: Final = 662
"""Under a day
The system rolls 5 more dice."""
TIME_PASSES: Final = 663
"""Time passes: {}."""
WHICH_ACCOUNT: Final = 664
"""Which kind of account?
A better account is harder to plant."""
LOG: Final = 665
"""Host log"""
CALL: Final = 666
"""Comcall"""
TAP: Final = 667
"""Tapped call"""
OPEN: Final = 668
"""OPEN"""
FIRST: Final = 669
"""First: {}."""
ALREADY: Final = 670
"""You have done that here."""
NOT_WIRELESS: Final = 671
"""This system runs no wireless network that you know of."""
WITHIN: Final = 672
"""Placed to within {} m. Ask the GM where."""
REDIRECTED: Final = 673
"""False trails: {}."""
SCRIPTED: Final = 674
"""Step {} of {} is written."""
SCRIPT_FULL: Final = 675
"""This command set holds {} steps."""
WHICH_STEP: Final = 676
"""What should it do?
The host does this when the command set runs. Tell the GM when that is."""
SCRIPT_SET: Final = 677
"""The command set is waiting."""
SCRIPT_TEST: Final = 678
"""Command set: {}"""
COMMAND_SET: Final = 679
"""Command set"""
DECRYPT_NEEDED: Final = 680
"""That is encrypted."""
IS_USER: Final = 681
"""{} is a {}."""
PERSONA: Final = 682
"""persona"""
TORTOISE: Final = 683
"""tortoise user"""
OPEN_SENSOR: Final = 684
"""Sensor, open test"""
NO_WORM: Final = 685
"""You have no worm in active memory."""
LOOKS_CLEAN: Final = 686
"""{} looks clean."""
DEFUSED: Final = 687
"""The bomb is safe for one use."""
CLEANED: Final = 688
"""{} is gone."""
NO_ROOM: Final = 689
"""The deck cannot hold any more here."""

TOLD: Final = 720
"""Something that I will tell them"""
GM_TELLS: Final = 721
"""Found it. The GM tells you what."""
GETTING_WARMER: Final = 722
"""You are closing in on something."""
HUNG_UP: Final = 723
"""{} has ended."""
ORDERED: Final = 724
"""{} has an order. Tell the GM what."""
NO_PEACE: Final = 725
"""Too much is going on to wait."""
FOR_ANOTHER: Final = 726
"""For another user
An operation is harder when somebody else gets its result."""
PART_KEPT: Final = 727
"""You keep part of {}."""
FROZEN: Final = 3210
"""frozen"""
IS_FROZEN: Final = 3211
"""{} is frozen."""
UNFROZEN: Final = 3212
"""{} runs again."""
SCRAMBLE_CODE: Final = 3213
"""You find scramble code, and can encrypt with it."""
SNIFFER_EXPOSED: Final = 3214
"""The sniffer does not look official."""
WHAT_ABOUT: Final = 3215
"""What is the step about?
Pick what it works on, and then the operation."""
WHICH_OPERATION: Final = 3216
"""Which operation?
It is made as usual, at +2, and they get the result."""
HOW_MUCH_POOL: Final = 3217
"""{}: how many pool dice?
They join the dice of the test. What you keep can defend you."""
NOTHING_TO_DO_IT_ON: Final = 3218
"""You know of nothing here to do that on."""
LOGGED_ON_TO: Final = 3219
"""{} is logged on to {}."""
FINDS: Final = 3220
"""{} finds {}."""
SEARCH_IS_DONE: Final = 3221
"""{} has the results of the search."""
DONE_FOR: Final = 3222
"""{}: done for {}."""
DONE_BY: Final = 3223
"""{}: done for you by {}."""
GO_THROUGH: Final = 3224
"""{} has made a logon to {} for you. Go?
You arrive with no test and no action. If you stay, the logon is lost."""
GUARDIAN_DENIES: Final = 3225
"""Guardian keeps a stranger off the deck."""
GUARDIAN_PASSED: Final = 3226
"""A stranger gets past Guardian, and can use the deck."""
GUARDIAN_ALARM: Final = 3227
"""Guardian sounds its alarm!"""
GUARDIAN_DEVICE: Final = 3228
"""Guardian sets off the attached device!"""
GUARDIAN_JOLT: Final = 3229
"""Guardian jolts them: {}M Stun."""
ALTERED: Final = 3230
"""Alter Icon: done. Tell the GM {1} changes to {0}."""
A_FILE: Final = 3231
"""A file
One that you have found."""
A_DEVICE: Final = 3232
"""A device
One that you have found."""
A_WAY: Final = 3233
"""A way on
One that is scrambled."""
AN_ICON: Final = 3234
"""IC or a persona
One that you can see."""
A_USER: Final = 3235
"""A user
One that you have located."""
