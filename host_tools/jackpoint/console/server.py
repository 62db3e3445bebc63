"""Starts the table and serves the console on loopback, and on the local network if asked."""

import asyncio
import contextlib
import mimetypes
import signal
import socket
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from jackpoint.base.errors import Problem
from jackpoint.campaign import campaign_file, claim
from jackpoint.campaign.store import Campaign
from jackpoint.console import pages, refusals, warming
from jackpoint.console.access import GM, TV, Access
from jackpoint.console.guard import Guard
from jackpoint.console.once import Once
from jackpoint.console.responses.typed import Refusal
from jackpoint.games import scenario
from jackpoint.table.ports import SerialPort
from jackpoint.table.table import Table

# Python takes these from Windows' registry, where .js may be text/plain. A browser refuses such a module.
_STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@dataclass(frozen=True)
class Options:
    port: int = 0
    browser: bool = False
    serial: Sequence[str] = ()
    demo: bool = False
    """Make sure that there is a virtual deck, with the sample scenario on it."""
    seed: int | None = None
    lan: Sequence[str] = ()
    """Addresses to listen on besides loopback."""
    find: bool = False
    """Take up decks that are plugged in, and dial those that are paired."""


def _open_table(campaign: Campaign, options: Options, claimed: bool) -> Table:
    warming.read_ahead(campaign)
    table = Table(campaign, options.seed, claimed)
    table.attach_saved_virtual_decks()
    for url in options.serial:
        table.attach(SerialPort(url))
    if options.find:
        table.find_decks()
    return table


def application(campaign: Campaign, options: Options, claimed: bool = False) -> FastAPI:
    """`claimed` is as `Table` has it."""

    @contextlib.asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        first_demo = options.demo and not any(campaign.folder.glob("decks/virtual-*"))
        app.state.table = _open_table(campaign, options, claimed)
        if first_demo:
            sample = campaign.scenarios.compile(scenario.read(scenario.SAMPLE).name)
            app.state.table.attach_new_virtual_deck().seat.stage(sample)
        yield
        await app.state.table.close()

    async def reopen(change: Callable[[], object]) -> None:
        """For a change that replaces the whole campaign under the table."""
        async with app.state.reopening:  # or two at once would each open a table on the same decks
            if app.state.table.finder.paused:  # a new table would take the port back
                raise Problem("a board is being flashed or examined on the Build tab; try again after that")
            await app.state.table.close()
            try:
                change()
            finally:
                app.state.table = _open_table(campaign, options, claimed)
                app.state.access.load()

    app = FastAPI(
        title="Jackpoint",
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        responses={
            400: {"model": Refusal, "description": "Refused"},
            409: {"model": Refusal, "description": "What the `revision` names has changed since"},
        },
    )
    app.state.access = Access(campaign.db, options.lan)
    app.state.reopen, app.state.reopening = reopen, asyncio.Lock()
    app.add_middleware(Once, db=campaign.db)
    app.add_middleware(Guard, access=app.state.access)
    for suffix, media_type in _STATIC_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static/art", StaticFiles(directory=Path(__file__).parents[1] / "art"))
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    for feature in pages.features():
        app.include_router(feature.router)
    refusals.install(app)
    return app


def listen(address: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((address, port))
    except OSError as error:
        raise Problem(
            f"cannot listen on {address}, port {port}, which may be in use; try another --port"
        ) from error
    # Connections inherit this. Without it, the second of two quick messages waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(campaign: Campaign, options: Options) -> None:
    with claim.Claim(campaign.folder):
        # A deck deletes what has been acknowledged, so that must not go into a damaged file.
        campaign_file.check(campaign.db, campaign.folder)
        _serve(campaign, options)


def _serve(campaign: Campaign, options: Options) -> None:
    listeners = [listen("127.0.0.1", options.port)]
    port = listeners[0].getsockname()[1]
    listeners += [listen(address, port) for address in options.lan]
    app, url = application(campaign, options, claimed=True), f"http://127.0.0.1:{port}/"
    config = uvicorn.Config(app, log_level="warning", ws_max_size=4096, proxy_headers=False)
    warming.make_ready(app)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt), claim.announced(campaign.folder, url):
        print(f"The console is at {url}", flush=True)
        for address in options.lan[:1]:
            key = app.state.access.key
            print(f"For a TV: http://{address}:{port}/guest/tv/{key(TV)}")
            print(f"For the GM's phone: http://{address}:{port}/?token={key(GM)}")
            print(f"Codes for the players to scan: {url}phones", flush=True)
        if options.browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        uvicorn.Server(config).run(listeners)
