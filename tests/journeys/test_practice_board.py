"""`jackpoint rig` in its own process, as a maker uses it before buying any part."""

import json

from PIL import Image

from jackpoint.rig.flash import Flash
from tests.support.micropython_image import whole
from tests.support.programs import jackpoint, running


def shown_until(rig, text):
    shown = ""
    while text not in shown:
        shown += (line := rig.stdout.readline())
        assert line, shown
    return shown


def test_the_doctor_passes_it_and_flash_gives_it_a_look_that_it_keeps(tmp_path, monkeypatch):
    monkeypatch.setenv("JACKPOINT_HOME", str(tmp_path / "home"))
    logo = Image.new("L", (128, 64))
    logo.paste(255, (0, 0, 8, 64))
    logo.save(tmp_path / "logo.png")
    (tmp_path / "text.toml").write_text('format = 1\ndeck.title = "MY DECK"')
    (tmp_path / "micropython.bin").write_bytes(whole("esp32c3"))
    look = ("--name", "Wren", "--logo", tmp_path / "logo.png", "--text", tmp_path / "text.toml")
    dots = "\u28ff" * 4 + "\u2800" * 60 + "\n"

    with running("rig", "--port", 0, "--flash", tmp_path / "flash", "--board", "xiao-c3") as (rig, port):
        findings = json.loads(jackpoint("doctor", "--serial", port, "--json").stdout)["findings"]
        assert [finding["verdict"] for finding in findings] == ["ok"] * 9, findings
        flashed = jackpoint("flash", "--serial", port, *look)
        assert "Deck Wren on" in flashed.stdout, flashed.stderr
        assert dots * 16 in shown_until(rig, "MY DECK")

    with running("rig", "--port", 0, "--flash", tmp_path / "flash") as (rig, port):
        assert dots * 16 in shown_until(rig, "MY DECK")
        erase = ("--erase", "--yes", "--image", tmp_path / "micropython.bin", "--plain", "--json")
        report = json.loads(jackpoint("flash", "--serial", port, *erase).stdout)
        assert [report[key] for key in ("micropython_installed", "board", "deck")] == [
            True,
            "xiao-c3",
            "Wren",
        ]
        shown_until(rig, "JACKPOINT")
    assert "/jackpoint/assets/logo" not in Flash(tmp_path / "flash/flash.img").files()
