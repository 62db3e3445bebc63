"""Grids and hosts: moving between them, their sheaves and tricks, and sharing one with another deck."""
