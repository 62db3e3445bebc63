"""Puts a game's map and fight into words for the TV."""

from typing import Any

from jackpoint.console.responses.typed import Shape
from jackpoint.table.place import Place
from jackpoint.table.screens import audience_of
from jackpoint_rules.contract import PLAYER
from jackpoint_rules.story.words import PASSAGE

_BLOWS = 3
_LINES = 2


class StageNode(Shape):
    name: str
    picture: str
    """Its address under `/static/art`, without `.png`."""
    column: int
    visited: bool
    is_place: bool
    note: str


class StageFoe(Shape):
    name: str
    picture: str
    letter: str
    health: tuple[int, int] | None
    """How many boxes are left, of how many."""
    note: str
    is_target: bool


class StageBlow(Shape):
    letter: str
    taken: bool
    boxes: int


class Stage(Shape):
    nodes: list[StageNode]
    links: list[tuple[int, int]]
    here: int
    foes: list[StageFoe]
    blows: list[StageBlow]
    health: tuple[int, int]
    """The decker's boxes that are left, of how many."""
    lines: list[str]
    """In a fight, the last that the player read."""


class StagedDeck(Shape):
    number: int
    stage: Stage | None
    """None between runs, and for a game that gives none."""


def deck(place: Place) -> StagedDeck:
    return StagedDeck(number=place.number, stage=_stage(place))


def _stage(place: Place) -> Stage | None:
    audience = audience_of(place)
    if not (audience and (scene := audience.scene())):
        return None
    mirror = audience.mirror
    filled, boxes = mirror.rules.view(mirror.state, PLAYER).boxes

    def text(value: Any) -> str:
        return str(mirror.text.argument(value))

    def words(note: Any) -> str:
        """A mark such as "!" says only what the picture does."""
        return text(note) if any(map(str.isalnum, text(note))) else ""

    foes = () if mirror.state.over else scene.foes
    told = [phrase for phrase in audience.seen.told if foes and phrase[0] != PASSAGE]
    return Stage(
        nodes=[
            StageNode(
                name=text(name),
                picture=picture,
                column=column,
                visited=visited,
                is_place=is_place,
                note=words(note),
            )
            for name, picture, column, visited, is_place, note in scene.nodes
        ],
        links=list(scene.links),
        here=scene.here,
        foes=[
            StageFoe(
                name=text(name),
                picture=picture,
                letter=letter,
                health=health,
                note=words(note),
                is_target=is_target,
            )
            for name, picture, letter, health, note, is_target in foes
        ],
        blows=[
            StageBlow(letter=letter, taken=taken, boxes=boxes)
            for letter, taken, boxes in scene.blows[-_BLOWS:]
            if foes
        ],
        health=scene.health or (boxes - filled, boxes),
        lines=[text(phrase) for phrase in told[-_LINES:]],
    )
