"""The built firmware on real MicroPython."""

import shutil

import pytest

from jackpoint.build import firmware
from jackpoint.rig.flash import PowerCut
from jackpoint.rig.rig import Rig
from jackpoint.table import log
from jackpoint.virtual.deck import VirtualDeck
from jackpoint.virtual.hands import Hands
from jackpoint_deck.buttons import OK
from tests.support import golden, sample


def history(campaign):
    return [str(line) for line in log.of_run(campaign, campaign.journals.latest(1)[0].name)]


@pytest.mark.parametrize("controller", ["ssd1306", "sh1106"])
def test_the_sample_run_shows_the_golden_screens(tmp_path, campaign, pytestconfig, controller):
    with Rig(tmp_path, seed=sample.SEED, board=firmware.DEVKIT | {"controller": controller}) as rig:
        shots = sample.play(sample.plug_in(rig, campaign))
        assert rig.uart.dropped == 0
        assert {
            path.split("/")[1]
            for path in rig.flash.files().keys() - {f"/{name}" for name in firmware.image()}
        } == {"data"}
    golden.check("sr3", shots, pytestconfig.getoption("record") and controller == "ssd1306")
    told = "\n".join(history(campaign))
    for beat in (
        "LOCKED",
        "in Tacoma LTG",
        "is open",
        "LOOPED",
        "Sheaf step",
        "Killer-4 attacks",
        "crashes",
        "clean",
    ):
        assert beat in told
    assert campaign.run_effects.paydata() == 3


def test_the_virtual_deck_shows_the_same_pixels(tmp_path, campaign):
    golden.check(
        "sr3", sample.play(sample.plug_in(VirtualDeck(tmp_path / "deck", sample.SEED), campaign)), False
    )


def test_a_run_resumes_where_the_power_was_cut_even_at_a_question(tmp_path):
    with Rig(tmp_path, seed=sample.SEED) as rig:
        hands, questions = Hands(rig), []

        def cut_at_a_question(button):
            before = rig.screen
            if before.shows("Your call") and before not in questions:
                questions.append(before)
                rig.power_on()
                hands.settle()
                sample.play(Hands(rig), "read")
                assert rig.screen == before

        hands.after_press = cut_at_a_question
        shots = sample.play(hands, sample.SCRIPT.replace("pick Cold Storage", "pick Practice"))
    assert questions
    assert shots["logoff"].shows("Logged off clean")


def test_a_cut_at_any_write_leaves_the_roll_unseen_or_saved(tmp_path):
    with Rig(tmp_path, seed=sample.SEED) as rig:
        hands = Hands(rig)
        sample.play(hands, "pick Practice, pick Iridium Prime, pick Portable, read, pick Iridium Prime")
        shutil.copy(rig.flash.path, tmp_path / "before")
        start = rig.flash.writes
        hands.press(OK)
        result, writes = rig.screen, rig.flash.writes - start
        assert writes > 3
        for cut in range(writes):
            shutil.copy(tmp_path / "before", rig.flash.path)
            rig.power_on()
            sample.play(hands, "expect LOCKED, read, pick Iridium Prime")
            rig.flash.cut_after = rig.flash.writes + cut
            with pytest.raises(PowerCut):
                hands.press(OK)
            seen = rig.screen  # the last writes get the flash ready for the next record
            unseen = seen.rows[0].startswith("Rolling") and not seen.shows(result.rows[2])
            tumbling = not any(seen.rows)  # dice that have not come to rest say nothing
            rig.power_on()
            hands.settle()
            saved = rig.screen.rows[0] in ("YOU ARE IN", "FAILED")
            assert (saved and (tumbling or rig.screen.rows[:6] == seen.rows[:6])) or (
                unseen and (rig.screen.shows("LOCKED") or saved)
            )
