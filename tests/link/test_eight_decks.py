"""A full table on one host: boards on USB and on Wi-Fi, and virtual decks on cables."""

import contextlib

import tomli_w

from jackpoint.campaign.store import Campaign
from jackpoint.rig.rig import Rig
from jackpoint.table.mirror import Mirror
from jackpoint.virtual.deck import VirtualDeck
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.words import sheet
from tests.support import radio, sample
from tests.support.room import has_news_waiting

HOST = sample.QUIET["systems"][-1] | {
    "security": 12,
    "access": 2,
    "sheaf": [{"step": 14, "alert": "passive", "ic": [{"type": "probe", "rating": 4}]}],
}
LOG_ON = "pick Cold Storage, pick Jack in, read\nuntil You are in Pier: pick Pier 9, ok, read"
MAKE_NOISE = "pick This system, pick Analyze Security, ok, read"


def source(number):
    decker = sample.QUIET["decker"] | {"name": f"Decker {number}"}
    way_in = {"jackpoint": {"kind": "illegal"}, "systems": [HOST]}
    return tomli_w.dumps(sample.QUIET | way_in | {"decker": decker})


def states(folder):
    with Campaign(folder) as campaign:
        runs = [Mirror(campaign, entry.name).state for entry in campaign.journals.latest(9)]
    return sorted(runs, key=lambda run: run.decker.name)


def test_each_has_its_own_tally_and_ic_and_an_alert_reaches_them_all(room, campaign, tmp_path):
    with contextlib.ExitStack() as closing:
        on_wifi = [closing.enter_context(radio.paired(tmp_path / f"radio{n}", seed=n)) for n in range(2)]
        on_usb = [closing.enter_context(Rig(tmp_path / "wired0", seed=2))]
        for rig in on_wifi + on_usb:
            rig.nap_ms = 10
        on_usb += [VirtualDeck(tmp_path / f"virtual{n}", n) for n in range(3, 8)]
        for number, device in enumerate(on_wifi + on_usb):
            sample.play(sample.plug_in(device, campaign, source(number)), LOG_ON)
        for rig in on_wifi:
            radio.introduce(rig, campaign)
            room.power(rig)
        for device in on_usb:
            room.plug(device)
        room.serve()
        room.until(lambda: len(room.linked()) == 8)
        assert sum(link.startswith("Wi-Fi") for link in room.linked().values()) == 2
        assert "the table is full" in room.api.post("/decks").text

        room.until(lambda: not has_news_waiting(campaign))
        before = states(campaign.folder)
        assert {run.system.alert for run in before} == {sheet.NO_ALERT}
        (hands := room.hands(on_wifi[0])).wait(500)
        while states(campaign.folder)[0].system.alert == sheet.NO_ALERT:
            sample.play(hands, f"read, {MAKE_NOISE}")
        room.until(lambda: {run.system.alert for run in states(campaign.folder)} == {sheet.PASSIVE_ALERT})

    noisy, *others = states(campaign.folder)
    assert [run.tallies for run in others] == [run.tallies for run in before[1:]]
    assert [len(run.ic_with(marks.WATCHES)) for run in (noisy, *others)] == [1] + [0] * 7
