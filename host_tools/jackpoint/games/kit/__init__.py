"""Holds what the scenarios of the rulesets built on `jackpoint_rules.kit` share."""
