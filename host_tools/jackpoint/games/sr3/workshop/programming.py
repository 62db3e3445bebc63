"""Works out the writing of a program: the plan, tools, team and time, and the bugs left in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil
from typing import Annotated, NamedTuple

from pydantic import Field

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.games.sr3.sheets.programs import Megapulses, Rating, RatingOrZero
from jackpoint.games.sr3.workshop import forms
from jackpoint.games.sr3.workshop.forms import Among, Calculation, Form, Listed, Text
from jackpoint.games.sr3.workshop.labour import WORKDAY, duration
from jackpoint.games.sr3.workshop.programs import BUG_FREE, ProgramDesign
from jackpoint.games.sr3.workshop.working import Skill, Working, nuyen

_HOSTS = {"blue": -1, "green": -2, "orange": -3, "red": -4}


class Language(NamedTuple):
    bugs: int
    target: int = 0
    bugs_per_option: int = 0
    speed: int = 1
    rating: int = 0


LANGUAGES = {
    "HoloLISP": Language(0),
    "InterMod": Language(4, rating=-1),
    "MatComDev": Language(2, 1),
    "MCT Iconix 7": Language(0, -1, bugs_per_option=-1),
    "Metacomm": Language(-3, -2),
    "Novatech VRDrive 3": Language(1),
    "Oblong": Language(3, 2),
    "Renraku Teng": Language(-5, speed=2),
}


@dataclass(frozen=True)
class Job:
    rating: int
    multiplier: int
    size: int
    options: Mapping[str, int]
    reach: float = 1
    """The highest rating that can be written, for each point of skill."""
    already: int = 0
    """The size of the version that is being upgraded."""

    @classmethod
    def of(cls, program: ProgramDesign, already: int = 0) -> "Job":
        kind = program.kind
        return cls(
            program.rating, kind.multiplier, program.design_size, program.features, kind.reach, already
        )


class Coder(NamedTuple):
    skill: int
    planning: Skill
    memory: int
    suite: int = 0
    self_coder: int = 0
    dice: int = 0
    """What the programmer rolls, if not the whole skill."""


@dataclass(frozen=True)
class Written:
    hours: int
    cost: int
    succeeded: bool
    occurrence: int | None
    """The program glitches once in this many uses."""


class Method(Form):
    """How a program is to be written."""

    plan: bool = Field(True, description="Draw up a program plan first.")
    team: Annotated[list[Rating], Listed] = Field([], max_length=12, description="The others' skills.")
    mainframe: Text | None = Field(None, description="The host to program on, such as orange-6.")
    stolen_time: bool = Field(False, description="Use the mainframe without paying.")
    language: Annotated[str, Among(lambda: LANGUAGES)] | None = Field(
        None, description="Naming one turns on the optional rule for bugs."
    )
    careful: RatingOrZero = Field(0, description="Successes to spend on fewer bugs, not on speed.")

    def write(self, working: Working, job: Job, coder: Coder) -> Written:
        skills = [coder.skill, *self.team, *([coder.self_coder] if coder.self_coder else [])]
        language = LANGUAGES[self.language or "HoloLISP"]
        self._check(working, job, coder, skills)
        base = max(job.size - job.already, ceil(job.size / 4)) if job.already else job.size
        how = f"{job.size} less the {job.already} already written, and at least a quarter"
        working.show("Base time", f"{base} days", how if job.already else "a day for each Mp of design size")
        planning, planned = self._plan(working, job, coder)
        code, security = self._host()
        modifiers = [
            ("rating", job.rating),
            planned,
            ("double memory", -2 * (bool(code) or coder.memory >= 2 * job.size)),
            (f"{code} host", _HOSTS.get(code, 0)),
            (self.language or "", language.target),
        ]
        dice = sum([coder.dice or coder.skill, *skills[1:]]) // len(skills)
        successes = working.test("Programming", Skill(dice), modifiers, security or min(coder.suite, *skills))
        spared = min(self.careful, max(0, successes - 1))
        days = working.period(ceil(base / language.speed), successes - spared)
        if len(skills) > 1:
            working.show("Task period", f"{days} days", f"shared by {len(skills)}: / {len(skills) + 1}")
            days = ceil(days / (len(skills) + 1))
        working.show("Writing" if successes else "Found to be flawed after", duration(days * WORKDAY))
        cost = 0 if self.stolen_time else 100 * security * days
        if cost:
            working.show("Mainframe time", nuyen(cost), f"{days} days at 100 x Security Value {security}")
        occurrence = self._bugs(working, job, skills, spared) if self.language and successes else None
        working.figures |= {"plan_hours": planning, "days": days, "succeeded": bool(successes)}
        return Written(planning + days * WORKDAY, cost, bool(successes), occurrence)

    def _host(self) -> tuple[str, int]:
        if not self.mainframe:
            return "", 0
        code, security = forms.with_rating(self.mainframe)
        if not security:
            raise Problem("give the mainframe's Security Code and Value, such as orange-6")
        return names.look_up(code, {known: known for known in _HOSTS}, "Security Code"), security

    def _check(self, working: Working, job: Job, coder: Coder, skills: list[int]) -> None:
        best, security = max(skills), self._host()[1]
        highest = ceil(best * job.reach) if job.reach < 1 else int(best * job.reach)
        working.require(
            job.rating <= highest, "Program ratings", f"skill {best} can write this up to rating {highest}"
        )
        working.require(
            len(skills) <= max(1, best // 2),
            "Programming teams",
            f"a best skill of {best} leads a team of at most {max(1, best // 2)}",
        )
        working.require(
            security <= 2 * best, "Mainframes", f"skill {best} can use a Security Value up to {2 * best}"
        )
        working.require(
            security or coder.memory >= job.size,
            "Programming tools",
            f"the job needs a computer with {job.size} Mp, not {coder.memory}",
        )

    def _plan(self, working: Working, job: Job, coder: Coder) -> tuple[int, tuple[str, int]]:
        """The hours spent, and the modifier earned."""
        if not self.plan:
            return 0, ("no plan", 2)
        # The bands are the appendix's. The worked example has one option, and adds nothing for it.
        modifiers = [
            ("base", 4),
            ("rating", -(5 <= job.rating <= 9)),
            ("options", max(0, len(job.options) - 1)),
        ]
        successes = working.test("Program plan", coder.planning, modifiers)
        hours = (job.rating + len(job.options)) * job.multiplier
        sums = f"(rating {job.rating} + options {len(job.options)}) x {job.multiplier}"
        working.show("Planning", f"{hours} hours", f"{sums}; the plan takes {job.size // 10} Mp")
        return hours, ("plan", -successes)

    def _bugs(self, working: Working, job: Job, skills: list[int], spared: int) -> int | None:
        language, skill = LANGUAGES[self.language or "HoloLISP"], sum(skills) // len(skills)
        modifiers = [
            ("difficulty", -ceil(job.rating / 2)),
            ("easy for this skill", 3 * (2 * job.rating < skill)),
            ("options", -ceil(len(job.options) / 2)),
            ("team", -ceil(len(skills) / 2) * (len(skills) > 1)),
            ("mainframe", -2 * bool(self.mainframe)),
            ("care", 3 * spared),
            (self.language or "", language.bugs + language.bugs_per_option * len(job.options)),
        ]
        occurrence = working.open_test("Uses for each glitch", skill, modifiers)
        return occurrence if occurrence < BUG_FREE else None


class Schedule(Method, ProgramDesign, Calculation):
    """How long a program takes to write, for any programmer or team."""

    command = "time-program"
    button = "Time to write"

    skill: Rating = Field(6, description="Computer (Programming).")
    design_skill: Rating = Field(4, description="The Knowledge skill for the plan.")
    memory: Megapulses = Field(1000, description="The computer's, in Mp.")
    suite: RatingOrZero = Field(0, description="The programming suite's rating.")
    rolled: forms.Successes = Field([], description="Successes at the table: the plan's, then the program's.")

    def calculate(self, working: Working) -> None:
        working.told = list(self.rolled)
        self.measure(working)
        self.write(
            working, Job.of(self), Coder(self.skill, Skill(self.design_skill), self.memory, self.suite)
        )
