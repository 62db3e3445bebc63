"""Cybercombat: attacks by each side, damage, maneuvers and suppression."""
