"""Decks without hardware: the virtual deck on CPython, and the rig on real MicroPython."""
