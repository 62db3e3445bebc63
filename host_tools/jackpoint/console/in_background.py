"""Does long reading away from the event loop, so that no deck waits for it."""

import asyncio
import gc
from collections.abc import Callable
from typing import TypeVar

from jackpoint.campaign import database
from jackpoint.campaign.store import Campaign

T = TypeVar("T")


async def uncollected(work: Callable[[], T]) -> T:
    """For work that parses a whole campaign. Every thread would wait while a collection walked it."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        return await asyncio.to_thread(work)
    finally:
        if was_enabled:
            gc.enable()


async def on_a_copy(campaign: Campaign, work: Callable[[Campaign], T]) -> T:
    """`work` gets the campaign as it is at this moment, in memory. What it writes is thrown away."""
    copy = Campaign(campaign.folder, database.in_memory(campaign.db))

    def work_and_close() -> T:
        with copy:
            return work(copy)

    return await asyncio.to_thread(work_and_close)
