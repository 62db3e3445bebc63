"""Turns the sheets into the sections of a compiled scenario, which a deck reads."""
