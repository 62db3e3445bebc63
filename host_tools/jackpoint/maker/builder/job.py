"""Flashes or examines a board on a thread of its own, and keeps how far it has come for a page to show."""

import contextlib
import logging
import queue
import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from jackpoint.base.errors import Problem, Stale

if TYPE_CHECKING:  # they bring in esptool, which a console that flashes nothing need not wait for
    from jackpoint.maker.doctor.examination import Finding
    from jackpoint.maker.flash.flashing import Wishes

_ANSWER_SECONDS = 600


@dataclass(frozen=True)
class Question:
    text: str
    revision: str = field(default_factory=lambda: secrets.token_hex(8))


@dataclass
class Job:
    """It is the `Owner` that flashing reports to."""

    kind: Literal["flash", "doctor"]
    port: str
    running: bool = True
    steps: list[str] = field(default_factory=list)
    progress: float | None = None
    question: Question | None = None
    warnings: list[str] = field(default_factory=list)
    findings: list["Finding"] = field(default_factory=list)
    result: str = ""
    error: str = ""
    _answers: queue.SimpleQueue[bool] = field(default_factory=queue.SimpleQueue)

    @contextlib.contextmanager
    def step(self, title: str) -> Iterator[Callable[[int, int], None]]:
        def advance(done: int, total: int) -> None:
            self.progress = min(1, done / total) if total else None

        self.steps.append(title)
        try:
            yield advance
        finally:
            self.progress = None

    def confirm(self, question: str) -> None:
        self.question = Question(question)
        with contextlib.suppress(queue.Empty):
            if self._answers.get(timeout=_ANSWER_SECONDS):
                return
        self.question = None
        raise Problem("stopped. Nothing was changed.")

    def answer(self, yes: bool, revision: str | None) -> None:
        if not self.question or revision not in (None, self.question.revision):
            raise Stale("that question is no longer being asked")
        self.question = None
        self._answers.put(yes)

    def choose(self, question: str, answers: dict[str, str], option: str) -> str:
        raise Problem("choose the board first")

    def warn(self, warning: str) -> None:
        self.warnings.append(warning)

    def flash(self, wishes: "Wishes") -> None:
        from jackpoint.maker.flash.flashing import Flashing

        report = Flashing(self.port, wishes, self).run()
        told = [f"Deck {report.deck} runs Jackpoint {report.version}."]
        told += ["It is showing its display and button test."] * report.first_boot
        told += [f"What it had saved is also in {report.backup}"] * bool(report.backup)
        self.result = " ".join(told)

    def examine(self) -> None:
        from jackpoint.maker.doctor import diagnosis

        with self.step("Examining the deck"):
            for finding in diagnosis.diagnose(self.port or None):
                self.findings.append(finding)
        faults = sum(finding.verdict == "fault" for finding in self.findings)
        self.result = f"Faults: {faults}." if faults else "No fault was found."

    def carry_out(self, work: Callable[[], None]) -> None:
        try:
            work()
        except (Problem, OSError) as problem:
            self.error = str(problem)
        except Exception as error:  # or the page would wait for ever
            logging.getLogger(__name__).exception("%s on %s", self.kind, self.port)
            self.error = f"something went wrong: {error!r}"
