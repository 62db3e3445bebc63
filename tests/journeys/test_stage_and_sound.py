"""A player goes to the host from a phone, which sounds and glows, and the TV follows on its map."""

from playwright.sync_api import expect

from tests.support import console, sample
from tests.support.browser_deck import BrowserDeck, BrowserHands

LOCKED_ON = sample.SCRIPT[: sample.SCRIPT.index("until You are in Iridium")]
COUNT_NOTES = """
window.notes = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...given) {
  notes.push(this.frequency.value);
  start.apply(this, given);
};
"""


def test_the_phone_sounds_until_it_is_muted_and_the_tv_moves_the_marker(page, tmp_path):
    with console.serving(console.prepare(tmp_path / "campaign", (sample.SOURCE, LOCKED_ON))) as gm:
        links, tv = gm.get("/api/links").json(), page.context.new_page()
        tv.goto(links["tv"])
        expect(tv.locator(".map .here .name")).to_have_text("Satlink")
        expect(tv.locator(".map li:not(.visited) .name").last).to_have_text("Pier 9 Freight")
        page.add_init_script(COUNT_NOTES)
        page.goto(links["decks"][0]["url"])
        expect(page.get_by_role("img", name="Light: green")).to_be_visible()
        hands = BrowserHands(BrowserDeck(page))
        sample.play(hands, "read, pick Go there, pick Tacoma LTG")
        expect(tv.locator(".map .here .name")).to_have_text("Tacoma LTG")
        assert tv.evaluate("[...document.images].every((image) => image.naturalWidth)")
        console.eventually(lambda: len(set(page.evaluate("notes"))) > 1)
        page.get_by_role("button", name="Mute").click()
        page.reload()
        expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
        sample.play(BrowserHands(BrowserDeck(page)), "read, down, up")
        assert page.evaluate("notes") == []
