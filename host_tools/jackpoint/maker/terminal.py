"""Talks to the owner on standard error, which leaves standard output for the result."""

import contextlib
import sys
from collections.abc import Callable, Iterator

from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TaskProgressColumn

from jackpoint.base import names
from jackpoint.base.errors import Problem


class Terminal:
    def __init__(self, yes: bool = False) -> None:
        self.yes = yes
        self._console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)

    @contextlib.contextmanager
    def step(self, title: str) -> Iterator[Callable[[int, int], None]]:
        self._console.print(f"{title}...")
        columns = (SpinnerColumn(), BarColumn(), TaskProgressColumn())
        with Progress(
            *columns, console=self._console, transient=True, disable=not sys.stderr.isatty()
        ) as bar:
            task = bar.add_task("", total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)

    def say(self, text: str) -> None:
        self._console.print(text)

    def warn(self, warning: str) -> None:
        self._console.print(f"warning: {warning}", style="yellow")

    def _ask(self, prompt: str, option: str) -> str:
        try:
            return self._console.input(prompt, markup=False).strip()
        except EOFError as error:
            self._console.print()
            raise Problem(f"that needs an answer: give it with {option}. Nothing was changed.") from error

    def confirm(self, question: str) -> None:
        if not self.yes and self._ask(f"{question} [y/N] ", "--yes").casefold() not in ("y", "yes"):
            raise Problem("stopped. Nothing was changed.")

    def choose(self, question: str, answers: dict[str, str], option: str) -> str:
        """There is no default, and --yes does not answer it."""
        numbered = {str(number): answer for number, answer in enumerate(answers, 1)}
        for number, answer in numbered.items():
            self._console.print(f"  {number}. {answer}  {answers[answer]}")
        known = {names.key(answer): answer for answer in answers} | numbered
        while (typed := names.key(self._ask(f"{question} [1-{len(answers)}] ", option))) not in known:
            self._console.print("Type one of the numbers.")
        return known[typed]
