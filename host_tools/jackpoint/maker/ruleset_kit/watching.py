"""Calls a ruleset while watching its lines, so that whatever it gives can be traced to one."""

import inspect
import sys
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from types import CodeType, FrameType
from typing import Any

from jackpoint.maker.ruleset_kit.findings import Copy, Finding, Found, Place
from jackpoint_rules import engine

_MOST_LINES = 100_000  # a board would take many seconds


class _Endless(BaseException):
    """No `except Exception` of the maker's stops it."""


@dataclass
class Call:
    value: Any = None
    lines: list[Place] = field(default_factory=list)
    """The maker's lines that ran, in order."""
    events: list[Place] = field(default_factory=list)
    """The line that added each event."""

    @property
    def last(self) -> Place:
        return self.lines[-1] if self.lines else Place("rules/__init__.py", 1)


def _lines_in_functions(code: CodeType) -> Iterator[int]:
    if code.co_flags & inspect.CO_NEWLOCALS:
        yield from (line for _, _, line in code.co_lines() if line and line != code.co_firstlineno)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _lines_in_functions(inner)


class Watcher:
    def __init__(self, copy: Copy) -> None:
        self.copy = copy
        self.ran: set[Place] = set()
        self.has_hung = False
        paths = copy.files()
        self._files = {str(path): file for file, path in paths.items()}
        self._text = {file: path.read_text("utf-8").split("\n") for file, path in paths.items()}

    def last_with(self, text: str, lines: list[Place]) -> Place | None:
        return next((at for at in reversed(lines) if text in self._text[at.file][at.line - 1]), None)

    def unreached(self) -> dict[str, list[int]]:
        """The lines of the rules that have not run, by file."""
        found = {}
        for file, text in self._text.items():
            lines = set(_lines_in_functions(compile("\n".join(text), file, "exec", dont_inherit=True)))
            found[file] = sorted(line for line in lines if Place(file, line) not in self.ran)
        return {file: lines for file, lines in found.items() if lines and file.startswith("rules/")}

    def call(self, function: Callable[..., Any], first: Any, *rest: Any) -> Call:
        """`first` is the run, if there is one yet. Raises Found if it crashes or does not return."""
        call = Call()

        def note_events() -> None:
            call.events += [call.last] * (len(getattr(first, "events", ())) - len(call.events))

        def trace(frame: FrameType, event: str, argument: Any) -> Any:
            if not (file := self._files.get(frame.f_code.co_filename)):
                return None
            note_events()
            if event == "line":
                call.lines.append(Place(file, frame.f_lineno))
                if len(call.lines) > _MOST_LINES:
                    raise _Endless
            return trace

        before = sys.gettrace()
        sys.settrace(trace)
        try:
            call.value = function(first, *rest)
        except _Endless:
            self.has_hung = True
            message = f"this does not end: it had run {_MOST_LINES:,} lines for one press"
            raise Found(Finding("dead end", message, *call.last)) from None
        except (Exception, SystemExit) as error:
            finding = self.copy.finding_of(error, "crash")
            if traceback.extract_tb(error.__traceback__)[-1].filename == engine.__file__:
                finding = replace(finding, file=call.last.file, line=call.last.line)  # which gave it that
            raise Found(finding) from error
        finally:
            sys.settrace(before)
            self.ran.update(call.lines)
        return call
