"""Accounts, system tricks, archaic systems and shutdown."""

from typing import Final

PERSONAL: Final = 1700
"""Personal
Everyday operations need no test, and do not touch your tally."""
SECURITY_ACCOUNT: Final = 1701
"""Security
As a personal account, and you may also study and police the system."""
SUPERUSER: Final = 1702
"""Superuser
Nearly everything is allowed, and other tests are 2 easier until an active alert."""
ACCOUNT: Final = 1703
"""Account
What you are logged on with. It spares you the tests that it allows."""

TIMED: Final = 1705
"""timed"""
TELEPORTING: Final = 1706
"""teleporting"""
TRIGGERED: Final = 1707
"""triggered"""

# Tags of a system.
BOUNCER: Final = 1710
"""Bouncer
This host can raise its Security Rating."""
VANISHING: Final = 1711
"""Vanishing SAN
The way in is open for only a few turns. Freeze it, or leave in time."""
VIRTUAL: Final = 1712
"""Virtual machine
This host is a pretence inside a real one."""
ULTRAVIOLET: Final = 1713
"""Ultraviolet
A host as real as the world. The GM tells you what happens here."""
BOUNCER_CODE: Final = 1714
"""Code after bouncing"""
BOUNCER_VALUE: Final = 1715
"""Security after bouncing"""
SCULPTED: Final = 1716
"""Sculpted
Its imagery fights a reality filter."""
WIRELESS: Final = 1717
"""Wireless
It runs a network of phones or radios."""
MAKE: Final = 1718
"""Make"""
FAMILIAR: Final = 1719
"""System Familiarity
What you know of this make adds to your Hacking Pool here."""
FEEDBACK: Final = 1720
"""ASIST feedback
The old protocols hurt more with each turn."""
PRE_SIMSENSE: Final = 1721
"""Pre-simsense
It admits only a tortoise."""
POOR_TRACKING: Final = 1722
"""Poor tracking"""
WEAK_BANDWIDTH: Final = 1723
"""Weak bandwidth
Nothing moves faster than 100 Mp a turn here."""
WEAK_INTERFACE: Final = 1724
"""Weak interface
Your ASIST runs cold here."""
INHERITS: Final = 1725
"""Takes over the tally"""
HANDS_ON: Final = 1726
"""Hands the tally on"""
ONE_WAY: Final = 1727
"""One-way SAN"""
CLOSES: Final = 1728
"""Turns until it closes"""
DOWN: Final = 1729
"""Down until"""
CRASHED_BY: Final = 1730
"""Net successes of the crash"""
WARNING: Final = 1731
"""Turns of warning"""
QUERY: Final = 1732
"""Query
How exactly you can say what you want."""
POOR_FIT: Final = 1733
"""Incompatibility"""

WILL_BOUNCE: Final = 1740
"""{} starts to bounce."""
BOUNCED: Final = 1741
"""Security is now {}!"""
SAN_CLOSES: Final = 1742
"""The way in closes behind you!"""
SAN_OPEN: Final = 1743
"""The {} SAN is open for {} turns."""
SAN_FROZEN: Final = 1744
"""The way in stays open."""
BROKE_OUT: Final = 1745
"""You break out."""
STILL_INSIDE: Final = 1746
"""The walls hold."""
TRAP_DOOR: Final = 1747
"""A trap door: {}."""
REFUSED: Final = 1748
"""The connection fails."""
MORE_REAL: Final = 1749
"""More real than real: Body {0}, Strength {0}, Quickness {1}. Ask the GM."""
FILTER_HOLDS: Final = 1750
"""Your reality filter holds."""
FILTER_FAILS: Final = 1751
"""The sculpture swamps your filter."""
MORE_POOL: Final = 1752
"""{} more pool dice here."""
CLOSING: Final = 1753
"""Shutdown in {} turns!"""
COUNTDOWN: Final = 1754
"""{} starts to shut down: {} turns."""
WENT_DOWN: Final = 1755
"""{} goes down!"""
AVERTED: Final = 1756
"""The shutdown is called off."""
DELAYED: Final = 1757
"""Held off {} turns."""
RESISTS_CRASH: Final = 1758
"""{} fights the crash"""
WAS_RESET: Final = 1759
"""{} has calmed down: tally {}."""
SENSE_CHANGE: Final = 1760
"""Sensor against a change"""
ACCOUNT_LOST: Final = 1761
"""Your account is closed."""
ALLOWED: Final = 1762
"""Your account allows it."""
ADDRESS_LOGGED: Final = 1763
"""{} logs the user's address."""
SEEN_ALERT: Final = 1764
"""Alert, as last known"""
AN_RTG: Final = 1765
"""Regional grid"""
AN_LTG: Final = 1766
"""Local grid"""
A_HOST: Final = 1767
"""Host"""

# fmt: off
ACCOUNTS: Final = (PERSONAL, SECURITY_ACCOUNT, SUPERUSER)  # a scale: a better one compares higher
TRICKS: Final = (BOUNCER, VANISHING, VIRTUAL, ULTRAVIOLET)
VANISHING_SANS: Final = (TIMED, TELEPORTING, TRIGGERED)
# fmt: on
