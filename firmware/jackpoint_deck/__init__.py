"""Runs a deck: its loop, screens, saved runs and link. Only `board` touches hardware."""
