"""Drives the optional parts. Each module is loaded only on a deck whose `board.json` asks for it."""
