"""Says where each value stands in a card, which is a list. `jackpoint_rules.scenes` has the kinds."""

from typing import Final

KIND: Final = 0
BANNER: Final = 1  # the words in the yellow band
PICTURE: Final = 2
NAME: Final = 3  # the large word beside the picture, or the offer at the foot of a result
LINES: Final = 4  # paragraphs, until `paging` has cut them to fit
DICE: Final = 5
DATA: Final = 6  # whatever else its kind needs

# The parts of its dice.
FACES: Final = 0  # highest first
TARGET: Final = 1  # 0 if the player does not know it
NUMERALS: Final = 2
SCORE: Final = 3  # a sentence, or ""

TEXT_LINES: Final = 5
LARGE_DICE: Final = 8  # the most that are drawn large
SMALL_IN_A_ROW: Final = 16
