"""Puts MicroPython and the firmware on a board, and updates them."""
