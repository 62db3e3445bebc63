"""MicroPython in the rig and the companion in its own process, joined by a port that pyserial opens."""

import contextlib
import time

import httpx

from jackpoint.rig.rig import Rig
from jackpoint.rig.socket_port import PluggedRig
from jackpoint.virtual.hands import Hands
from tests.support import sample
from tests.support.programs import jackpoint, running


def serving(folder, port):
    assert jackpoint("new", folder).returncode == 0
    return running("serve", folder, "--no-browser", "--port", 0, "--serial", port)


def eventually(found, wait=lambda: time.sleep(0.1)):
    deadline = time.monotonic() + 60
    while not found():
        assert time.monotonic() < deadline
        wait()


def test_the_sample_run_is_played_by_buttons_and_synced_over_serial(tmp_path):
    with (
        Rig(tmp_path / "rig", seed=sample.SEED) as rig,
        contextlib.closing(PluggedRig(rig, 0, speed=3)) as plugged,
        serving(tmp_path / "campaign", plugged.url) as (_, url),
    ):
        hands = Hands(plugged)
        httpx.post(f"{url}api/decks/1/scenario", json={"name": sample.NAME}).raise_for_status()
        eventually(lambda: hands.screen.shows(sample.NAME), lambda: hands.wait(100))
        sample.play(hands)
        eventually(lambda: httpx.get(f"{url}api/campaign").json()["paydata"] == 3, lambda: hands.wait(300))
        assert httpx.get(f"{url}api/decks").json()[0]["run"]["over"]
        assert rig.uart.dropped == 0


def test_the_rig_command_prints_a_port_that_serve_takes_and_plays_typed_presses(tmp_path):
    with running("rig", "--port", 0) as (rig, port), serving(tmp_path / "campaign", port) as (_, url):
        assert port.startswith("socket://127.0.0.1:")
        print("pick Practice, pick Iridium Prime, ok", file=rig.stdin, flush=True)
        eventually(lambda: (httpx.get(f"{url}api/decks").json()[0]["run"] or {}).get("length") == 1)
