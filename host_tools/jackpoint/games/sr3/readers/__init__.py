"""Reads hosts and deckers as people already have them. A reader understands or refuses, and saves nothing."""
