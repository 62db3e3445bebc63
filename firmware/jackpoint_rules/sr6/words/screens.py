"""What only the deck's screens say. No event or command has any of these."""

from typing import Final

THE_MATRIX: Final = 900
"""The Matrix"""
OVERWATCH_SEEN: Final = 901
"""{}"""
EDGE_LEFT: Final = 902
"""{}"""
HARM_DONE: Final = 903
"""-{}"""
OVERWATCH_FIRST: Final = 904
"""Overwatch +{} first"""
FADES_BY: Final = 905
"""fade {}"""
FORKED_TO: Final = 906
"""Fork: {}"""
BOUGHT_HITS: Final = 907
"""hits"""
A_SPIDER: Final = 908
"""{}"""
A_SPRITE: Final = 909
"""{}"""
BY_A_SPRITE: Final = 910
"""by sprite"""
YOU_ARE_OUT: Final = 911
"""{}"""
YOU_ARE_HURT: Final = 912
"""{}"""
