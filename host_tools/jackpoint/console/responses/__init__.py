"""Declares the JSON that the console answers with, by subject. `typed` says how the types are used."""
