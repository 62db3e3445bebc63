"""Preparing for Savage Worlds."""
