"""What a GM writes for Stakeout, and the things that it becomes."""

from typing import Any

from jackpoint.prep.kit import scenario
from jackpoint.prep.kit.scenario import MOST_THINGS, Things
from jackpoint.prep.model import Model, Name
from jackpoint_rules.stakeout.state import Thing
from jackpoint_rules.stakeout.words import watch
from pydantic import Field

from jackpoint_rules.kit import marks


class Post(Model):
    name: Name
    guards: int = Field(ge=0, le=20)
    cover: int = Field(ge=1, le=20)


class Scenario(scenario.Scenario):
    watcher: Name
    skill: int = Field(ge=1, le=12)
    posts: list[Post] = Field(min_length=1, max_length=MOST_THINGS)

    def opening(self) -> list[list[Any]]:
        return [["turns.advance", 1]]

    def build(self, things: Things) -> Thing:
        for index, post in enumerate(self.posts):
            part = Thing(kind=watch.POST, name=post.name, marks=marks.KNOWN)
            part.rating, part.guards = post.cover, post.guards
            things.add(part, ("posts", index), among=things.of(watch.POST))
        return Thing(name=self.watcher, rating=self.skill)
