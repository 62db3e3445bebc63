"""Gives the base price of paydata."""

NUYEN_PER_PAYDATA = 5000
