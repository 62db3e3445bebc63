"""What a GM writes for Lockpick, and the first state that it becomes. This runs on the laptop only."""

from collections.abc import Sequence
from typing import Any

from jackpoint.prep import scenario
from pydantic import Field


class Scenario(scenario.Scenario):
    skill: int = Field(ge=1, le=12)
    rating: int = Field(ge=2, le=6)
    pins: int = Field(5, ge=1, le=20)
    tries: int = Field(4, ge=1, le=20)

    def sections(self) -> list[list[Sequence[Any]]]:
        return [[("", "", self.model_dump(include={"name", "skill", "rating", "pins", "tries"}))]]
