"""Holds what every other folder uses: errors, names, TOML, game time and the text of words."""
