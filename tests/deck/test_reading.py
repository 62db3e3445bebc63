"""The story on the display: long text is read from flash, a page at a time."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jackpoint.base import toml_file
from jackpoint.games.story.compiling import for_the_display
from jackpoint.rig.rig import Rig
from jackpoint.table import interventions, log
from jackpoint.table.handovers import Handovers
from jackpoint.virtual.deck import VirtualDeck
from jackpoint_deck.buttons import DOWN, OK
from jackpoint_deck.ui.paging import page_of
from jackpoint_deck.ui.reader import SHEET
from tests.support import adventure, golden, sample

WORDS = [f"word{number}" for number in range(900)]
LONG = " ".join(WORDS)
TO_THE_FILE = """
when Your call: ok, read
pick Jack in, read
until You are in Bellevue: pick Bellevue LTG, ok, read
until You are in Kirin Office: pick Kirin Office, ok, shot arrival, read
shot host
until Found Transfer: pick Search, shot search, pick Dr. Sato, ok, read
until is open: pick Transfer order, pick Decrypt File, ok, read
until Copying: pick Transfer order, pick Download Data, ok, read
until Read Transfer: pick Wait, read
"""


def written(contents=None):
    data = adventure.written()
    data["decker"]["karma"], data["systems"][1]["sheaf"] = 0, []
    data["systems"][1]["data"][0] |= {"contents": contents} if contents else {}
    return toml_file.write(data)


def pages(hands):
    """The words of the passage that is open, to its end."""
    words, title = [], hands.screen.rows[0]
    while hands.screen.rows[0] == title:
        words += " ".join(hands.screen.rows[2:]).split()
        hands.press(OK)
    return words


@given(st.text("ab \n", max_size=400).map(for_the_display))
def test_pages_hold_every_letter_once_in_lines_that_fit(text):
    shown, rest = "", text
    while rest:
        lines, used = page_of(rest[:101], SHEET)
        assert (len(lines) <= 5, max(map(len, lines)) <= 19, used > 0) == (True, True, True)
        shown, rest = shown + "".join(lines), rest[used:]
    assert "".join(shown.split()) == "".join(text.split())


def test_a_run_opens_with_its_briefing_and_goals_and_the_story_shows_the_golden_screens(
    tmp_path, campaign, pytestconfig
):
    with Rig(tmp_path, seed=sample.SEED) as rig:
        hands = sample.plug_in(rig, campaign, written())
        script = f"ok, shot briefing\nuntil GOALS: ok\nshot goals, read\n{TO_THE_FILE}"
        script += "shot unread, pick Read Transfer, shot file, ok, ok, shot result, read\n"
        script += "pick Files and messages, shot library, back, pick Goals, shot checklist, back\n"
        script += "until Logged off: hold jack, pick Graceful Logoff, ok\nuntil JOB: ok\nshot debrief, read\n"
        script += "shot after, pick Files and messages, pick Transfer order, expect Subject moves"
        golden.check("story", sample.play(hands, script), pytestconfig.getoption("record"))


@pytest.fixture
def reading(tmp_path, campaign):
    """At the first page of a file of 7,000 characters."""
    hands = sample.plug_in(VirtualDeck(tmp_path / "deck", sample.SEED), campaign, written(LONG))
    sample.play(hands, f"pick Paper Lantern\n{TO_THE_FILE}pick Read Transfer")
    return hands


def test_a_long_file_is_read_whole_and_a_message_in_the_middle_loses_no_word(reading):
    first = reading.screen
    sample.play(reading, "down, down, up, up, up")
    assert reading.screen == first
    reading.press(DOWN)
    second = reading.screen.rows[2:]
    reading.seat.command(interventions.follow(reading.seat, ["Message", "Hurry"])[0])
    reading.wait_until(lambda: reading.screen.shows("Hurry"), "the message")
    reading.press(OK)
    assert reading.screen.rows[2:] == second
    assert " ".join(first.rows[2:]).split() + pages(reading) == WORDS


def test_an_undo_takes_back_the_reading_and_its_trigger_which_then_fires_again(reading, campaign):
    def revealed():
        lines = log.of_run(campaign, campaign.journals.latest(1)[0].name)
        return sum(line.text == "You learn of Kirin R&D." for line in lines)

    reading.wait_until(revealed, "the record to be stored")
    Handovers(campaign).rewind(reading.seat.run.name, reading.seat.run.length - 1, True)
    reading.wait_until(lambda: not revealed(), "the undo")
    sample.play(
        reading, "wait 1000, read, expect Read Transfer, pick Read Transfer, read, expect You learn of"
    )
    reading.wait_until(lambda: revealed() == 1, "the trigger to fire again")
