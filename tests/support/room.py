"""A console in this process that finds its own decks: on ptys for USB, and over loopback for Wi-Fi."""

import concurrent.futures
import contextlib
import os
import threading
import time
import tty
from types import SimpleNamespace

import httpx
import uvicorn

from jackpoint.campaign.store import Campaign
from jackpoint.console import client, server
from jackpoint.table import usb
from jackpoint.virtual.hands import Hands

_STEP_MS = 10
_SPEED = 2  # any quicker, and a deck would miss the companion's heartbeat


def has_news_waiting(campaign):
    return bool(campaign.db.execute("SELECT 1 FROM outbox WHERE outcome = 'waiting'").fetchone())


class Cable:
    def __init__(self, device):
        self.device, self.heard = device, b""
        self.board_end, self._kept_open = os.openpty()
        tty.setraw(self._kept_open)
        os.set_blocking(self.board_end, False)
        self.name = os.ttyname(self._kept_open)
        self.candidate = usb.Candidate(self.name, usb.CP210X, 0xEA60, "CP210x")

    def carry(self):
        arrived = b""
        with contextlib.suppress(BlockingIOError):
            arrived = os.read(self.board_end, 4096)
        self.heard += arrived
        with contextlib.suppress(BlockingIOError):
            os.write(self.board_end, self.device.transfer(arrived))

    def close(self):
        os.close(self.board_end)
        os.close(self._kept_open)


class Room:
    """Its devices run only while the test waits on it."""

    def __init__(self, folder, ports, closing):
        self.folder, self.ports, self._closing = folder, ports, closing
        self.devices, self.cables = [], []
        closing.callback(lambda: [self.unplug(cable) for cable in self.cables[:]])

    def serve(self):
        campaign = self._closing.enter_context(Campaign(self.folder))
        listener = self._closing.enter_context(server.listen("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        app = server.application(campaign, server.Options(find=True))
        web = uvicorn.Server(uvicorn.Config(app, log_config=None))
        serving = threading.Thread(target=web.run, args=([listener],))
        serving.start()
        self._closing.callback(serving.join)
        self._closing.callback(setattr, web, "should_exit", True)
        self._closing.enter_context(client.announced(self.folder, self.url))
        self.api = self._closing.enter_context(
            httpx.Client(base_url=f"{self.url}api", trust_env=False, timeout=60)
        )

    def power(self, device):
        if device not in self.devices:
            self.devices.append(device)

    def plug(self, device):
        self.power(device)
        self.cables.append(cable := Cable(device))
        self.ports.append(cable.candidate)
        return cable

    def unplug(self, cable):
        """The device stays on."""
        self.ports.remove(cable.candidate)
        self.cables.remove(cable)
        cable.close()

    def run(self, milliseconds):
        for _ in range(0, milliseconds, _STEP_MS):
            due = time.monotonic() + _STEP_MS / 1000 / _SPEED
            for device in self.devices:
                device.run(_STEP_MS)
            for cable in self.cables:
                cable.carry()
            time.sleep(max(0.001, due - time.monotonic()))

    def until(self, probe):
        deadline = time.monotonic() + 90
        while not (found := probe()):
            assert time.monotonic() < deadline, "it never happened"
            self.run(200)
        return found

    def during(self, task):
        """For a task that waits on a deck."""
        with concurrent.futures.ThreadPoolExecutor() as pool:
            future = pool.submit(task)
            self.until(future.done)
            return future.result()

    def hands(self, device):
        class Seen(SimpleNamespace):
            screen = property(lambda _: device.screen)

        return Hands(Seen(set_button=device.set_button, run=self.run))

    def get(self, path):
        return self.api.get(path).raise_for_status().json()

    def linked(self):
        """Each linked deck's port, by its name."""
        return {deck["name"]: deck["link"] for deck in self.get("/hardware")["decks"] if deck["linked"]}
