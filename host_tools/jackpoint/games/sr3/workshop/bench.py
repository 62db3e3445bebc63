"""Defines what the workshop keeps for one decker, beside the sheet."""

import functools
from typing import Annotated, Any

from pydantic import Field

from jackpoint.base.model import Name
from jackpoint.games.sr3.sheets.decker import Cargo
from jackpoint.games.sr3.sheets.programs import Program, Rating
from jackpoint.games.sr3.sheets.system import Worm
from jackpoint.games.sr3.workshop import components, construction, programs
from jackpoint.games.sr3.workshop.decks import Component, Housing
from jackpoint.games.sr3.workshop.forms import Form, among
from jackpoint.games.sr3.workshop.frames import Allocation
from jackpoint.games.sr3.workshop.programs import ProgramDesign
from jackpoint.games.sr3.workshop.working import Line

FORMAT = 1
_DRAWBACKS = {"limit", "noise", "one-shot", "selective", "sensitive"}
Tools = Annotated[str, among(*construction.TOOLS)]


class Code(ProgramDesign):
    """A program in the decker's library, whether or not a copy is on the deck."""

    source: bool = True
    author: bool = False
    learnt: bool = False
    """It is a complex form."""
    language: str | None = None
    worm: Worm | None = None
    verified: int = 0
    """The successes of every analysis so far."""
    current_at: int | None = None
    """When an Evaluate last matched the market."""
    stale: int = 0
    """The points that it has lost since it was written."""
    uncooked: bool = False
    obsolete: bool = False
    held_back: list[bool] = Field([])
    """For each copy that waits for the MPCP to be good enough again, whether it was loaded."""
    called: Name | None = None
    allocation: Allocation | None = None
    carried: list[ProgramDesign] = Field([])
    response: str | None = None
    """What a Guardian does to a stranger."""

    @classmethod
    def of(cls, program: Program) -> "Code":
        return cls(
            name=program.name + (f"-{program.damage}" if program.damage else ""),
            rating=program.rating,
            option=programs.spelled(program.options),
            constellation=program.constellation,
            make=program.make,
            target=program.target if "limit" in program.options else None,
            obsolete=program.obsolete,
            response=program.response,
        )

    @staticmethod
    def title_for(program: Program) -> str:
        """Remembered, as a page asks it of every program once for each in the library."""
        return _title(program.model_dump_json())

    @property
    def title(self) -> str:
        return self.called or self.label

    @property
    def can_be_carried(self) -> bool:
        return not self.allocation and self.name != "Suite"

    def design(self) -> ProgramDesign:
        return ProgramDesign(**self.model_dump(include=set(ProgramDesign.model_fields)))

    def program(self, loaded: bool) -> Program:
        name, _, damage = self.name.partition("-") if self.name.startswith("Attack") else (self.name, "", "")
        entry: dict[str, Any] = {
            "name": name,
            "damage": damage,
            "target": self.target,
            "options": self.options,
        }
        entry |= self.model_dump(include={"rating", "constellation", "make", "obsolete", "response"})
        if self.worm:
            entry["size"] = self.actual_size + self.worm.megapulses
        return Program.model_validate(
            {key: value for key, value in entry.items() if value} | {"loaded": loaded}
        )

    def supersedes(self, old: "Code") -> bool:
        """Whether it does all that the other does. A receiver has one slot for each constellation."""
        if (old.name, old.constellation) != (self.name, self.constellation):
            return False
        ours, theirs = self.features.keys(), old.features.keys()
        aimed_alike = self.make in (None, old.make) and self.target in (None, old.target)
        as_useful = aimed_alike and not (ours - theirs) & _DRAWBACKS and theirs - _DRAWBACKS <= ours
        return bool(self.constellation) or (old.rating <= self.rating and as_useful)

    def with_bugs(self, occurrence: int | None) -> "Code":
        """The deck knows a program's bugs as its bug-ridden option."""
        bugs = max(0, programs.BUG_FREE - (occurrence or programs.BUG_FREE))
        options = self.features | ({"bug-ridden": bugs} if bugs else {})
        return self.model_copy(update={"option": programs.spelled(dict(sorted(options.items())))})

    @property
    def occurrence(self) -> int | None:
        bugs = self.options.get("bug-ridden")
        return max(1, programs.BUG_FREE - bugs) if bugs else None


@functools.lru_cache(1024)
def _title(program: str) -> str:
    return Code.of(Program.model_validate_json(program)).title


class Part(Form):
    component: Component
    rating: int = Field(ge=1, le=100_000)
    made_for: Rating
    """The MPCP."""
    state: Annotated[str, among("source", "chip", "module")] = "module"
    hardwired: bool = False
    upgraded: bool = False

    def mismatched(self, mpcp: int) -> bool:
        return self.component in components.MATCHED and self.made_for != mpcp

    @property
    def title(self) -> str:
        matched = f" for MPCP {self.made_for}" * (self.component in components.MATCHED)
        return f"{components.title(self.component, self.rating)} {self.state}{matched}"


class Stage(Form):
    """A stretch of a project, and what there is to show at its end."""

    name: str
    hours: float = Field(ge=0, allow_inf_nan=False)
    failed: bool = False
    code: Code | None = None
    replaces: str | None = None
    """The title of the program that `code` is a new version of."""
    shelved: bool = False
    debugs: str | None = None
    occurrence: int | None = None
    """What the bugs of the program that it `debugs` come down to."""
    fits: Part | None = None
    removes: str | None = None
    spare: Part | None = None
    file: Cargo | None = None
    pays: int = 0
    news: str | None = None


class Project(Form):
    title: str
    stages: list[Stage] = Field(min_length=1)
    """Those that are left. The first has `done` hours behind it."""
    pace: Annotated[str, among("labour", "search", "waiting")] = "labour"
    """Labour is done one project at a time, in working hours. The rest runs by the clock."""
    hours: float
    done: float = 0
    working: list[Line] = Field([])
    spares_taken: list[Part] = Field([])
    """They go back if it is abandoned."""


class Account(Form):
    level: str
    until: int | None = None
    """In game minutes. Without it, the account is a throwaway, good for the next run."""
    validated: bool = False
    lasting: bool = False
    """The GM wrote it on the sheet, and it never ends."""
    reserve: list["Account"] = Field([])
    """The decker's lesser accounts on the same system, best first."""


class Bench(Form):
    format: int = Field(FORMAT, ge=1, le=FORMAT)
    skills: dict[str, Rating] = Field({})
    tools: Tools = "none"
    encoder: int | None = None
    computer: int = 0
    """The memory of a computer other than the deck."""
    hours_a_day: int = Field(8, ge=1, le=24)
    good_karma: int = 0
    housing: Housing = "standard"
    parts: dict[str, Part] = Field({})
    """What is in the deck, by slot, at the ratings that they were made with."""
    burnt: int = 0
    """The points that IC has taken from the MPCP."""
    burns_read: dict[str, int] = Field({})
    """By journal: the points that each run took."""
    spares: list[Part] = Field([])
    parts_credit: int = 0
    gear: dict[str, int] = Field({})
    library: dict[str, Code] = Field({})
    mental_blocks: list[str] = Field([])
    """The complex forms that an otaku can never learn."""
    accounts: dict[str, Account] = Field({})
    projects: dict[str, Project] = Field({})
    """By number, which is also their order."""
    last_project: int = 0
    worked_until: int = 0
    shift_began: int = 0
    runs_read: dict[str, dict[str, Account | None]] = Field({})
    """By journal: the accounts that each run changed, as they were before it."""

    def queue(self) -> list[tuple[str, Project]]:
        return sorted(self.projects.items(), key=lambda numbered: int(numbered[0]))

    def stored(self) -> dict[str, Any]:
        return self.written() | {"format": FORMAT}
