"""What the kit's games share in telling the story about their scenarios."""

from typing import Annotated, Self

from anyascii import anyascii
from pydantic import Field, model_validator

from jackpoint.base.model import Mistake, Model, ShortName
from jackpoint.games.kit.formats import FULL
from jackpoint.games.story.sheets import Emblem, Notes, Workable
from jackpoint_rules.kit.marks import LONGEST_LINE, QUOTED
from jackpoint_rules.story import marks

QUOTING = {marks.READ: QUOTED, marks.WATCHED: QUOTED}
"""For `Abilities.also`."""

OwnEmblem = Annotated[
    Emblem | None, Field(description="The deck's picture on arrival. Left out, its name picks one."), FULL
]


class Noted(Model):
    notes: Notes = ""


class Wired(Workable):
    output: ShortName | None = None
    """The board's output that follows its setting."""

    @model_validator(mode="after")
    def _has_an_output_to_switch(self) -> Self:
        if self.output_when and not self.output:
            raise Mistake("this says when an output is on, so name the output too", "output_when")
        return self


def output_name(output: str | None) -> str:
    """As a board's profile has it."""
    return anyascii(output or "").lower()


def as_a_line(text: str, longest: int = LONGEST_LINE) -> str:
    """For a deck that knows no story, and so holds its text in memory."""
    text = " ".join(text.split())
    shown = "".join(filter(str.isprintable, anyascii(text)))
    if len(shown) > longest:
        return shown[: longest - 3] + "..."
    return text if shown == anyascii(text) else shown
