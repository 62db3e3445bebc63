"""Panels for the console."""

from jackpoint_rules.kit import panels


def describe(run, view):
    view.panels = [panels.facts(run, post) for post in run.things]
