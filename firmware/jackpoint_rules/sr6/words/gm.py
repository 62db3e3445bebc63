"""The GM's controls and panels under the full rules."""

from typing import Final

ACCESS: Final = 463
"""Decker's access (0-2)"""
ACCESS_TO_DECKER: Final = 464
"""Spider's access (0-2)"""
PASS_A_ROUND: Final = 465
"""End the decker's turn"""
UNPLUG: Final = 466
"""Pull the plug"""
SPOT: Final = 467
"""It spots the decker"""
LOSE: Final = 468
"""It loses the decker"""
LAUNCH: Final = 469
"""Launch its next IC"""
SEND_IN: Final = 470
"""Send them in"""
TAKE_OUT: Final = 471
"""Take it out"""
LOCKS: Final = 472
"""link-locks"""
RIGGED: Final = 473
"""A rigger is jumped in"""
BURIED: Final = 474
"""buried"""
SECURITY: Final = 475
"""Security"""
NEXT_IC: Final = 476
"""Next IC"""
REVEAL: Final = 477
"""Point it out"""
UNLOCK: Final = 478
"""End its link-lock"""
FOES: Final = 479
"""Foes and sprites"""
EACH_ROUND: Final = 480
"""Overwatch each round"""
CONVERGENCE: Final = 481
"""Convergence"""
HAS_EDGE: Final = 482
"""Edge {}"""
ACTS_ON: Final = 483
"""Initiative {}"""
AWAY: Final = 484
"""away"""
DUE_IN: Final = 485
"""comes in {} turns"""
ATTACKING: Final = 486
"""attacking, {} boxes"""
HUNTING: Final = 487
"""hunting"""
IS_DOWN: Final = 488
"""out"""
ARRAY: Final = 489
"""{}/{}/{}/{}"""
SEES_DECKER: Final = 490
"""sees the decker"""
BACKDOOR: Final = 491
"""backdoor"""
