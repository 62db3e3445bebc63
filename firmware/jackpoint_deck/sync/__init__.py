"""Talks to the companion: sends it the journals, and carries out its requests."""
