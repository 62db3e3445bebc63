"""Runs the built firmware on real MicroPython, with its hardware modelled here."""
