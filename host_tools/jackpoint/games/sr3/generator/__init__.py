"""Rolls a whole SR3 host by the sourcebook's tables."""
