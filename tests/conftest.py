import functools
import gc
import os
import subprocess
from pathlib import Path

import hypothesis
import pytest
import typer.testing
from playwright.sync_api import sync_playwright

import tests.support.fence.sitecustomize  # noqa: F401
from jackpoint.base.errors import Problem
from jackpoint.build import firmware, micropython
from jackpoint.campaign.store import Campaign
from tests import machine
from tests.support import rules_server
from tests.support.story import Story

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, database=None
)
hypothesis.settings.load_profile("seeded")

gc.set_threshold(50_000)  # a worker holds every test, and Python's usual 700 has it walk them all too often
typer.testing._get_command = functools.cache(typer.testing._get_command)  # or each call builds them all
os.environ["JACKPOINT_FIND"] = "0"  # no companion that a test starts looks for real decks


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Two for each core of a small machine, since many tests wait on a browser or a serial port."""
    cores = os.cpu_count() or 1
    return max(cores, min(2 * cores, 8))


def pytest_collection_modifyitems(items):
    """The folders whose tests are long, or wait, go first. The end of a run then leaves no core idle."""
    items.sort(key=lambda item: item.path.parent.name not in ("deck", "journeys", "link", "maker"))


def pytest_addoption(parser):
    parser.addoption(
        "--record", action="store_true", help="write the golden screens instead of checking them"
    )


@pytest.fixture(scope="session")
def bytecode(tmp_path_factory):
    """The built firmware in a folder, for MicroPython to import from."""
    folder = tmp_path_factory.mktemp("bytecode")
    firmware.write(firmware.modules(), folder)
    return folder


@pytest.fixture(scope="session")
def shipped(tmp_path_factory):
    """The firmware's folder as it is on a board: bundled, and with its names shortened."""
    folder = tmp_path_factory.mktemp("shipped")
    firmware.write(firmware.image(), folder)
    return folder / firmware.HOME


@pytest.fixture(scope="session")
def on_micropython(shipped):
    command = [*micropython.current().command, "-X", "heapsize=4M", Path(rules_server.__file__)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    processes = []

    def send(line):
        if not processes or processes[-1].poll() is not None:
            processes.append(
                subprocess.Popen(command, cwd=shipped, env={"MICROPYPATH": str(shipped)}, text=True, **pipes)
            )
        print(line, file=processes[-1].stdin, flush=True)
        reply = processes[-1].stdout.readline()
        assert reply.startswith("{"), firmware.in_the_source(reply + processes[-1].communicate()[0])
        return reply

    yield send
    for process in processes:
        with process:
            process.kill()


@pytest.fixture(scope="session")
def board_heap():
    """The interpreter whose heap is a board's. Without it a test is left out, except in CI."""
    try:
        return micropython.growing()
    except Problem as problem:
        if os.environ.get("CI"):
            raise
        pytest.skip(f"this machine {problem}")


@pytest.fixture(params=["cpython", "micropython"])
def story(request):
    """Starts a scenario. A test that uses this runs once on each interpreter."""
    micro = request.param == "micropython"
    send = request.getfixturevalue("on_micropython") if micro else rules_server.Server().answer
    return lambda scenario: Story(send, scenario)


@pytest.fixture
def campaign(tmp_path):
    with Campaign.create(tmp_path / "campaign", "Test") as made:
        yield made


@pytest.fixture(scope="module")
def browser():
    path = machine.browser()
    assert path, "the browser tests need Chromium, which `make test` gets or names"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser):
    """A page on which any script error fails the test."""
    errors = []
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        opened = context.new_page()
        opened.on("pageerror", lambda error: errors.append(error))
        yield opened
    assert not errors
