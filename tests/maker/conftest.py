import contextlib
import functools

import pytest
from serial.tools import list_ports

from jackpoint.base import catalogue
from jackpoint.boards import profiles
from jackpoint.rig.prompt import PromptRig
from jackpoint.rig.wireless import WirelessRig
from tests.support.fence import sitecustomize as fence
from tests.support.workbench import Workbench


class RadioRig(PromptRig, WirelessRig):
    pass


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test here sees the real downloads, the real backups or a real port."""
    monkeypatch.setattr(catalogue, "HOME", tmp_path / "home")
    monkeypatch.setenv("JACKPOINT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("JACKPOINT_IMAGE_SITE", (tmp_path / "site").as_uri())
    assert list_ports.comports is fence.no_ports
    return tmp_path / "home"


@pytest.fixture
def workbench(tmp_path):
    """Puts a board on a port. `files` is what it holds, if not the firmware for its wiring."""
    with contextlib.ExitStack() as stack:

        def make(board="devkit-30", wiring=None, blank=False, files=None, networks=None, **more):
            profile = profiles.load(board)
            options = {"board": profile.board_json() | (wiring or {}), "files": {} if blank else files}
            kind = PromptRig if networks is None else functools.partial(RadioRig, networks=networks)
            rig = stack.enter_context(kind(tmp_path / "rig", seed=2, **options, **more))
            rig.processor.fastest_mhz = profile.chip.fastest_mhz
            return stack.enter_context(contextlib.closing(Workbench(rig, profile.chip.id, blank)))

        yield make
