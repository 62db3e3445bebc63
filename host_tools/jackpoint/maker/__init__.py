"""Gets the firmware onto a maker's hardware, and finds out why a deck does not work."""
