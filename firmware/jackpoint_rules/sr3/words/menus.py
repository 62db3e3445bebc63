"""Menus, forms and refusals. A menu's word is also the start of its path."""

from typing import Final

THING: Final = 800
"""{}
Pick it to see what you can do with it."""
AGAIN: Final = 801
"""Again: {}
Repeat your last test, with your usual pool dice."""
SEARCH: Final = 802
"""Search...
Look for what you were briefed on."""
THIS_SYSTEM: Final = 803
"""This system...
Study the system you are in, and see what you know of it."""
MY_DECK: Final = 804
"""My deck...
Your ratings, damage and programs."""
LEAVE: Final = 805
"""Leave...
End the run. Holding JACK comes here too."""
PROGRAMS: Final = 806
"""Programs...
Load and unload utilities."""

CLOCK: Final = 820
"""T{}.{}"""
MINUTES: Final = 821
"""{} min"""
STATUS: Final = 822
"""Pool {}/{} {}"""
ACTIONS_2: Final = 823
"""**"""
ACTIONS_1: Final = 824
"""*"""
ACTIONS_0: Final = 825
"""-"""

FREE: Final = 830
"""Free action
You have one Free action a pass. A Simple action can stand in for it."""
SIMPLE: Final = 831
"""Simple action
You have two Simple actions a pass: the stars in the header."""
COMPLEX: Final = 832
"""Complex action
It takes both of your Simple actions."""
NEXT_PASS: Final = 833
"""Waits for next pass
You have too little of this pass left. IC may act first."""
TARGET: Final = 834
"""Target
What each die must reach. A ? is a rating that you have not learned."""
DICE_AND_POOL: Final = 835
"""Dice {} + pool <{}>
UP and DOWN choose how many Hacking Pool dice to add. What you keep can defend you."""
CONFIRM: Final = 836
"""Sure?
OK does it. BACK does not."""
ENDS: Final = 837
"""Ends {}
Leaving this system stops what you have running in it."""

SCRAMBLED: Final = 850
"""locked"""
SAVED: Final = 851
"""saved"""
ACTIVE: Final = 853
"""on"""
STORED: Final = 854
"""off"""
HELD: Final = 855
"""held"""

NO_STORAGE: Final = 870
"""It needs {} Mp of storage, and you have {}."""
NO_MEMORY: Final = 871
"""It needs {} Mp of active memory, and you have {}. Unload something."""
NO_UTILITY: Final = 872
"""You need {} in active memory."""
HANDS_FULL: Final = 873
"""The devices you hold take too many of your actions. Let one go first."""

GM_RUN: Final = 900
"""Run"""
GM_SHEAF: Final = 901
"""Security sheaf"""
GM_IC: Final = 902
"""IC"""
GM_BOARD: Final = 903
"""Devices and files"""
GM_DECKER: Final = 904
"""Decker"""
GM_STEP: Final = 905
"""Step {}"""
GM_LIST: Final = 906
"""{}, {}"""
GM_HIDDEN: Final = 907
"""hidden"""
GM_CRASHED: Final = 908
"""gone"""
GM_ALERT: Final = 910
"""Alert"""
GM_FOUND: Final = 911
"""found"""

SUBSYSTEMS: Final = 807
"""Subsystems...
Study or tamper with one of the five."""
ADMIN: Final = 808
"""Accounts and logs...
Accounts, logs, command sets and crashing the host."""
COMMS: Final = 809
"""Calls and users...
Find who else is here, and place or tap calls."""
SELF: Final = 810
"""Persona...
Mend your icon, write an attack, or change how you run."""

NO_VERBS: Final = 811
"""Nothing to do now
Nothing that you have applies here at the moment. BACK returns."""
MORE: Final = 812
"""More...
The next of your programs."""
MAP: Final = 813
"""Go there...
Pick a place on the map. The deck makes each logon on the way, and stops at a failure or a surprise."""
GO_TO: Final = 814
"""To {}
Make each logon on the way, with your usual pool dice. The number is how many it takes."""
HOPS: Final = 815
"""{}"""
NO_ROUTES: Final = 816
"""You know no open way
Search for other systems, or decrypt a way that is locked."""
LEAVING_ENDS: Final = 817
"""Leaving ends {}. Go?
Devices that you hold go back to the host, and a copy that is under way is lost."""
WAY_SHUT: Final = 818
"""The way on is shut."""
STOPPED: Final = 819
"""You stop in {}."""
GO_FARTHER: Final = 826
"""Logons to go: {}. Go on?
A long route is shown in parts."""
NOT_LOGGED_ON: Final = 827
"""Not logged on"""

# fmt: off
ACTIONS_LEFT: Final = (ACTIONS_0, ACTIONS_1, ACTIONS_2)
# fmt: on
