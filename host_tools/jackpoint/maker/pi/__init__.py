"""Runs a deck on a Raspberry Pi."""
