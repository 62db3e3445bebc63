"""What each released version wrote still opens, whole. Never change a folder here: add another."""

import contextlib
import shutil
from pathlib import Path

import pytest

from jackpoint.boards import profiles
from jackpoint.campaign import archive, overview
from jackpoint.campaign.store import FILE, Campaign
from jackpoint.games import scenario
from jackpoint.rig.rig import Rig
from jackpoint.table import log
from jackpoint.table.seat import Seat
from jackpoint.virtual.hands import Hands
from tests.support import sample
from tests.support.programs import jackpoint

pytestmark = pytest.mark.parametrize(
    "kept", sorted(Path(__file__).parent.glob("version-*")), ids=lambda folder: folder.name
)

WITH_THE_FULL_RULES = "version-4"  # of the other three games, from here on
IN_A_FIGHT = {"sr6": "B Yard dog", "sinless": "Watchdog has 1", "savage": "Keep the 0"}


def opened(kept, folder):
    folder.mkdir()
    shutil.copy(kept / FILE, folder)
    return Campaign(folder)


def imported(kept, folder):
    with contextlib.closing(archive.load((kept / "export.toml").read_text("utf-8"), "export")) as db:
        return Campaign.copy_of(db, folder)


@pytest.mark.parametrize("read", [opened, imported])
def test_a_campaign_and_its_export(kept, read, tmp_path):
    with read(kept, tmp_path / "campaign") as campaign:
        wren = overview.decker(campaign, "Wren")
        assert (wren["mpcp"], wren["nuyen"], wren["paydata"]) == (7, 7000, 3)
        assert len(overview.chart(campaign)) == 3
        others = 3 * (kept.name >= WITH_THE_FULL_RULES)
        assert len([campaign.scenarios.compile(name) for name in campaign.scenarios.names()]) == 5 + others
        ended = [run for run in campaign.journals.latest(9) if run.ended]
        (finished,) = ended[others:]
        told = "\n".join(line.text for line in log.of_run(campaign, finished.name))
        assert all(beat in told for beat in ("LOCKED", "Gate camera: LOOPED", "Logged off clean."))
    assert "Cloak 2 is on the deck" in jackpoint("workshop", "wait", "--data", campaign.folder).stdout


@pytest.mark.parametrize(
    ("deck", "shown"),
    [
        ("sr3", "Hide the crash?"),
        ("sr6", "Dock lock"),
        ("sinless", "Guard Okoro"),
        ("savage", "Bridge hatch"),
    ],
)
def test_a_decks_run_resumes_on_micropython_and_syncs_to_its_end(kept, deck, shown, tmp_path):
    shown = IN_A_FIGHT.get(deck, shown) if kept.name >= WITH_THE_FULL_RULES else shown
    with opened(kept, tmp_path / "campaign") as campaign, Rig(tmp_path / "rig", seed=sample.SEED) as rig:
        rig.flash.install(sample.saved(kept / "decks" / deck))
        rig.power_on()
        hands = Hands(rig, Seat(campaign))
        sample.play(hands, f"wait 3000, read, expect {shown}")
        sample.play(hands, "when Your call: ok, read\nuntil run is over: hold jack, pick Jack out, ok, read")
        hands.wait_until(lambda: hands.seat.run.state.over, "the end")
        assert campaign.journals.notices.all() == []


def test_a_scenario(kept):
    read = scenario.read(kept / "scenario.toml")
    assert (read.decker.detection_factor, len(read.decker.programs)) == (6, 11)
    assert [step.step for step in read.systems[2].sheaf] == [5, 10, 17, 24, 31]
    assert scenario.compile_for_deck(read).file().name == "Cold Storage"


def test_a_board_profile(kept):
    board = profiles.read(kept / "board.toml").board_json()
    assert (board["sda"], board["piezo"], board["outputs"]) == (21, 18, {"maglock": [4, 1]})
