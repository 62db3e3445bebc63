"""Lists what a decker can do between runs.

Each module has a `SECTION` and its `FORMS`, in the order shown.
"""
