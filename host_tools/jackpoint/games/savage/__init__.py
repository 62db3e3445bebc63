"""Prepares Savage Worlds runs."""
