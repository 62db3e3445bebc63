"""Finds the board's parts and hands them to the deck. Only this folder imports `machine`."""
