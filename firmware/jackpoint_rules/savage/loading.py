"""How a board holds this game. Every module that is not listed is a family."""

RESIDENT = ("menus", "state")
