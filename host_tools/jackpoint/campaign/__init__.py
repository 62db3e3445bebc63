"""Keeps the campaign on disk: one SQLite file, which only the companion writes."""
