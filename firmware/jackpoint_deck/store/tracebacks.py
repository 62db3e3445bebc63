"""Makes a board's traceback point into the source. `build/volumes.py` says why it may not."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable


def in_the_source(traceback: str, volumes: Iterable[bytes]) -> str:
    """`volumes` gives the lines of the asset of that name."""
    lines = traceback.split("\n")
    frames = [line.split(", ") for line in lines]
    for span in volumes:
        volume, before, name = span.decode().split()
        for place, frame in enumerate(frames):
            if frame[0] == f'  File "{volume}"' and (line := int(frame[1][5:]) - int(before)) > 0:
                lines[place] = ", ".join([f'  File "{name}"', f"line {line}"] + frame[2:])
    return "\n".join(lines)
