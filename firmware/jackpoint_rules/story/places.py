"""Where each value stands in the story's lists. Scenarios and snapshots store them so."""

from typing import Final

# `State.storyline`
MARKS: Final = 0  # a number for each entry: see `marks`
PENDING: Final = 1  # the facts that have not been taken in yet
DUE: Final = 2  # the turn on which the first of the clocks runs out, or 0
CLOCKS: Final = 3  # (turn, entry) for each countdown that is running, and each trigger that waits for a turn
SHOWS: Final = 4  # whether the player's top menu has rows of the story's
GOAL_COUNT: Final = 5
HINTS: Final = 6  # whether the game has `plot.hint`
PINNED: Final = 7  # the GM's request
OFFERED: Final = 8  # who is waiting for an answer, and then each line to choose from
READIED: Final = 9  # the path of a command, and its label
MESSAGES: Final = 10  # the latest of the GM's, oldest first
DRIVEN: Final = 11  # the board's outputs that are on
LENGTH: Final = 12

# The numbers of entries. 0 is no entry.
PLOT: Final = 1  # the scenario itself, whose text is the briefing
FIRST_GOAL: Final = 2

# An entry
KIND: Final = 0
NAME: Final = 1
TEXT: Final = 2  # a passage, or None
WATCHERS: Final = 3  # (fact, value, entry) for each goal or trigger that waits for something of this one
NOTE: Final = 4  # what the campaign knows the GM's note by
DETAILS: Final = 5

# The details of the plot are its passages for a job that is done, and for one that is not.
RANKS: Final = 2  # and then perhaps one with a line for each rank

# Those of a place are its emblem, if the scenario has chosen one.
# Those of a foe are the answers that it invites, and those of a countdown whether the player sees it.
# Those of a trigger are its effects: a word from `marks`, an entry or a passage, and a value.

# The details of a device
OUTPUT: Final = 0
SETTINGS: Final = 1

# A setting
SETTING_NAME: Final = 0
VERB: Final = 1
ALTERS_DATA: Final = 2  # whether it falsifies what the device reports, and does not work it
LASTS: Final = 3
DRIVES: Final = 4

# The details of a goal
FACT: Final = 0  # 0 for one that the GM ticks
TARGET: Final = 1
VALUE: Final = 2
OPTIONAL: Final = 3
TARGET_NAME: Final = 4
LEAD: Final = 5  # whatever the game's own hints need, such as what to search for
