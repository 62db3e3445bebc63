"""The player's menus. They use only what the player knows."""
