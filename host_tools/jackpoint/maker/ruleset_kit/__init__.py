"""Starts a maker's own ruleset, and finds its faults: `jackpoint rulesets new` and `test`."""
