"""The parts of a path through the GM's menus, after the word `MENUS`.

With the system's id in it, a command that has waited for the deck is refused if the decker has moved on, and
never falls on some other thing.
"""

from typing import Final

PAGE: Final = 1
SYSTEM: Final = 2
WHAT: Final = 3  # the first pick on the page: a group of things, a track, or a value
WHICH: Final = 4  # the second
DETAIL: Final = 5
