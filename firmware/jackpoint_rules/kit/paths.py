"""The parts of a path in the kit's menus. A menu's path has the first two, and a command's all three."""

from typing import Final

WORD: Final = 0  # a verb or a control, or the word for a kind of page
SUBJECT: Final = 1  # for the player, a thing's place among the known ones; for the GM, its id or a kind
AMOUNT: Final = 2  # the number from the form
