"""The GM's controls and panels under the full rules."""

from typing import Final

ACCESS: Final = 463
"""Decker's access (0-2)"""
PASS_A_ROUND: Final = 464
"""End the decker's turn"""
UNPLUG: Final = 465
"""Pull the plug"""
SPOT: Final = 466
"""It spots the decker"""
LOSE: Final = 467
"""It loses the decker"""
LAUNCH: Final = 468
"""Launch its next IC"""
SEND_IN: Final = 469
"""Send them in"""
TAKE_OUT: Final = 470
"""Take it out"""
LOCKS: Final = 471
"""link-locks"""
RIGGED: Final = 472
"""A rigger is jumped in"""
BURIED: Final = 473
"""buried"""
SECURITY: Final = 474
"""Security"""
NEXT_IC: Final = 475
"""Next IC"""
REVEAL: Final = 476
"""Point it out"""
UNLOCK: Final = 477
"""End its link-lock"""
FOES: Final = 478
"""Foes and sprites"""
EACH_ROUND: Final = 479
"""Overwatch each round"""
CONVERGENCE: Final = 480
"""Convergence"""
HAS_EDGE: Final = 481
"""Edge {}"""
ACTS_ON: Final = 482
"""Initiative {}"""
AWAY: Final = 483
"""away"""
DUE_IN: Final = 484
"""rounds away: {}"""
ATTACKING: Final = 485
"""attacking, damage {}"""
HUNTING: Final = 486
"""hunting"""
IS_DOWN: Final = 487
"""out"""
ARRAY: Final = 488
"""{}/{}/{}/{}"""
BACKDOOR: Final = 489
"""backdoor"""
