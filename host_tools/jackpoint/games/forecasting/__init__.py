"""Plays any game's scenario many times through its rules. A game's part is in `games/forecast_rules.py`."""
