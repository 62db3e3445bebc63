"""The demo campaign: the sample run at the table, and the pages that prepare one."""

from urllib.parse import quote

from tests.support import sample
from tests.support.browser_deck import BrowserDeck, BrowserHands
from tests.support.programs import running


def _table(page, url, images):
    page.goto(url)
    page.get_by_text(f"On the deck: {sample.NAME}").wait_for()
    hands = BrowserHands(BrowserDeck(page))
    sample.play(hands, "pick Cold Storage, pick Iridium Prime, pick Portable")
    page.locator(".prop").blur()
    page.locator(".prop").screenshot(path=images / "deck.png")
    page.locator(".prop").focus()
    reflexes = sample.SCRIPT.split("shot home")[0]
    moves = sample.SCRIPT[sample.SCRIPT.index("until You are in") : sample.SCRIPT.index("until crashes")]
    linger = "until closes in: pick This system, pick Analyze Security, ok, read"
    sample.play(hands, f"read\n{reflexes}{moves}")
    sample.play(hands, f"{linger}\nback\nuntil closes in: ok")
    page.screenshot(path=images / "console.png")
    page.goto(page.request.get(f"{url}api/links").json()["tv"])
    page.set_viewport_size({"width": 1120, "height": 630})
    page.get_by_text("LOOPED").first.wait_for()
    page.wait_for_timeout(500)
    page.screenshot(path=images / "tv.png")


def _preparing(page, url, images):
    page.set_viewport_size({"width": 1440, "height": 900})
    page.goto(f"{url}hosts")
    page.get_by_role("button", name="Generate…").click()
    page.get_by_label("Seed", exact=True).fill("1")
    page.keyboard.press("Enter")
    page.locator(".preview").wait_for()
    page.screenshot(path=images / "hosts.png")
    page.goto(f"{url}scenarios#{quote(sample.NAME)}")
    page.get_by_label("Suggest ratings for").select_option("hard")
    page.get_by_role("button", name="Play it out").click()
    page.get_by_role("button", name="Use these ratings").wait_for(timeout=120_000)
    page.locator("#forecast").screenshot(path=images / "forecast.png")


def _writing(page, url, images):
    page.request.post(f"{url}api/scenarios/ready-made?sample=glass-orchard")
    page.goto(f"{url}write?scenario={quote('Glass Orchard')}")
    page.get_by_label("Briefing", exact=True).click(position={"x": 9, "y": 9})
    page.locator("#preview .screen-text").get_by_text("GLASS ORCHARD").wait_for(state="attached")
    page.screenshot(path=images / "writing.png")


def draw(page, folder, images):
    with running(
        "demo", "--no-browser", "--no-find", "--port", 0, "--data", folder, "--seed", sample.SEED
    ) as (_, url):
        _table(page, url, images)
        _preparing(page, url, images)
        _writing(page, url, images)
