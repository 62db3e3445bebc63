"""Describes which board a deck is built on and how it is wired, and draws that."""
