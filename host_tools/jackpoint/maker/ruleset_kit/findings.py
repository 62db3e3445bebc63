"""Says what is wrong with a ruleset, and where in the maker's own files."""

import re
import traceback
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from jackpoint.base.errors import Problem

Kind = Literal["mistake", "crash", "dead end", "missing word", "leaked secret", "replay", "heap", "warning"]
PARTS = ("rules", "prep")


class Place(NamedTuple):
    file: str
    """Within the ruleset's folder, such as `rules/state.py`."""
    line: int


@dataclass(frozen=True)
class Finding:
    kind: Kind
    message: str
    file: str = ""
    line: int = 0
    after: str = ""
    """The game that led to it."""

    def told(self, folder: Path) -> str:
        where = f"{folder / self.file}{f', line {self.line}' if self.line else ''}: " if self.file else ""
        label = "" if self.kind == "mistake" else f"{self.kind}: "
        return f"{where}{label}{self.message}" + (f"\n    {self.after}" if self.after else "")


class Found(Exception):
    """Ends a game, or the whole trial. Its argument is the finding."""


@dataclass
class Report:
    findings: list[Finding] = field(default_factory=list)
    games: int = 0
    commands: int = 0
    on_micropython: int = 0
    """How many of the games MicroPython has played too."""
    secrets: list[str] = field(default_factory=list)
    unreached: dict[str, list[int]] = field(default_factory=dict)
    """The lines that no game ran, by file."""
    heap: int | None = None
    """The most bytes that a deck had in use."""

    def add(self, finding: Finding) -> None:
        """One of a kind is enough for each line."""
        key = finding.kind, finding.file, finding.line or finding.message
        if key not in [(each.kind, each.file, each.line or each.message) for each in self.findings]:
            self.findings.append(finding)

    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.kind != "warning"]


@dataclass(frozen=True)
class Copy:
    """A ruleset as it lies in one of Jackpoint's homes, from where it is imported."""

    home: Path
    name: str

    def root(self, part: str) -> Path:
        return self.home / "rulesets" / part / self.name

    def files(self) -> dict[str, Path]:
        return {
            f"{part}/{path.relative_to(self.root(part)).as_posix()}": path
            for part in PARTS
            for path in sorted(self.root(part).rglob("*.py"))
        }

    def module(self, file: str) -> str:
        part, *below = file.removesuffix(".py").removesuffix("/__init__").split("/")
        return ".".join(("jackpoint_rules" if part == "rules" else "jackpoint.games", self.name, *below))

    def place_of(self, error: BaseException) -> Place | None:
        """The last of the maker's lines that led to it."""
        files = {str(path): file for file, path in self.files().items()}
        frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename in files]
        return Place(files[frames[-1].filename], frames[-1].lineno or 0) if frames else None

    def place_on_a_board(self, text: str, likely: Iterable[Place] = ()) -> Place | None:
        """The same for MicroPython's traceback, which gives only the last part of a module's name.

        Jackpoint's own modules may have that name too, so a line that is known to have run is preferred.
        """
        rules = [file for file in self.files() if file.startswith("rules/")]
        named = [
            Place(file, int(line))
            for module, line in re.findall(r'File "(\w+)", line (\d+)', text)
            for file in rules
            if self.module(file).endswith(f".{module}")
        ]
        ran = set(likely)
        return next(reversed([place for place in named if place in ran] or named), None)

    def finding_of(self, error: BaseException, kind: Kind) -> Finding:
        """For an error in the maker's code, or a complaint of the build's about it."""
        message = str(error) if isinstance(error, Problem) else f"{type(error).__name__}: {error}"
        modules = {self.module(file): file for file in self.files()}
        if (named := re.match(r"([\w.]+), line (\d+): (.*)", message, re.DOTALL)) and named[1] in modules:
            return Finding(kind, named[3], modules[named[1]], int(named[2]))
        if "is not valid MicroPython" in message and (place := self.place_on_a_board(message)):
            return Finding(kind, f"MicroPython cannot compile this: {message.splitlines()[-1]}", *place)
        for file, path in self.files().items():
            message = message.replace(str(path), file)
        return Finding(kind, message, *(self.place_of(error) or Place("", 0)))
