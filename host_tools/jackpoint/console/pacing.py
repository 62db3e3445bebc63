"""Does long work a little at a time. The decks share the console's event loop, and must not wait for it."""

import asyncio
import time
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")

_STRETCH_SECONDS = 0.004
_PAUSE_SECONDS = 0.0002  # unlike a sleep of 0, this lets all that has become ready go first


async def pause() -> None:
    """Between two pieces of work that would together be too long."""
    await asyncio.sleep(_PAUSE_SECONDS)


async def paced(work: Iterable[T]) -> list[T]:
    """`work` must hold no transaction or cursor open between its items."""
    done, since = [], time.monotonic()
    for item in work:
        done.append(item)
        if time.monotonic() - since > _STRETCH_SECONDS:
            await pause()
            since = time.monotonic()
    return done
