"""Examines and times a board for `jackpoint doctor`."""
