"""Prepares Shadowrun 6 runs."""
