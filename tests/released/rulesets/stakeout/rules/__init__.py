"""Stakeout, a small ruleset on the kit: watch each post until its guards have been counted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.stakeout import state

from jackpoint_rules import engine
from jackpoint_rules.kit.actions import SHARES, apply, choices, view

if TYPE_CHECKING:
    from jackpoint_rules.contract import Scenario
    from jackpoint_rules.dice import Dice

__all__ = ["SHARES", "apply", "choices", "start", "view"]


def start(scenario: Scenario, dice: Dice) -> state.Run:
    run = state.Run()
    engine.start(run, scenario, dice)
    return run
