"""The decker's own deck: its interface, its modes and its programs."""
