"""Designs a deck from a form, previews it, and flashes or examines it while the console runs."""
