"""What the player sees and can pick."""
