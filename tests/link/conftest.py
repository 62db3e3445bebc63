import contextlib

import pytest
from typer.testing import CliRunner

from jackpoint import cli
from jackpoint.rig.rig import Rig
from jackpoint.table import usb, wifi
from tests.support import sample
from tests.support.room import Room


@pytest.fixture(autouse=True)
def plugged_in(monkeypatch):
    """The only serial ports that a test can find. And a probe for a deck stays on this machine."""
    ports = []
    monkeypatch.setattr(usb, "candidates", lambda: list(ports))
    monkeypatch.setattr(wifi, "_EVERYBODY", "127.0.0.1")
    return ports


@pytest.fixture
def room(campaign, plugged_in):
    with contextlib.ExitStack() as closing:
        yield Room(campaign.folder, plugged_in, closing)


@pytest.fixture
def rig(tmp_path):
    with Rig(tmp_path / "rig", seed=sample.SEED) as made:
        made.nap_ms = 10
        yield made


@pytest.fixture
def command(campaign):
    """Runs `jackpoint` on the campaign, in this process. Gives all that it prints, or raises its Problem."""

    def run(*arguments, typed=None, data=campaign.folder):
        line = [*map(str, arguments), "--data", str(data)]
        done = CliRunner().invoke(cli.app, line, typed, {"COLUMNS": "200"}, catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done.output

    return run
