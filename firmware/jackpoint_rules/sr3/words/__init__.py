"""The text of SR3, and the groups that its words fall into.

Journals store the numbers. Give a new word `...` for its number, and `make numbers` assigns one.
"""
