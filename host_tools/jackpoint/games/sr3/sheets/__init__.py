"""Defines what the GM writes down: deckers, programs, systems and ways in."""
