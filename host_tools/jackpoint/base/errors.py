"""Defines the one kind of error that is meant for the user."""


class Problem(Exception):
    """Something that the user can put right. The message says what and where; no traceback is shown."""
