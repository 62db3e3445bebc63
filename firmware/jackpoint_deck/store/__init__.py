"""Keeps runs on flash: their scenarios, journals and snapshots."""
