"""Blows, from either side, and the harm that they do."""
