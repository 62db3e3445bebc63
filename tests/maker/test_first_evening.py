"""What every new owner does, by the shipped bytecode on a plain ESP32's heap: flash, practise, pair, play."""

import contextlib

from jackpoint.campaign.decks import Decks
from jackpoint.rig import memory
from jackpoint.rig.wireless import AccessPoint
from jackpoint.table.seat import Seat
from jackpoint.virtual import entropy
from jackpoint.virtual.hands import Hands
from tests.support import heaviest, radio, sample, two_areas
from tests.support.micropython_image import publish


class MidFight(Exception):
    pass


def stop_in_the_fight(thumbs):
    """At the fifteenth record after a snapshot, which leaves the most to replay."""
    if thumbs.hands.seat.run.length == 31:
        raise MidFight


def test_flash_practise_pair_play_and_lose_the_power(workbench, campaign, tmp_path, monkeypatch, board_heap):
    bench = workbench(blank=True, networks=[AccessPoint(b"Home", radio.PASSWORD)], memory=memory.ESP32)
    rig, port = bench.rig, radio.free_port()
    publish(tmp_path / "site", monkeypatch, "esp32", "ESP32_GENERIC")
    assert "display and button test" in bench.jackpoint("flash", "--board", "devkit-30", "--yes").stdout

    rig.entropy, hands = entropy.source(sample.SEED), Hands(rig)
    rig.power_on()
    sample.play(hands, "expect Press each button, up, down, ok, back, jack, expect All good")
    sample.play(hands, "ok, expect First Steps, read, hold jack, pick Pack up, ok, read")
    practice = sample.SCRIPT.replace("pick Cold Storage", "pick Practice")
    assert sample.play(hands, practice)["logoff"].shows("Logged off clean")

    options = ("--network", "Home", "--port", port, "--data", campaign.folder)
    assert (
        "is paired, and is at 127.0.0.1"
        in bench.jackpoint("pair", *options, typed=radio.PASSWORD + "\n").stdout
    )

    (known,) = Decks(campaign.db).all()
    sample.play(hands, "wait 4000, read")
    with contextlib.closing(radio.OverWifi(rig, known.key, port=port)) as air, contextlib.suppress(MidFight):
        heaviest.play(air, campaign, stop_in_the_fight)
    run = campaign.journals.latest(1)[0]
    assert (run.length, run.ended) == (31, False)

    rig.power_on()
    with contextlib.closing(radio.OverWifi(rig, known.key, port=port)) as air:
        hands = Hands(air, Seat(campaign))
        hands.wait_until(lambda: hands.seat.run, "the deck to rejoin")
        assert (hands.seat.playing, hands.seat.warnings) == (run.name, [])
        two_areas.leave(hands)
    assert (campaign.journals.get(run.name).ended, rig.most_areas) == (True, 2)
