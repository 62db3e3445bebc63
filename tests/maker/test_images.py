import hashlib
import http.server
import threading

import pytest

from jackpoint.base import catalogue
from jackpoint.base.errors import Problem
from jackpoint.boards import profiles
from jackpoint.boards.chips import CHIPS
from jackpoint.maker.flash import images
from tests.support.micropython_image import program, whole

GOOD = whole("esp32")


def flipped(at):
    return GOOD[:at] + bytes([GOOD[at] ^ 1]) + GOOD[at + 1 :]


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("made_for", CHIPS)
def test_an_image_is_taken_only_for_its_own_chip(tmp_path, chip, made_for):
    (path := tmp_path / "image.bin").write_bytes(whole(made_for))
    if chip == made_for:
        assert images.read(path, CHIPS[chip]) == whole(chip)
    else:
        with pytest.raises(Problem, match=f"another chip.*needs {CHIPS[chip].image}-2"):
            images.read(path, CHIPS[chip])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not an ESP32 image"),
        (b"<html>Not found</html>", "not an ESP32 image"),
        (program("esp32"), "app-bin"),
        (whole("esp32", b"Arduino"), "other firmware"),
        (GOOD + bytes(4 << 20), "limit of 4 MB"),
        (flipped(200), "damaged"),
        (flipped(0x7000 + 14), "damaged"),
        (flipped(len(GOOD) - 500), "damaged"),
    ],
    ids=range(8),
)
def test_a_bad_image_is_refused_with_the_cause(data, cause):
    with pytest.raises(Problem, match=cause):
        images.check(data, CHIPS["esp32"], "image.bin")


def test_an_image_that_is_cut_anywhere_is_refused():
    for length in (*range(1, 40), *range(40, len(GOOD), 97), *range(len(GOOD) - 60, len(GOOD))):
        with pytest.raises(Problem, match="cut short"):
            images.check(GOOD[:length], CHIPS["esp32"], "image.bin")


@pytest.fixture
def site(tmp_path, monkeypatch):
    """The files that it serves, by path."""
    files = {}

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path in files else 404)
            self.send_header("Content-Length", len(GOOD))
            self.end_headers()
            self.wfile.write(files.get(self.path, b""))

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("JACKPOINT_IMAGE_SITE", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(catalogue, "HOME", tmp_path)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield files
        server.shutdown()


def test_a_download_is_kept_only_once_it_is_whole_and_has_the_pinned_sha256(site, monkeypatch, tmp_path):
    name, progress = "/ESP32_GENERIC-20260824-v1.29.0.bin", []
    with pytest.raises(Problem, match=r"404.*--image"):
        images.official(CHIPS["esp32"], max)
    site[name] = GOOD[:-1000]
    with pytest.raises(Problem, match="cut short"):
        images.official(CHIPS["esp32"], max)
    site[name] = GOOD
    with pytest.raises(Problem, match="not the official image: its SHA-256 should be e67ad601"):
        images.official(CHIPS["esp32"], max)
    monkeypatch.setitem(images.SHA256, "ESP32_GENERIC", hashlib.sha256(GOOD).hexdigest())
    (tmp_path / "images").mkdir()
    (tmp_path / "images" / name[1:]).write_bytes(whole("esp32", b"MicroPython, tampered with"))
    assert images.official(CHIPS["esp32"], lambda *done: progress.append(done)) == GOOD
    assert progress[-1] == (len(GOOD), len(GOOD))
    site.clear()
    assert images.official(CHIPS["esp32"], max) == GOOD


def test_every_board_has_an_image_with_a_pinned_sha256():
    assert {profile.chip.image for profile in profiles.built_in().values()} == images.SHA256.keys()
