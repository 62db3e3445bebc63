import json
from xml.etree import ElementTree

import pytest

from hardware import build
from jackpoint.boards import drawing, profiles, wokwi
from tests.support.programs import jackpoint

SVG = "{http://www.w3.org/2000/svg}"
EVERY = [*profiles.built_in(), str(build.EXAMPLE)]


def connections(name):
    return {source: target for source, target, *_ in wokwi.diagram(profiles.load(name))["connections"]}


def test_wokwi_is_given_each_wire_by_its_own_names_for_the_pins():
    wires = connections(build.EXAMPLE)
    expected = {
        "display0:SDA": "esp:D21", "display0:SCL": "esp:D22", "display0:VCC": "esp:3V3",
        "up:1.l": "esp:D32", "up:2.l": "esp:GND.1", "jack:1.l": "esp:D27",
        "piezo6:2": "esp:D18", "neopixel7:DIN": "esp:D19", "relay8:IN": "esp:D4", "relay8:VCC": "esp:VIN",
        "datajack9:2": "esp:D14", "battery10:SIG": "esp:D35", "battery10:VCC": "esp:3V3",
        "esp:TX0": "$serialMonitor:RX",
    }  # fmt: skip
    assert {source: wires[source] for source in expected} == expected
    assert connections("xiao-c3")["display0:SDA"] == "esp:D4"
    assert connections("heltec-v3")["display0:SDA"] == "esp:17"


def followed(sheet, label):
    """Reads the drawing as a maker would: from the words, along the coloured wire, to the label of a pad."""
    texts = [(text.text, float(text.get("x")), float(text.get("y"))) for text in sheet.iter(f"{SVG}text")]
    wires = [
        [tuple(map(float, point.split(","))) for point in line.get("points").split()]
        for line in sheet.iter(f"{SVG}polyline")
    ]
    places = [(x, y) for words, x, y in texts if words == label]
    [(x, y)] = places[:1] if label == "SENSE" else places  # its twin is in the battery's circuit, below
    assert label != "SENSE" or not [
        at for words, at, row in texts if words == "5V" and row == y and at * x > 0
    ]
    if label in ("SDA", "SCL"):
        x, y = next(wire[-1] for wire in wires if wire[0][0] == x and abs(wire[0][1] - y) < 15)
    else:
        x, y = next(wire[0] for wire in wires if wire[0][0] * x > 0 and abs(wire[0][1] - y) < 6)
    [pad] = [words for words, pad_x, pad_y in texts if abs(pad_x - x) < 20 and abs(pad_y - y) < 6]
    return pad.split()[0]


@pytest.mark.parametrize("name", EVERY, ids=lambda name: name.rpartition("/")[2])
def test_both_drawings_wire_what_the_firmware_reads(name):
    profile = profiles.load(name)
    board, labels = profile.board_json(), profile.board.labels()
    sheet, wires = ElementTree.fromstring(drawing.svg(profile)), connections(name)
    for button, gpio in zip(("UP", "DOWN", "OK", "BACK", "JACK"), board["buttons"], strict=True):
        assert followed(sheet, button) == labels[gpio]
        assert wires[f"{button.lower()}:1.l"] == f"esp:{labels[gpio]}"
    for part, label in (("battery", "SENSE"), ("datajack", "Datajack ring")):
        if part in board:
            assert followed(sheet, label) == labels[board[part][0]]
    if not profile.display_on_board:
        assert [followed(sheet, "SDA"), followed(sheet, "SCL")] == [
            labels[board["sda"]],
            labels[board["scl"]],
        ]


def test_a_maker_draws_a_profile_of_their_own(tmp_path):
    mine = tmp_path / "mine.toml"
    mine.write_text('format = 1\nbase = "xiao-s3"\nbuttons.jack = "none"\noutputs."<b>&door" = "D10"')
    assert jackpoint("boards", "wiring", mine, "--out", tmp_path / "out").returncode == 0
    assert followed(ElementTree.parse(tmp_path / "out/wiring.svg"), "<b>&door") == "D10"
    parts = json.loads((tmp_path / "out/diagram.json").read_text())["parts"]
    assert [part["id"] for part in parts] == ["esp", "display0", "up", "down", "ok", "back", "relay5"]


def test_a_separate_display_on_a_board_that_has_one_is_drawn_without_the_boards_own_wires(tmp_path):
    mine = tmp_path / "mine.toml"
    mine.write_text('format = 1\nbase = "heltec-v3"\ndisplay = { sda = 41, scl = 42 }')
    sheet = drawing.svg(profiles.load(mine))
    assert followed(ElementTree.fromstring(sheet), "SDA") == "41"
    assert ">RES<" not in sheet


def test_the_guides_diagram_is_the_one_that_the_profile_gives():
    committed = (build.HERE / "images/wiring.svg").read_text("utf-8")
    assert committed == drawing.svg(profiles.load(build.EXAMPLE)), "run: make renders"
