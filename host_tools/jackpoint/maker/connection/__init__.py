"""Reaches a board over USB: its port, its chip's loader and its MicroPython prompt."""
