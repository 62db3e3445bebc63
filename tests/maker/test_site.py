"""`make site`, served from a folder of a plain web server and used in a real browser."""

import functools
import http.server
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import threading
import tomllib
import zipfile
from pathlib import Path
from urllib.parse import unquote

import pytest
import uv
from playwright.sync_api import expect

from hardware import openscad
from hardware.site import assembly, web_tools
from jackpoint.base.errors import Problem
from jackpoint.boards import profiles
from jackpoint.build import filesystem
from jackpoint.maker.flash import images
from jackpoint.maker.terminal import Terminal
from jackpoint.virtual import entropy
from jackpoint.virtual.hands import Hands
from tests.maker import web_serial
from tests.support import sample
from tests.support.micropython_image import whole

ROOT = Path(__file__).parents[2]
# As ESP Web Tools spells them.
FAMILIES = {"esp32": "ESP32", "esp32s3": "ESP32-S3", "esp32c3": "ESP32-C3"}


class Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def given(tmp_path_factory):
    folder = tmp_path_factory.mktemp("micropython")
    for chip in (profile.chip for profile in profiles.built_in().values()):
        contents = f"MicroPython v1.29.0 as {chip.image}.".encode()
        (folder / f"{chip.image}-{images.RELEASE}.bin").write_bytes(whole(chip.id, contents))
    return folder


@pytest.fixture(scope="module")
def site(tmp_path_factory, given):
    if not web_tools.kept().exists() and not os.environ.get("CI"):
        pytest.skip("ESP Web Tools has not been fetched: `make test` does that, with npm")
    out = tmp_path_factory.mktemp("www") / "Kay's decks"
    out.mkdir()
    for left_by_the_last_build in ("jackpoint-version.txt", "stale.html"):
        (out / left_by_the_last_build).write_text('<a href="gone">')
    assembly.build(out, web_tools.kept(), given, Terminal())
    return out


@pytest.fixture(scope="module")
def address(site):
    handler = functools.partial(Quiet, directory=site.parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/Kay's%20decks/"
        server.shutdown()


def test_a_blank_board_installed_from_the_browser_plays_its_practice_run_alone(
    site, address, page, workbench
):
    bench, asked, outcome = workbench(blank=True), [], page.locator("ewt-page-message")
    page.on("request", lambda request: asked.append(request.url))

    def install(board, button):
        page.goto(address)
        page.get_by_role("link", name=board).click()
        page.get_by_role("button", name=button).click()
        page.get_by_text(f"Install Jackpoint for the {board}").click()
        expect(page.get_by_text("All data on the device will be erased")).to_be_visible()
        page.locator("ewt-install-dialog").get_by_role("button", name="Install", exact=True).click()

    with web_serial.plugged_in(page, bench):
        install("Seeed XIAO ESP32-C3", "0.96 in")
        expect(outcome).to_have_js_property("label", "Your ESP32 board is not supported.", timeout=60_000)
        assert bench.loader.blank
        install("ESP32 DevKit, 30 pins", "0.96 in")
        expect(outcome).to_have_js_property("label", "Installation complete!", timeout=120_000)
        expect(page.get_by_role("row", name="OK button")).to_contain_text("GPIO 25 (D25)")
        assert page.evaluate("document.querySelector('main img').naturalWidth")
        expect(page.locator("#not-loaded")).to_be_hidden()
    assert [url for url in asked if not url.startswith(address)] == []
    image = (site / "boards/devkit-30/jackpoint-devkit-30-ssd1306.bin").read_bytes()
    assert bench.chip_flash.data[: 2 << 20] == image[: 2 << 20]
    bench.rig.entropy, hands = entropy.source(sample.SEED), Hands(bench.rig)
    bench.rig.power_on()
    sample.play(hands, "expect Press each button, up, down, ok, back, jack, expect All good")
    sample.play(hands, "ok, expect FIRST STEPS, read, hold jack, pick Pack up, ok, read")
    practice = sample.SCRIPT.replace("pick Cold Storage", "pick Practice run")
    assert sample.play(hands, practice)["logoff"].shows("Logged off clean")


def test_a_browser_that_cannot_install_says_so_and_offers_the_image(site, address, page):
    page.goto((site / "boards/xiao-s3/index.html").as_uri())
    expect(page.get_by_text("it cannot run from a file")).to_be_visible()
    page.add_init_script("delete Navigator.prototype.serial")
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(f"{address}boards/xiao-s3/")
    expect(page.get_by_text("This browser cannot reach a USB port")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.get_by_role("link", name="jackpoint-xiao-s3-sh1106.bin")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_each_manifest_leads_to_the_image_for_its_board_and_display(site, given, workbench, tmp_path):
    for name, profile in profiles.built_in().items():
        folder = site / "boards" / name
        offered = re.findall(r'manifest="(\w+)\.json"', (folder / "index.html").read_text("utf-8"))
        assert offered == (["ssd1306"] if profile.display_on_board else ["ssd1306", "sh1106"])
        for display in offered:
            manifest = json.loads((folder / f"{display}.json").read_text())
            [build] = manifest["builds"]
            [part] = build["parts"]
            image = (folder / part["path"]).read_bytes()
            assert (build["chipFamily"], part["offset"]) == (FAMILIES[profile.chip.id], 0)
            assert f" as {profile.chip.image}.".encode() in image
            files = filesystem.files_in(image[2 << 20 :], "/jackpoint/assets")
            assert json.loads(files["/jackpoint/assets/board.json"]) == profile.board_json() | {
                "controller": display,
                "version": manifest["version"],
                "logo": False,
            }
    options = ("--image", next(given.glob("*OCT*")), "--output", tmp_path / "deck.bin")
    workbench(blank=True).jackpoint("image", "--board", "xiao-s3", *options, port=False)
    ours = site / "boards/xiao-s3/jackpoint-xiao-s3-ssd1306.bin"
    assert (tmp_path / "deck.bin").read_bytes() == ours.read_bytes()


def test_it_holds_the_manual_and_the_case_and_every_link_leads_somewhere(site):
    pages = {path: path.read_text("utf-8") for path in site.rglob("*.html")}
    assert {site / "manual/docs" / f"{path.stem}.html" for path in ROOT.glob("docs/*.md")} <= pages.keys()
    assert "<td><code>devkit-30</code></td>" in pages[site / "manual/docs/boards.html"]
    for page, text in pages.items():
        assert not re.search(r'(src|<link[^>]*href)="(\w+:)?/', text), f"{page} loads from elsewhere"
        for path, anchor in re.findall(r'(?:href|src)="(?!https?:)([^"#]*)#?([^"]*)"', text):
            target = (page.parent / unquote(path)).resolve() if path else page
            assert (target.is_file(), target.is_relative_to(site)) == (True, True), (page, path)
            assert not anchor or f'id="{anchor}"' in pages[target], (page, path, anchor)
    with zipfile.ZipFile(site / "jackpoint-case.zip") as case:
        for part in openscad.PARTS:
            assert case.read(f"{part}.stl") == (openscad.SHIPPED / f"{part}.stl").read_bytes()
        assert case.read("source/deck.scad") == openscad.SOURCE.read_bytes()


def test_a_build_that_fails_says_why_and_replaces_nothing(given, tmp_path):
    out, tools = tmp_path / "out", tmp_path / "tools.tgz"
    out.mkdir()
    tools.write_bytes(b"something else")
    (out / "thesis.txt").write_text("mine")
    with pytest.raises(Problem, match="holds something else"):
        assembly.build(out, tools, given, Terminal())
    (out / "jackpoint-version.txt").touch()
    for folder, cause in (
        (None, "could not download .* with --images"),
        (tmp_path, "has no ESP32_GENERIC"),
        (given, "its SHA-512 differs"),
    ):
        with pytest.raises(Problem, match=cause):
            assembly.build(out, tools, folder, Terminal())
    assert (out / "thesis.txt").read_text() == "mine"


@pytest.fixture
def shell(tmp_path, address):
    """A new user's. The real uv leaves the dependencies out, and they are borrowed from this environment."""
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    (tmp_path / "borrowed.txt").write_text("\n".join(re.match(r"[\w.-]+", need)[0] for need in needs))
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/uv").symlink_to(uv.find_uv_bin())
    (tmp_path / "bin/python3").symlink_to(sys.executable)
    (tmp_path / "Kay Lee").mkdir()
    settings = {
        "HOME": str(tmp_path / "Kay Lee"),
        "SHELL": "/bin/bash",
        "PATH": f"{tmp_path / 'bin'}:/usr/bin:/bin",
        "PYTHONPATH": sysconfig.get_path("purelib"),
        "UV_EXCLUDE": str(tmp_path / "borrowed.txt"),
        "UV_DEFAULT_INDEX": f"{address}no-index",
        "UV_PYTHON_DOWNLOADS": "never",
        "UV_NO_CONFIG": "1",
        "UV_NO_BUILD_ISOLATION": "1",
    }
    return lambda line: subprocess.run(
        ["bash", "-lc" if line.startswith("jackpoint") else "-c", line],
        env=settings,
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )


def test_the_line_on_the_first_page_installs_the_companion(address, page, shell, tmp_path):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(address)
    page.get_by_role("button", name="Copy the line for macOS").click()
    line, plain = page.evaluate("navigator.clipboard.readText()"), address.replace("'", "%27")[:-1]
    assert line == f"curl -fsSL '{plain}/install.sh' | sh -s '{plain}'"
    expect(page.locator("#windows")).to_contain_text(f"('{plain}/install.ps1'))) '{plain}'")
    done = shell(line)
    assert done.stdout.endswith("type: jackpoint\n"), done.stderr
    assert re.fullmatch(r"Jackpoint \d+\.\d+\.\d+\n", shell("jackpoint --version").stdout)
    assert list(tmp_path.glob("Kay Lee/**/site-packages/jackpoint_rules/api.py"))
    assert "does not answer as a Jackpoint site" in shell(f"sh '{ROOT}/install.sh' '{plain}/manual'").stderr


def test_the_script_installs_a_checkout_and_nothing_else(shell, tmp_path):
    done = shell(f"sh '{ROOT}/install.sh'")
    assert done.stdout.endswith("type: jackpoint\n"), done.stderr
    shutil.copy(ROOT / "install.sh", tmp_path)
    assert "run this file from a checkout" in shell("sh install.sh").stderr
