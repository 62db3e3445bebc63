"""Defines the way in: a jackpoint, or a chain of links that ends at one."""

from typing import Annotated, NamedTuple

from pydantic import Field

from jackpoint.base.model import Model, Name, one_of
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.sheets.programs import Rating

Kind = Annotated[str, one_of(vocabulary.jackpoint_kinds, "jackpoint")]

_LIMITLESS = 100_000


class Line(NamedTuple):
    access: int
    trace: int
    io_speed: int
    bandwidth: int


def _line(kind: str, rating: int) -> Line:
    return {
        "console": Line(-2, -6, _LIMITLESS, _LIMITLESS),
        "legal": Line(-2, -2, 300, 20),
        "legal high-speed": Line(-2, -2, 500, 50),
        "illegal": Line(0, 0, 300, 20),
        "illegal high-speed": Line(0, 0, 500, 50),
        "junction box": Line(0, 0, 50 * rating, 5 * rating),
        "maser": Line(0, -2, 400, 25),
        "remote device": Line(4, 4, 100, 10),
        "cellular": Line(3, -3, 100, 5),
        "laser": Line(-2, -2, 300, 20),
        "microwave": Line(-2, -2, 200, 10),
        "radio": Line(2, -2, 200, 2 * rating),
        "satellite": Line(2, 0, 500, 50),
    }[kind]


class Jackpoint(Model):
    kind: Kind = "satellite"
    """The last link, which meets the Matrix."""
    system: Name | None = None
    """What it plugs into, if not the first system."""
    rating: Rating = 4
    """Of a tap or a radio."""
    via: list[Kind] = Field([], max_length=3)
    """The links between the deck and the last one."""
    jamming: int = Field(0, ge=0, le=12)
    """The jammer's net successes."""

    @property
    def chain(self) -> list[str]:
        return [*self.via, self.kind]

    @property
    def line(self) -> Line:
        """A chain is as narrow as its narrowest link. Trace modifiers add up; only the last is Access."""
        access, trace, io_speed, bandwidth = zip(
            *(_line(kind, self.rating) for kind in self.chain), strict=True
        )
        return Line(access[-1], sum(trace), min(io_speed), min(bandwidth))
