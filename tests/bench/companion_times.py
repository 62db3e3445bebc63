"""Real times of the companion on this machine."""

import asyncio
import contextlib
import json
import sys
import time
from unittest import mock

import tomli_w
import uvicorn
from websockets.asyncio.client import connect
from websockets.sync.client import connect as connect_now

from jackpoint.campaign.store import Campaign
from jackpoint.console import server
from jackpoint.table import usb
from jackpoint.virtual.deck import VirtualDeck
from jackpoint_deck.buttons import OK
from jackpoint_rules.contract import PLAYER
from jackpoint_rules.sr3.words import ops
from tests.bench.measure import Measure, percentile
from tests.support import radio, sample
from tests.support.room import Room, has_news_waiting

DECKS = 8
ROUNDS = 25


async def _latencies(campaign):
    """All decks roll at the same moment. Each is timed from its save to its line on the WebSocket."""
    app = server.application(campaign, server.Options())
    listener = server.listen("127.0.0.1", 0)
    web = uvicorn.Server(uvicorn.Config(app, log_level="warning"))
    serving = asyncio.create_task(web.serve([listener]))
    times = []
    await asyncio.sleep(1)
    while has_news_waiting(campaign):  # the decks are telling each other that they share a host
        await asyncio.sleep(0.5)
    async with connect(f"ws://127.0.0.1:{listener.getsockname()[1]}/ws/table") as page:
        games = {number: place.port.deck.store.game for number, place in app.state.table.places.items()}
        for _ in range(ROUNDS + 1):
            saved = {}
            for number, game in games.items():
                game.play((PLAYER, ops.ANALYZE_SECURITY, 0, 0))
                saved[number] = time.perf_counter()
            while saved:
                deck = json.loads(await page.recv()).get("deck")
                number = deck and deck["number"]
                if number in saved and deck["run"] and deck["run"]["length"] == games[number].records:
                    times.append(1000 * (time.perf_counter() - saved.pop(number)))
            await asyncio.sleep(0.05)
    web.should_exit = True
    await serving
    return times[DECKS:]


def record_to_console(folder):
    with Campaign.create(folder, "Bench") as campaign:
        for number in range(1, DECKS + 1):
            deck = VirtualDeck(folder / f"decks/virtual-{number}", sample.SEED)
            sample.play(sample.plug_in(deck, campaign, tomli_w.dumps(sample.QUIET)), sample.TO_THE_HOST)
        times = asyncio.run(_latencies(campaign))
    return [Measure("Record to console, 8 decks, p95", round(percentile(times, 0.95), 1), 50, None, "ms")]


def _over_wifi(room, rig, page):
    """From the last write of a record to its line on the WebSocket."""
    lengths = {deck["number"]: deck["run"]["length"] for deck in room.get("/decks")}
    rig.set_button(OK, True)
    rig.run(60)
    rig.set_button(OK, False)
    writes = rig.flash.writes
    while rig.flash.writes == writes or not rig.screen.shows("Analyze"):
        rig.run(5)
    saved = time.perf_counter()
    while True:
        rig.run(5)
        with contextlib.suppress(TimeoutError):
            deck = json.loads(page.recv(0.001)).get("deck")
            if deck and deck["run"]["length"] > lengths[deck["number"]]:
                return 1000 * (time.perf_counter() - saved)


def record_to_console_by_wifi(folder):
    """Eight boards in the rig, on loopback sockets, which roll in turn."""
    with Campaign.create(folder, "Bench") as campaign, contextlib.ExitStack() as closing:
        room, times = Room(folder, [], closing), []
        closing.callback(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(0.0002)  # the console shares this process with the rigs
        closing.enter_context(mock.patch.object(usb, "candidates", list))
        for number in range(DECKS):
            rig = closing.enter_context(radio.paired(folder / f"radio{number}", seed=sample.SEED))
            rig.nap_ms = 5
            hands = sample.plug_in(rig, campaign, tomli_w.dumps(sample.QUIET))
            sample.play(hands, f"{sample.TO_THE_HOST}pick This system, pick Analyze Security, ok, read")
            campaign.journals.relay.set_apart(hands.seat.playing, True)
            radio.introduce(rig, campaign)
            room.power(rig)
        room.serve()
        room.until(lambda: len(room.linked()) == DECKS)
        room.run(2000)
        page = closing.enter_context(connect_now(f"ws{room.url[4:]}ws/table", max_queue=None))
        for rig in room.devices * 5:
            times.append(_over_wifi(room, rig, page))
            sample.play(room.hands(rig), "read")
    return [
        Measure("Record to console, 8 decks on Wi-Fi, p95", round(percentile(times, 0.95), 1), 50, None, "ms")
    ]


MEASUREMENTS = (record_to_console, record_to_console_by_wifi)
