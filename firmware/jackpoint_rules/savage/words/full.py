"""The words that only the full rules use: cards, Hold, Edges, Dramatic Tasks and files."""

from typing import Final

# Action Cards.
CLUBS: Final = 466
"""Clubs"""
DIAMONDS: Final = 467
"""Diamonds"""
HEARTS: Final = 468
"""Hearts"""
SPADES: Final = 469
"""Spades"""
JACK: Final = 470
"""Jack"""
QUEEN: Final = 471
"""Queen"""
KING: Final = 472
"""King"""
ACE: Final = 473
"""Ace"""
JOKER: Final = 474
"""Joker
+2 to your rolls this round, and you can interrupt from Hold with no roll."""
CARD: Final = 475
"""{} of {}
Your Action Card. The highest goes first, and then Spades, Hearts, Diamonds, Clubs."""
DEALT: Final = 476
"""{}: {}"""
SHUFFLED: Final = 477
"""Cards reshuffled."""
ROUND_AND_CARD: Final = 549
"""R{} {}"""
JOKERS_WILD: Final = 478
"""Joker! Each player gets a Benny."""
THEIR_JOKER: Final = 479
"""Joker! The other side gets Bennies."""
WHICH_CARD: Final = 480
"""Act on which card?"""
DRAW_AGAIN: Final = 481
"""Spend a Benny on another card?"""
DRAW: Final = 482
"""Draw (Bennies: {})"""
DRAWN: Final = 483
"""You draw"""
KEEP_CARD: Final = 484
"""Keep it"""

# Hold.
HOLD: Final = 485
"""Hold
Put off your turn, even into later rounds. You can then try to interrupt a foe. Being Shaken loses it."""
ON_HOLD: Final = 486
"""You are on Hold."""
ABOUT_TO_ACT: Final = 487
"""On Hold. {} is about to act."""
ROUND_ENDING: Final = 488
"""On Hold, and the round is ending."""
WAIT: Final = 489
"""Keep holding"""
ACT_NOW: Final = 490
"""Act now
Take your turn, with no roll."""
INTERRUPT: Final = 491
"""Interrupt
An opposed roll. The winner goes first, and on a tie both act."""
YOU_FIRST: Final = 492
"""You go before {}."""
THEY_FIRST: Final = 493
"""{} goes first."""
TOGETHER: Final = 494
"""You and {} act at once."""
HOLD_LOST: Final = 495
"""You lose your held turn."""

# Edges, and one Hindrance.
QUICK: Final = 496
"""Quick
An Action Card of 5 or less is drawn again."""
LEVEL_HEADED: Final = 497
"""Level Headed
The best of two Action Cards."""
IMPROVED_LEVEL_HEADED: Final = 498
"""Imp. Level Headed
The best of three Action Cards."""
CALCULATING: Final = 499
"""Calculating
On a card of 5 or less, one action ignores 2 points of penalties."""
LUCK: Final = 500
"""Luck
One more Benny at the start."""
GREAT_LUCK: Final = 501
"""Great Luck
Two more Bennies at the start."""
ELAN: Final = 502
"""Elan
+2 when a Benny buys a reroll."""
COMBAT_REFLEXES: Final = 503
"""Combat Reflexes
+2 to recover from Shaken."""
NERVES_OF_STEEL: Final = 504
"""Nerves of Steel
One Wound gives no penalty."""
IMPROVED_NERVES_OF_STEEL: Final = 505
"""Imp. Nerves of Steel
Two Wounds give no penalty."""
KILLER_INSTINCT: Final = 506
"""Killer Instinct
A free reroll of a Backdoor Hack."""
RELIABLE: Final = 507
"""Reliable
A free reroll of Support or Assist."""
MR_FIX_IT: Final = 508
"""Mr. Fix It
+2 to Repair."""
HESITANT: Final = 509
"""Hesitant
The lower of two Action Cards, unless one is a Joker."""
FREE_REROLL: Final = 510
"""{}: a free reroll."""

# Bennies and blows.
SPENDS_A_BENNY: Final = 511
"""{} spends a Benny."""
GMS_BENNIES: Final = 512
"""GM's Bennies"""
TAKE_IT: Final = 513
"""Take the Wound"""
SOAK_FOR_A_BENNY: Final = 514
"""Soak (Bennies: {})
A Vigor roll. A success cancels the Wound, and ends Shaken."""
WOULD_WOUND: Final = 515
"""{} is about to Wound you!"""
BLOW: Final = 516
"""{} hits {}. Wounds: +{}."""
SUPPORTED: Final = 517
"""{} gives a teammate {:+d}."""

# Dramatic Tasks.
BEGIN_TASK: Final = 518
"""Begin the task
Free. You then have a few rounds to earn its tokens, and so control it. Falling short locks you out."""
TASK: Final = 519
"""Task
A Dramatic Task: so many tokens, within so many rounds."""
TASK_SIZE: Final = 520
"""{} in {} rounds"""
TASK_BEGUN: Final = 521
"""{}: earn {} tokens in {} rounds."""
TASK_STANDS: Final = 522
"""Tokens {}/{} Rounds {}
The tokens that you have and need, and the rounds that are left, with this one."""
COMPLICATION: Final = 523
"""Club: miss and fail
A complication. Work on task is at -2, and missing fails the whole task. End turn passes safely."""
TOKENS: Final = 524
"""Tokens"""
TOKENS_NOW: Final = 525
"""Tokens: {} of {}."""
ROUNDS_LEFT: Final = 526
"""Rounds left"""
TASK_FAILED: Final = 527
"""The task fails. {} locks you out."""
LOCKED_OUT: Final = 528
"""locked"""
TAG_TASK: Final = 529
"""task"""
ONE_TASK: Final = 530
"""Finish the task on {} first."""

# Files.
HOLDS_FILES: Final = 531
"""It holds files.
Control it to see them."""
FILE_FOUND: Final = 532
"""{} holds {}."""
NEEDS_CONTROL: Final = 533
"""You must control {}."""
STOLE: Final = 534
"""Stole {}."""
STOLE_WORTH: Final = 535
"""Stole {}, worth {}."""
ERASED: Final = 536
"""Erased {}."""
TAG_FILE: Final = 537
"""file"""
TAG_STOLEN: Final = 538
"""got"""
TAG_ERASED: Final = 539
"""erased"""
LEFT_AWAKE: Final = 540
"""{} is on its guard."""

SUITS: Final = (CLUBS, DIAMONDS, HEARTS, SPADES)  # lowest first
COURT: Final = (JACK, QUEEN, KING, ACE)
# fmt: off
# Saved data has this order, in the bits of `Thing.edges`: add only at the end.
EDGES: Final = (
    QUICK, LEVEL_HEADED, IMPROVED_LEVEL_HEADED, CALCULATING, LUCK, GREAT_LUCK, ELAN, COMBAT_REFLEXES,
    NERVES_OF_STEEL, IMPROVED_NERVES_OF_STEEL, KILLER_INSTINCT, RELIABLE, MR_FIX_IT, HESITANT,
)
# fmt: on
