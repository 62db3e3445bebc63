"""What a board writes in a pause: the next run's files, and a bookmark in the run in play."""

import shutil

import pytest

from jackpoint.build import assets, filesystem
from jackpoint.rig import memory
from jackpoint.rig.flash import PowerCut
from jackpoint.rig.rig import Rig
from jackpoint.virtual.hands import Hands
from jackpoint_deck.buttons import OK
from jackpoint_rules import REVISION
from tests.support import games, sample

A_PAUSE_MS, A_LONG_PAUSE_MS = 5000, 22_000
_TO_THE_GRID = "pick Practice, pick Iridium Prime, pick Portable, read, pick Iridium Prime, ok"


@pytest.fixture
def rig(tmp_path, board_heap):
    with Rig(tmp_path / "rig", seed=sample.SEED, memory=memory.ESP32) as made:
        yield made
        assert made.most_areas <= 2


def _ready(rig):
    return sorted(path.split("/", 2)[2] for path in rig.flash.files("/data") if "ready-" in path)


def _folder_for(campaign, name):
    return f"ready-{REVISION}-{campaign.scenarios.compile(name).file().digest()}"


def test_the_gms_run_is_made_ready_unseen_and_then_starts_with_no_erase_for_its_files(rig, campaign):
    hands = sample.plug_in(rig, campaign)
    hands.wait(A_PAUSE_MS)
    folder = _folder_for(campaign, sample.NAME)
    assert (_ready(rig), campaign.journals.latest(1)) == ([f"{folder}/000000", f"{folder}/scenario"], [])
    erases = rig.flash.erases
    rig.set_button(OK, True)
    hands.wait(60)
    rig.set_button(OK, False)
    hands.wait_until(lambda: rig.screen.shows("Incoming job"), "the briefing")
    assert rig.flash.erases - erases <= 1  # littlefs may have to rewrite its list of files
    sample.play(hands, sample.SCRIPT.replace("pick Cold Storage", "read"))
    assert campaign.run_effects.paydata() == 3


def test_another_scenario_takes_its_place_and_another_game_can_still_be_picked(rig, campaign):
    hands = sample.plug_in(rig, campaign)
    hands.wait(A_PAUSE_MS)
    name = sample.send(hands, campaign, games.source("sr6"))
    hands.wait(A_PAUSE_MS)
    assert {path.split("/")[0] for path in _ready(rig)} == {_folder_for(campaign, name)}
    assert sample.play(hands, sample.SCRIPT.replace("pick Cold Storage", "pick Practice"))["logoff"].shows(
        "clean"
    )


def test_a_deck_with_no_scenario_prepares_the_practice_run_and_can_still_give_the_lesson(rig):
    hands = Hands(rig)
    hands.wait(2 * A_PAUSE_MS)
    assert [path.split("/")[1] for path in _ready(rig)] == ["000000", "scenario"]
    prepared, erases = rig.flash.path.read_bytes(), rig.flash.erases
    assert sample.play(hands, "shot home, ok, shot briefing")["briefing"].shows("Incoming job")
    assert rig.flash.erases - erases <= 2  # the list of files, and the block for the first record
    rig.power_off()
    rig.flash.path.write_bytes(prepared)
    rig.power_on()
    hands.wait(A_PAUSE_MS)
    sample.play(hands, "pick Learn to play")
    (scenario,) = (data for path, data in rig.flash.files("/data").items() if path.endswith("/scenario"))
    assert scenario == assets.everything()["first-steps"]


def test_a_cut_at_any_write_while_it_is_made_ready_or_taken_up_leaves_a_run_that_starts(
    rig, campaign, tmp_path
):
    sample.plug_in(rig, campaign)
    shutil.copy(rig.flash.path, tmp_path / "arrived")

    def wait_and_start(hands):
        hands.wait(A_PAUSE_MS)
        if not rig.screen.shows("Incoming job"):
            hands.press(OK)
        hands.wait_until(lambda: rig.screen.shows("Incoming job"), "the briefing")

    rig.power_on()
    start = rig.flash.writes
    wait_and_start(Hands(rig))
    writes = rig.flash.writes - start
    for cut in [*range(0, writes - 12, 23), *range(writes - 12, writes)]:
        shutil.copy(tmp_path / "arrived", rig.flash.path)
        rig.power_on()
        rig.flash.cut_after = rig.flash.writes + cut
        with pytest.raises(PowerCut):
            wait_and_start(Hands(rig))
        rig.power_on()
        wait_and_start(Hands(rig))


def _resumed(rig):
    """The first picture after power-on, the screen that the deck settles on, and the flash read for that."""
    rig.power_on()
    read = rig.flash.read_bytes
    while not any(rig.panel.pixels()):
        rig.step()
    lit = rig.now
    while rig.now < lit + 25_000:  # the rest of its rows
        picture, sent = rig.panel.pixels(), rig.panel.bus_bytes
        rig.step()
    while rig.panel.bus_bytes < sent + 300:
        rig.step()
    read = rig.flash.read_bytes - read
    while not rig.idle:
        rig.step()
    Hands(rig).settle()
    return picture, rig.screen, read


def _without_the_bookmark(rig, change=lambda contents: b""):
    rig.power_off()
    rig.flash.install({"data/bookmark": change(rig.flash.files("/data")["/data/bookmark"])})


def test_after_a_long_pause_power_on_shows_the_last_screen_and_replays_nothing(rig, campaign):
    sample.play(sample.plug_in(rig, campaign), sample.TO_THE_HOST)
    hands = Hands(rig)
    art, expected, replaying = _resumed(rig)
    hands.wait(A_LONG_PAUSE_MS)
    last = rig.panel.pixels()
    picture, screen, read = _resumed(rig)
    assert (picture, screen) == (last, expected)
    assert art != last
    assert read < replaying - 10_000  # the families of the rolls
    erases = rig.flash.erases
    hands.wait(A_LONG_PAUSE_MS)
    assert rig.flash.erases == erases


def test_what_is_played_after_a_bookmark_is_replayed_and_its_old_screen_is_not_shown(rig):
    sample.play(hands := Hands(rig), _TO_THE_GRID)
    art, _, _ = _resumed(rig)
    hands.wait(A_LONG_PAUSE_MS)
    sample.play(hands, "read, pick Seattle RTG, ok")
    bookmarked = _resumed(rig)[:2]
    sample.play(hands, "read")
    menu = rig.screen
    _without_the_bookmark(rig)
    assert bookmarked == (art, _resumed(rig)[1])
    sample.play(hands, "read")
    assert rig.screen == menu


@pytest.mark.parametrize(
    "damage",
    [
        lambda contents: contents[: len(contents) // 2],
        lambda contents: contents[:-40] + b"x" + contents[-39:],
        lambda contents: contents[: contents.rindex(b"\n", 0, -1) + 1],
        lambda contents: contents.replace(b" %d\n" % REVISION, b" 0\n", 1),
        lambda contents: b"\xff" * filesystem.BLOCK,
    ],
)
def test_a_bookmark_that_is_damaged_or_of_other_rules_is_passed_over(rig, damage):
    sample.play(hands := Hands(rig), _TO_THE_GRID)
    _, expected, _ = _resumed(rig)
    hands.wait(A_LONG_PAUSE_MS)
    _without_the_bookmark(rig, damage)
    assert _resumed(rig)[1] == expected


def test_a_bookmark_is_not_taken_for_the_run_that_the_gm_has_rewound(rig, campaign):
    hands = sample.plug_in(rig, campaign)
    sample.play(hands, sample.TO_THE_HOST)
    hands.wait(A_LONG_PAUSE_MS)
    at_the_host = rig.panel.pixels()
    hands.seat.rewind(1)
    hands.wait(3000)
    sample.play(hands, "read")
    menu = rig.screen
    assert _resumed(rig)[0] != at_the_host
    sample.play(hands, "read")
    assert rig.screen.rows[2:] == menu.rows[2:]
