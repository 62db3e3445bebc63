"""Prepares Shadowrun 3 runs, and works out what happens between them."""
