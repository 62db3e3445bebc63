"""Borrows a serial port from the table, which otherwise holds every deck's and tries every new one."""

import asyncio
import contextlib
import threading
from collections.abc import Callable

from jackpoint.maker.builder.job import Job
from jackpoint.maker.connection import ports
from jackpoint.table.place import Place
from jackpoint.table.ports import Port, Routes, SerialPort
from jackpoint.table.table import Table

_POLL_SECONDS = 0.1
_TRIES = 140  # which outlast the table's try of a board that has just been plugged in


class _Borrowed:
    trouble = "It is being flashed or examined, on the Build tab."

    def __init__(self, port: Port) -> None:
        self.label = port.label

    async def exchange(self, output: bytes, elapsed: int) -> bytes:
        return b""

    def close(self) -> None:
        pass


def _cable(place: Place) -> SerialPort | None:
    port = place.port.usb if isinstance(place.port, Routes) else place.port
    return port if isinstance(port, SerialPort) else None


def held(table: Table) -> dict[str, str]:
    """The ports that the table has open or was told to try, each with the name of any deck on it."""
    cables = ((_cable(place), table.finder.decks.find(place.seat.deck)) for place in table.places.values())
    return {cable.label: deck.title if deck else "" for cable, deck in cables if cable}


async def _take(table: Table, device: str, taken: list[tuple[Place, Port]]) -> None:
    """If the port stays busy, the work itself says so."""
    for _ in range(_TRIES):
        for place in table.places.values():
            if (cable := _cable(place)) and cable.label == device:
                taken.append((place, place.port))
                place.port = _Borrowed(place.port)
                place.seat.channel.hang_up()
        await asyncio.sleep(_POLL_SECONDS)  # an exchange that was under way may open it once more
        for _, port in taken:
            port.close()
        if not device or " is in use " not in await asyncio.to_thread(ports.trouble, device):
            return


def begin(table: Table, job: Job, work: Callable[[], None]) -> asyncio.Task[None]:
    table.finder.paused = True
    return asyncio.create_task(_run(table, job, work))


async def _run(table: Table, job: Job, work: Callable[[], None]) -> None:
    taken: list[tuple[Place, Port]] = []
    try:
        with job.step("Freeing the port"), contextlib.suppress(OSError):
            await _take(table, job.port, taken)
        # A daemon, so that a question that nobody answers does not keep the console from stopping.
        thread = threading.Thread(target=job.carry_out, args=(work,), daemon=True)
        thread.start()
        while thread.is_alive():
            await asyncio.sleep(_POLL_SECONDS)
    finally:
        table.finder.paused = False
        table.finder.strangers.discard(job.port)
        table.finder.troubles.pop(job.port, None)
        for place, port in taken:
            place.port.close()  # it may have been reached over Wi-Fi meanwhile
            place.port = port
        job.running = False
        table.changed()
