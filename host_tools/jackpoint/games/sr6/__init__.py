"""Preparing for Shadowrun 6."""
