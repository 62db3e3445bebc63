"""Connects briefly to one deck, with no campaign: to see what it is, or to ask it for something."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Callable
from typing import Any

from jackpoint.base.errors import Problem
from jackpoint.table import health
from jackpoint.table.health import Greeting
from jackpoint.table.ports import Port, SerialPort
from jackpoint.table.wire import Wire, told

POLL_SECONDS = 0.005


class Declined(Problem):
    """The deck has said no, with this `word`."""

    def __init__(self, phrase: list[Any]) -> None:
        super().__init__(f"the deck says: {told(phrase)}")
        self.word: int = phrase[0]


async def until(done: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not done():
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(POLL_SECONDS)
    return True


@contextlib.asynccontextmanager
async def _pumping(port: Port, wire: Wire) -> AsyncIterator[None]:
    async def pump() -> None:
        before = int(time.monotonic() * 1000)
        while True:
            now = int(time.monotonic() * 1000)
            elapsed, before = now - before, now
            wire.feed(await port.exchange(wire.poll(elapsed), elapsed))
            await asyncio.sleep(POLL_SECONDS)

    task = asyncio.create_task(pump())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)


@contextlib.asynccontextmanager
async def calling(port: Port, seconds: float, restart: bool = False) -> AsyncIterator[Wire]:
    """Opening a port may reboot the board, so the greeting is repeated. The port is left open."""
    wire = Wire()
    if restart:
        wire.restart_board()
    async with _pumping(port, wire):
        await until(lambda: wire.ready or port.trouble, seconds)
        if port.trouble:
            raise Problem(port.trouble)
        if not wire.ready:
            raise Problem(
                f"{port.label} does not answer as a deck. {' '.join(health.warnings(wire))}".strip()
            )
        yield wire


async def request(wire: Wire, what: int, arguments: list[Any], seconds: float = 20) -> Any:
    """Ask again after each reconnection, and give the outcome. Somebody else is moving the wire's bytes."""
    outcomes: list[Any] = []
    asked_in = None

    def answered() -> bool:
        nonlocal asked_in
        if not outcomes and wire.ready and asked_in != wire.channel.connections:
            asked_in = wire.channel.connections
            wire.ask(what, arguments, outcomes.append)
        return bool(outcomes)

    if not await until(answered, seconds):
        raise Problem(" ".join(["the deck did not answer.", *health.signs(wire.log)]))
    if isinstance(outcomes[0], list):
        raise Declined(outcomes[0])
    return outcomes[0]


def greet(url: str, seconds: float = 6) -> Greeting:
    async def call() -> Greeting:
        with contextlib.closing(SerialPort(url)) as port:
            async with calling(port, seconds) as wire:
                return health.greeting(wire)

    return asyncio.run(call())
