"""`jackpoint pair` and `jackpoint deck`, with MicroPython in the rig behind a pty and on loopback."""

import json

import pytest

from jackpoint.base.errors import Problem
from jackpoint.campaign.decks import Decks
from jackpoint.rig.wireless import AccessPoint, WirelessRig
from jackpoint.virtual.deck import VirtualDeck
from tests.support import radio, sample
from tests.support.radio import PASSWORD, SSID


@pytest.fixture
def rig(tmp_path):
    networks = [
        AccessPoint(b"Cafe", signal=-70),
        AccessPoint(SSID, PASSWORD),
        AccessPoint(b"Attic", "out of sight", hidden=True),
        AccessPoint(b"Fast", "five gigahertz", five_ghz=True),
    ]
    with WirelessRig(tmp_path / "rig", seed=sample.SEED, networks=networks) as made:
        made.nap_ms = 10
        yield made


@pytest.fixture
def pair(room, command):
    def run(*options, typed=f"{PASSWORD}\r\n"):
        return room.during(lambda: command("pair", "--port", radio.free_port(), *options, typed=typed))

    return run


def test_a_deck_is_paired_from_its_own_scan_and_then_needs_only_power(room, rig, pair, campaign, caplog):
    cable = room.plug(rig)
    room.run(1000)
    assert not rig.radio_on
    printed = pair("--name", "Wren", typed=f"9\n1\n{PASSWORD}\n")
    assert "  1  'Wren\u2019s phone ', -50 dBm\n  2  'Cafe', -70 dBm, open\nWhich" in printed
    assert "Wren is paired, and is at 127.0.0.1" in printed
    room.unplug(cable)
    rig.power_on()
    room.serve()
    room.until(lambda: room.linked() == {"Wren": "Wi-Fi 127.0.0.1"})
    sample.play(room.hands(rig), "wait 1000, jack, expect Link: Wi-Fi, expect IP 127.0.0.1, expect Wren")

    kept = b"".join(path.read_bytes() for path in campaign.folder.iterdir() if path.is_file())
    told = printed + caplog.text + json.dumps(room.get("/hardware"))
    for secret in (PASSWORD.strip(), PASSWORD.encode().hex()):
        assert (secret in told, secret.encode() in kept) == (False, False)
    key = Decks(campaign.db).get("Wren").key
    assert (len(key), key in told, key.encode() in rig.flash.files()["/data/wifi"]) == (64, False, True)


def test_a_deck_that_the_console_holds_is_paired_identified_renamed_and_revoked(room, rig, pair, command):
    room.serve()
    cable = room.plug(rig)
    (deck,) = room.until(room.linked)
    with pytest.raises(Problem, match=r"It hears: 'Wren.s phone ', 'Cafe'\. A deck hears only 2\.4 GHz"):
        pair("--network", "Fast")
    assert json.loads(pair("--network", "wren's phone", "--json").removeprefix("Joining...")) == {
        "deck": deck,
        "name": deck,
        "address": "127.0.0.1",
    }
    room.unplug(cable)
    room.until(lambda: room.linked() == {deck: "Wi-Fi 127.0.0.1"})
    assert room.api.post(f"/hardware/{deck}/scan").json() == {
        "detail": "pairing needs the deck on a USB cable"
    }

    command("deck", "rename", deck, "Zo\u00eb")
    room.until(lambda: rig.flash.files().get("/data/name") == b"Zoe")
    command("deck", "identify", "zoe")
    room.until(lambda: rig.screen.shows("This is Zoe"))
    assert "Wi-Fi 127.0.0.1" in command("deck", "list")

    command("deck", "revoke", "Zoe")
    room.until(lambda: not rig.radio_on and not room.linked())
    assert "/data/wifi" not in rig.flash.files()
    assert room.get("/hardware")["decks"][0]["pairing"] == "revoked"
    room.plug(rig)
    room.until(lambda: room.get("/hardware")["decks"][0]["pairing"] == "not paired")


def test_a_hidden_network_is_named_and_a_short_password_is_refused(room, rig, pair):
    room.plug(rig)
    with pytest.raises(Problem, match="8 to 64 characters"):
        pair("--network", "Attic", "--hidden", typed="short\n")
    assert "/data/wifi" not in rig.flash.files()
    assert "is paired" in pair("--network", "Attic", "--hidden", typed="out of sight\n")


def test_pairing_says_what_is_missing(room, pair, tmp_path):
    with pytest.raises(Problem, match=r"no deck is plugged in\. If one is, try another cable"):
        pair()
    cables = [room.plug(VirtualDeck(tmp_path / name)) for name in ("one", "two")]
    with pytest.raises(Problem, match="choose one with --serial"):
        pair()
    with pytest.raises(Problem, match="Wi-Fi is not available"):
        pair("--serial", cables[0].name)


def test_a_deck_at_an_address_that_no_probe_reaches_is_dialled_when_that_is_typed(
    room, tmp_path, campaign, command
):
    with radio.paired(tmp_path / "rig") as rig:
        rig.host, rig.nap_ms = 5, 10
        deck = radio.introduce(rig, campaign)
        room.power(rig)
        room.serve()
        room.until(lambda: "type in its address" in room.get("/hardware")["decks"][0]["trouble"])
        with pytest.raises(Problem, match="is not an address"):
            command("deck", "address", deck, "jackpoint.local")
        command("deck", "address", deck, " 127.0.0.5 ")
        assert room.until(room.linked) == {deck: "Wi-Fi 127.0.0.5"}
