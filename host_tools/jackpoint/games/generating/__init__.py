"""Holds the names and texts that any game's generated systems are dressed in."""
