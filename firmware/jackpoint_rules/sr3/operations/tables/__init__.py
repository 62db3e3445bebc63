"""The rows of all operations, by what they are aimed at. `core/verbs.py` describes a row."""
