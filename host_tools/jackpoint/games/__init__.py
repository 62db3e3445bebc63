"""Prepares runs for each game: its scenario files, its odds, and whatever else it needs off the deck.

A maker's own ruleset is imported from here too, so a name that is added here is one that they lose.
"""

from jackpoint.base import catalogue as _catalogue

__path__ = [*__path__, str(_catalogue.OWN_PREP)]
