"""Runs a deck without hardware, on CPython, and plays and pictures it."""
