"""Serves the web page for the GM."""
