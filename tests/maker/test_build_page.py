"""The console's Build tab, from its forms to a board that plays."""

import base64
import contextlib
import io
import json
import re
import threading
import tomllib

import httpx
import pytest
import uvicorn
from fastapi.testclient import TestClient
from PIL import ExifTags, Image, ImageDraw
from playwright.sync_api import expect

from jackpoint.campaign.store import Campaign
from jackpoint.console import server
from jackpoint.table import usb
from jackpoint.virtual.screen import Screen
from tests.support.console import eventually
from tests.support.micropython_image import publish

LONG = {"timeout": 120_000}


@pytest.fixture
def gm(campaign):
    with TestClient(server.application(campaign, server.Options()), "http://127.0.0.1") as client:
        yield client


@contextlib.contextmanager
def console_with(bench, folder, monkeypatch):
    """A console that looks for decks, and has this board on a USB cable. Gives its address."""
    monkeypatch.setattr(usb, "candidates", lambda: [usb.Candidate(bench.url, usb.CP210X, 0xEA60, "CP210x")])
    monkeypatch.setattr("jackpoint.table.finder._TRY_SECONDS", 2)
    listener, servers, done = server.listen("127.0.0.1", 0), [], threading.Event()

    def serve():
        with Campaign.create(folder, "Bench") as campaign:
            app = server.application(campaign, server.Options(find=True))
            servers.append(uvicorn.Server(uvicorn.Config(app, log_level="warning")))
            servers[0].run([listener])

    threads = [threading.Thread(target=serve), threading.Thread(target=bench.serve_until, args=[done.is_set])]
    address = f"http://127.0.0.1:{listener.getsockname()[1]}"
    for thread in threads:
        thread.start()
    try:
        eventually(lambda: servers)
        yield address
    finally:
        servers[0].should_exit = True
        threads[0].join()
        done.set()
        threads[1].join()


def test_a_deck_is_designed_flashed_seated_and_examined_from_one_page(page, workbench, tmp_path, monkeypatch):
    wiring = {"buttons": [32, 33, 4, 26, 27], "battery": [35, 2050, None], "datajack": [14, 1]}
    bench = workbench(blank=True, wiring=wiring)
    publish(tmp_path / "site", monkeypatch, "esp32", "ESP32_GENERIC")
    logo = Image.new("1", (128, 64))
    ImageDraw.Draw(logo).rectangle((8, 8, 23, 15), 1)
    logo.save(tmp_path / "logo.png")
    job, ok = page.locator("#job"), page.get_by_label("OK", exact=True)

    with console_with(bench, tmp_path / "campaign", monkeypatch) as address:
        page.goto(f"{address}/build")
        ok.select_option("32")
        expect(page.locator("#remarks")).to_contain_text("GPIO 32 (D32) is already used for the UP button")
        expect(ok).to_have_attribute("aria-invalid", "true")
        ok.select_option("4")
        page.get_by_label("Piezo", exact=True).select_option("18")
        page.get_by_label("Battery", exact=True).select_option("35")
        page.get_by_label("Divider", exact=True).fill("2.05")
        page.get_by_label("Datajack", exact=True).select_option("14")
        page.get_by_label("A plug", exact=True).select_option("high")
        page.get_by_role("button", name="Add a relay").click()
        page.get_by_label("Relay 1 is called").fill("<b>gate</b>")
        for board in ("heltec-v3", "devkit-30"):
            page.get_by_label("Board", exact=True).select_option(board)
            expect(page.get_by_label("SDA", exact=True)).to_have_count(int(board == "devkit-30"))
        page.get_by_label("Name", exact=True).fill("Zoë's")
        page.get_by_label("Logo at power-on").set_input_files(tmp_path / "logo.png")
        page.get_by_label("Find a text").fill("practice run")
        page.get_by_label("deck.built_in").fill("Run d'essai")
        expect(page.locator("#screens figcaption")).to_have_count(4)
        page.reload()
        expect(page.locator("#wiring")).to_contain_text("<b>gate</b>")
        with page.expect_download() as saved:
            page.get_by_role("button", name="Save the design").click()
        page.evaluate("localStorage.clear()")
        page.reload()
        expect(ok).to_have_value("25")
        page.get_by_label("Open a design").set_input_files(saved.value.path())
        expect(ok).to_have_value("4")
        expect(page.get_by_label("deck.built_in")).to_have_value("Run d'essai")
        with page.expect_download() as saved:
            page.get_by_role("button", name="Save the profile").click()
        assert tomllib.loads(saved.value.path().read_text())["buttons"]["ok"] == 4

        expect(page.get_by_label("Port")).to_have_value(bench.url)
        page.get_by_role("button", name="Flash").dblclick(delay=100)
        expect(job).to_contain_text("must be erased", **LONG)
        assert bench.loader.blank
        page.get_by_role("button", name="Yes, go on").click()
        expect(job).to_contain_text("Deck Zoe's runs Jackpoint", **LONG)

        def is_seated():
            return [deck["linked"] for deck in httpx.get(f"{address}/api/decks").json()] == [True]

        eventually(is_seated)
        page.get_by_role("button", name="Ask the doctor").click()
        expect(job).to_contain_text("No fault was found", **LONG)
        for cause in ("Deck Zoe's is running", re.compile(r"the cell 3\.[89]\d V"), "the plug is out"):
            expect(job).to_contain_text(cause)
        eventually(is_seated)
        eventually(lambda: httpx.get(f"{address}/api/decks").json()[0]["battery"])
        page.goto(f"{address}/decks")
        expect(page.get_by_label("Zoe's")).to_contain_text(re.compile(r"Batteryabout \d+%"))
        page.goto("about:blank")
    files = bench.rig.flash.files()
    wired = json.loads(files["/jackpoint/assets/board.json"])
    assert (wired["buttons"], wired["piezo"], list(wired["outputs"])) == (
        [32, 33, 4, 26, 27],
        18,
        ["<b>gate</b>"],
    )
    assert (wired["battery"], wired["datajack"]) == ([35, 2050, None], [14, 1])
    assert files["/jackpoint/assets/logo"] == bytes(136) + b"\xff" * 16 + bytes(872)
    assert b"Run d'essai" in files["/jackpoint/assets/sr3"]


def screens(reply):
    return {each["title"]: Screen(base64.b64decode(each["pixels"])) for each in reply["screens"]}


def test_the_preview_is_the_firmwares_own_screen_and_the_files_open_again(gm):
    words = {"deck.built_in": "Run d'essai", "shared.yes": "Oui\nOn y va."}
    design = {"profile": {"base": "xiao-c3", "buttons": {"jack": "none"}}, "wording": words}
    shown = gm.post("/api/build/preview?edited=shared.yes", json=design).json()
    home, run, line = screens(shown).values()
    assert (home.shows("Run d'essai"), run.shows("Iridium"), line.rows[:3]) == (
        True,
        True,
        ["Oui", "", "On y va."],
    )
    read = gm.post("/api/build/read", content=shown["wording_file"]).json()
    assert read == {"profile": {}, "wording": words, "name": None, "logo": None}
    again = gm.post("/api/build/read", content=shown["profile_file"]).json()["profile"]
    assert (again["base"], again["buttons"]["jack"]) == ("xiao-c3", "none")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("ok = 25", "ok = 34", r"mine.toml, line \d+: profile.buttons.ok: GPIO 34"),
        ('format = 1\nname = "', 'format = 2\nname = "', "line 2: format: .* needs a newer Jackpoint"),
        ('logo = "', 'logo = "A', "line 4: logo: this is damaged"),
        ("shared.yes", "shared.yess", "shared.yess: there is no such text; did you mean shared.yes"),
    ],
)
def test_a_saved_design_that_has_been_spoilt_is_refused_with_the_cause(gm, old, new, cause):
    design = {
        "name": "Wraith",
        "logo": base64.b64encode(b"\1" * 1024).decode(),
        "wording": {"shared.yes": "Ja"},
    }
    saved = gm.post("/api/build/preview", json=design).json()["design_file"]
    assert gm.post("/api/build/read", content=saved).json().items() >= design.items()
    refused = gm.post("/api/build/read?filename=mine.toml", content=saved.replace(old, new))
    assert re.search(cause, refused.json()["detail"])


def test_a_logo_is_the_same_in_every_format_and_a_phones_photo_is_turned_upright(gm):
    picture, turned = Image.new("L", (128, 64)), Image.Exif()
    picture.paste(255, (8, 8, 24, 16))
    turned[ExifTags.Base.Orientation] = 6
    forms = [(picture, {"format": kind}) for kind in ("PNG", "GIF", "BMP", "WEBP")]
    forms += [(picture.convert("CMYK"), {"format": "JPEG"})]
    forms += [(picture.rotate(90, expand=True), {"format": "JPEG", "exif": turned})]
    for image, options in forms:
        image.save(file := io.BytesIO(), **options)
        logo = gm.post("/api/build/logo", content=file.getvalue()).json()["logo"]
        assert base64.b64decode(logo) == bytes(136) + b"\xff" * 16 + bytes(872), options


def test_a_profile_that_lacks_its_base_is_not_taken_for_a_wording(gm):
    assert "base: this is missing" in gm.post("/api/build/read", content="format = 1\nbuttons.ok = 4").text


def test_every_board_that_is_offered_starts_with_no_mistake(gm):
    for board in gm.get("/api/build/boards").json():
        shown = gm.post("/api/build/preview", json={"profile": board["profile"]}).json()
        assert (shown["mistakes"], board["title"] in shown["wiring"]) == ([], True)
        assert set(board["profile"]["buttons"].values()) <= {pin["gpio"] for pin in board["pins"]}


def test_each_mistake_is_named_by_its_place_and_stops_the_flash(gm):
    design = {
        "profile": {"base": "devkit-30", "buttons": {"ok": 34}},
        "name": "x" * 21,
        "wording": {"shared.yes": "{}", "shared.no": "Nein"},
    }
    shown = gm.post("/api/build/preview?edited=shared.yes", json=design).json()
    assert [each.partition(": ")[0] for each in shown["mistakes"]] == ["buttons.ok", "name", "shared.yes"]
    assert "input-only" in gm.post("/api/build/flash", json={"device": "", "design": design}).json()["detail"]
    assert "not a whole PNG" in gm.post("/api/build/logo", content=b"<svg/>").json()["detail"]
    assert gm.post("/api/build/preview", json={"logo": "AAAA"}).json()["mistakes"][0].startswith("logo: ")


def test_only_a_port_that_is_listed_is_opened(gm, workbench):
    bench = workbench(blank=True)
    for route in ("flash", "doctor"):
        refused = gm.post(f"/api/build/{route}", json={"device": bench.url, "design": {}})
        assert (refused.status_code, "no deck is plugged in" in refused.text) == (400, True)
    assert (bench.take_a_caller(), gm.get("/api/build/workbench").json()) == (
        False,
        {"ports": [], "job": None},
    )


def test_one_board_is_worked_on_at_a_time_and_only_the_question_that_was_seen_is_answered(gm, monkeypatch):
    def run(flashing):
        flashing.owner.confirm("Erase it?")
        raise AssertionError("it went on")

    monkeypatch.setattr(usb, "candidates", lambda: [usb.Candidate("loop://", usb.CP210X, 0xEA60, "CP210x")])
    monkeypatch.setattr("jackpoint.maker.flash.flashing.Flashing.run", run)
    body = {"device": "loop://", "design": {}}
    assert gm.post("/api/build/flash", json=body).json()["running"]
    asked = eventually(lambda: gm.get("/api/build/workbench").json()["job"]["question"])
    assert "already" in gm.post("/api/build/doctor", json=body).text
    table, export = gm.app.state.table, gm.get("/api/campaign/export").content
    assert "try again after that" in gm.post("/api/campaign/import?replace=true", content=export).text
    assert gm.post(f"/api/backups/{gm.post('/api/backups').json()['name']}/restore").is_success
    assert (gm.app.state.table, table.finder.paused) == (table, True)
    assert gm.post("/api/build/answer?revision=earlier", json={"yes": True}).status_code == 409
    assert gm.post(f"/api/build/answer?revision={asked['revision']}", json={"yes": False}).status_code == 204
    assert gm.post("/api/build/answer", json={"yes": True}).status_code == 409
    eventually(lambda: not gm.get("/api/build/workbench").json()["job"]["running"])
    assert gm.get("/api/build/workbench").json()["job"]["error"] == "stopped. Nothing was changed."
    assert gm.post("/api/campaign/import?replace=true", content=export).is_success
