"""The GM, a player's phone and the TV, each in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import console, sample
from tests.support.browser_deck import BrowserDeck, BrowserHands
from tests.support.programs import forked

expect.set_options(timeout=60_000)

CAMERA, CAMPAIGN = "<i>Gate</i> camera", "<i>Nights</i>"
MARKED_UP = sample.SOURCE.replace('"Gate camera"', f'"{CAMERA}"').replace(sample.NAME, "<i>Job</i>")
TO_THE_CAMERA = console.TO_THE_LOOP[: console.TO_THE_LOOP.index("until LOOPED")]
TO_THE_CAMERA = TO_THE_CAMERA.replace("Gate camera", "<i>Gate").replace(sample.NAME, "Job")
LOOP_IT = "read\nuntil LOOPED: pick <i>Gate, pick Edit Slave, ok, read"
COUNT_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); };"""
PHONE, LAPTOP, TV = ({"width": w, "height": h} for w, h in ((390, 780), (1366, 768), (1920, 1080)))


def demo(folder):
    return forked("demo", "--no-browser", "--port", 0, "--data", folder, "--seed", sample.SEED)


def hands_on(page, url, showing):
    page.goto(str(url))
    expect(page.locator(".screen-text").first).to_contain_text(showing)
    return BrowserHands(BrowserDeck(page))


def intervene(page, *labels, value=None):
    controls = page.locator(".seat.open .controls")
    for label in labels:
        controls.locator(".menu").get_by_role("button", name=re.compile(f"^{label}")).click()
    if value is not None:
        expect(controls.locator("input")).to_be_focused()
        page.keyboard.type(str(value))
        page.keyboard.press("Enter")
    expect(controls.locator("h3")).to_have_text("Intervene")


def undo(page, how):
    page.locator(".seat.open").get_by_role("button", name="Undo…").click()
    page.get_by_role("button", name=how).click()


def shows_no_markup(page):
    return not page.locator("i", has_text=re.compile(r"\w")).count()


def test_the_gm_watches_the_sample_run_and_the_paydata_outlives_a_restart(page, tmp_path):
    with demo(tmp_path) as url:
        hands = hands_on(page, url, sample.NAME)
        sample.play(hands, "jack, down, expect Animations: off, ok")  # which is quicker
        sample.play(hands, sample.SCRIPT[: sample.SCRIPT.index("until Logged off")])
        expect(page.locator(".where")).to_contain_text("Pier 9 Freight")
        newest = page.locator(".seat .log > li", has_text="Tally +").first
        tally = newest.locator("p", has_text="Tally +").last.inner_text().rstrip(".").split()[-1]
        expect(page.locator(".tally .count")).to_have_text(tally)
        expect(page.locator("#board")).to_have_text("Gate camera: LOOPED, held")
        roll = page.locator(".seat .log .roll", has_text="Logon to RTG").last
        expect(roll.get_by_text("Access 11, Deception -6")).to_be_hidden()
        roll.locator("summary").click()
        expect(roll.get_by_text("Access 11, Deception -6")).to_be_visible()
        page.locator(".prop").focus()
        sample.play(hands, sample.SCRIPT[sample.SCRIPT.index("until Logged off") :])
        expect(page.locator("#paydata")).to_contain_text("3 paydata, worth 15,000¥")
    with demo(tmp_path) as url:
        page.goto(url)
        expect(page.locator("#ledger")).to_contain_text("Manifest 4471")
        page.locator("#runs button").click()
        expect(page.locator("#history")).to_contain_text("Logged off clean.")
        with page.expect_download() as saved:
            page.get_by_role("link", name="Markdown for the GM", exact=True).click()
        assert saved.value.path().read_text("utf-8").startswith("# Cold Storage")


def test_the_gm_sends_a_scenario_whose_names_are_markup_and_cuts_the_link(page, tmp_path):
    def upload(source):
        file = {"name": "job.toml", "mimeType": "text/plain", "buffer": source.encode()}
        page.set_input_files("#scenario-file", file)

    with demo(tmp_path) as url:
        hands = hands_on(page, url, sample.NAME)
        upload(sample.SOURCE.replace("computer = 6", "computer = -1"))
        expect(page.locator("#trouble")).to_contain_text(re.compile(r"job.toml, line \d+: decker.computer"))
        upload(MARKED_UP)
        page.get_by_label("Scenario").select_option("<i>Job</i>")
        page.get_by_role("button", name="Send to deck").click()
        expect(page.locator(".screen-text")).to_contain_text("<i>Job</i>")
        sample.play(hands, "ok, pick Iridium Prime, pick Portable, read")
        expect(page.locator(".where")).to_contain_text("<i>Job</i>")
        intervene(page, "Satlink", "Cut the link")
        expect(page.locator(".screen-text")).to_contain_text("LINK LOST")
        assert shows_no_markup(page)


def test_the_gm_intervenes_undoes_and_carries_on_after_a_restart(page, tmp_path):
    folder = console.prepare(tmp_path, (MARKED_UP, TO_THE_CAMERA), name=CAMPAIGN)
    log, board, screen = page.locator(".seat .log"), page.locator("#board"), page.locator(".screen-text")
    page.add_init_script(COUNT_NOTES)
    with console.serving(folder) as gm:
        hands = hands_on(page, gm.base_url, "Found")
        page.get_by_label("Sound").check()
        notes = page.evaluate("notes")
        sample.play(hands, LOOP_IT)
        expect(board).to_have_text(f"{CAMERA}: LOOPED, held")
        page.wait_for_function(f"() => notes > {notes}")
        undo(page, "Undo, same dice")
        expect(page.locator("#alerts")).to_contain_text(f"{CAMERA}: LIVE")
        expect(board).to_have_text(f"{CAMERA}: LIVE")

        intervene(page, "Message", value="<i>Run!</i>")
        expect(screen).to_contain_text("<i>Run!</i>")
        intervene(page, "Wound", "Stun", value=3)
        expect(board).to_contain_text("Stun 3")
        intervene(page, "Add", "Security decker", "You play it", value=4)
        intervene(page, "Hold")
        expect(page.locator("#alerts")).to_contain_text("asks: The GM holds the run.")
        assert shows_no_markup(page)
    expect(page.locator("#trouble")).to_contain_text("not answering")
    with console.serving(folder, port=gm.base_url.port):
        expect(page.locator("#trouble")).to_be_empty()
        expect(page.locator(".link")).to_have_text("linked")
        page.locator(".question").get_by_role("button", name="Go on").click()
        expect(log).to_contain_text("The run goes on.")
        expect(log.get_by_text("Decker-4 wakes.")).to_have_count(1)
        log.locator("li", has_text="Stun: 3 of 10").get_by_role("button", name="Undo from").click()
        expect(page.locator("#undo")).to_contain_text("Decker-4 wakes.")
        page.get_by_role("button", name="Undo, new dice").click()
        expect(log.locator("li").first).to_contain_text("<i>Run!</i>")
        expect(board).to_have_text(f"{CAMERA}: LIVE")


@pytest.fixture(scope="module")
def party(tmp_path_factory):
    decks = (MARKED_UP, TO_THE_CAMERA), console.other_game("mall-dive", 3)
    folder = console.prepare(tmp_path_factory.mktemp("party"), *decks, name=CAMPAIGN)
    with console.serving(folder, "--lan-address", console.LAN) as gm:
        yield gm


def test_a_player_loops_a_camera_from_a_phone_and_the_tv_shows_it(page, party):
    page.goto(str(party.base_url.join("/phones")))
    expect(page.get_by_role("img", name="QR code")).to_have_count(3)
    phone, tv = (page.get_by_role("link", name=name).inner_text() for name in ("deck 1", "Table view"))
    watching = page.context.new_page()
    watching.goto(tv)
    page.set_viewport_size(PHONE)
    page.bring_to_front()
    sample.play(hands_on(page, phone, "Found"), LOOP_IT)
    expect(watching.locator("#board")).to_contain_text(f"{CAMERA}: LOOPED")
    assert "Tally" not in watching.content()
    assert shows_no_markup(watching)


def test_another_game_is_steered_and_undone_by_keyboard_alone(page, party):
    def tab_to(text):
        for _ in range(80):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.textContent").startswith(text):
                return page.keyboard.press("Enter")
        pytest.fail(f"Tab never reaches {text}")

    page.goto(str(party.base_url))
    expect(page.locator(".seat")).to_have_count(2)
    page.keyboard.press("2")
    seat = page.locator(".seat.open")
    expect(seat.locator(".controls")).to_contain_text("Real dice")
    page.keyboard.press("i")
    tab_to("Real dice")
    expect(seat.locator(".log .by-gm")).to_have_count(1)
    page.keyboard.press("u")
    expect(page.locator("#undo")).to_be_visible()
    page.keyboard.press("Enter")
    expect(seat.locator(".log .by-gm")).to_have_count(0)


def test_every_deck_is_on_one_screen_of_a_laptop_and_of_a_tv(page, party):
    page.set_viewport_size(LAPTOP)
    page.goto(str(party.base_url))
    for part in (".seat:not(.open)", ".seat.open canvas", ".open .tally", ".open .log > li:first-child"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.set_viewport_size(TV)
    page.goto(party.get("/api/links").json()["tv"])
    expect(page.locator("#decks .card").nth(1)).to_be_in_viewport(ratio=1)


def test_every_tab_fits_the_gms_phone_and_needs_nothing_from_outside(page, party):
    asked, link = [], party.get("/api/links").json()["gm"]
    page.on("request", lambda request: asked.append(request.url))
    page.set_viewport_size(PHONE)
    page.goto(link)
    for tab in page.locator("nav a").evaluate_all("links => links.map((link) => link.href)"):
        assert page.goto(tab, wait_until="networkidle").ok
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"], tab
        assert shows_no_markup(page)
    assert all(url.startswith(link.partition("?")[0]) for url in asked)
