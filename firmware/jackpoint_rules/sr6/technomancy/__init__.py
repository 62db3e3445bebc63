"""Complex forms, fading and sprites."""
