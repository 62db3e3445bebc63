"""Serves the decks that are at the table now, and the runs that they are playing."""
