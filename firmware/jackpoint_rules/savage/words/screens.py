"""What only the deck's screens say. No event or command has any of these."""

from typing import Final

BENNIES_LEFT: Final = 900
"""{}"""
OWN_WALL: Final = 901
"""{}"""
WALL: Final = 902
"""wall {}"""
IS_SHAKEN: Final = 903
"""SHAKEN"""
IS_VULNERABLE: Final = 904
"""VULN."""
IS_DISTRACTED: Final = 905
"""DISTR."""
WALL_FALLS: Final = 906
"""WALL"""
BENNY: Final = 907
"""Benny"""
YOU_WANT: Final = 908
"""You need {}."""
TO_TAKE_IT: Final = 909
"""Take it"""
YOU_ARE_DOWN: Final = 910
"""{} is down."""
FOE_DOWN: Final = 911
"""{} is down."""
OWN_CARD: Final = 912
"""{}"""
TO_DRAW: Final = 913
"""Draw"""
POOR_CARD: Final = 914
"""You have the {}."""
