"""Makes a C program count its own instructions. gcc runs each of its passes through this, by `-wrapper`.

Before the assembler sees a file, every straight stretch of instructions gets three more in front, which add
its length to a total. They use an SSE register, which changes no flags and which the program leaves alone.
`growing_heap/counter.c` has the total. Unlike a time, it is the same on every machine, however busy.
"""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

_LONGEST = 255  # counter.c has a table of the lengths up to this
_LEAVES = ("j", "call", "ret", "notrack")
_ADD = "\tmovq counter_total, %xmm7\n\tpaddq counter_lengths+{}, %xmm7\n\tmovq %xmm7, counter_total\n"


def _is_instruction(line: str) -> bool:
    return line.startswith("\t") and line[1:2].isalpha()


def _stretches(lines: Iterable[str]) -> Iterator[list[str]]:
    """Each can be entered only at its start, and left only at its end."""
    stretch: list[str] = []
    for line in lines:
        stretch.append(line)
        a_target = line.rstrip().endswith(":") and not line.startswith((".LVL", ".LB"))  # a debugger's marks
        if a_target or line.lstrip().startswith(_LEAVES) or len(stretch) == _LONGEST:
            yield stretch
            stretch = []
    yield stretch


def counted(assembly: str) -> str:
    lines = []
    for stretch in _stretches(assembly.splitlines(keepends=True)):
        places = [place for place, line in enumerate(stretch) if _is_instruction(line)]
        if places:
            stretch.insert(places[0], _ADD.format(16 * len(places)))
        lines += stretch
    return "".join(lines)


if __name__ == "__main__":
    command = sys.argv[1:]
    if Path(command[0]).name.endswith("as"):
        source = Path(command[-1])
        source.write_text(counted(source.read_text("utf-8")), "utf-8")
    os.execvp(command[0], command)
