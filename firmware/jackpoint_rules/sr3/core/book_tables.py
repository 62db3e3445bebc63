"""The numbers that more than one rule looks up."""

from typing import Final

from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.words.sheet import BLUE, DEADLY, GREEN, LIGHT, MODERATE, ORANGE, RED, SERIOUS

BOXES_FOR: Final = {LIGHT: 1, MODERATE: 3, SERIOUS: 6, DEADLY: marks.BOXES}
"""What a wound of each level fills, which is also where a track reaches that level."""

# The target number of an attack, by the host's Security Code.
TO_HIT_INTRUDER: Final = {BLUE: 6, GREEN: 5, ORANGE: 4, RED: 3}
TO_HIT_LEGITIMATE: Final = {BLUE: 3, GREEN: 4, ORANGE: 5, RED: 6}
