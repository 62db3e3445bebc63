"""Draws the screens and follows the presses. A screen answers a press with where to go next."""
