"""Finding decks on USB, and opening a port without resetting the board."""

import asyncio
import errno
import sys
from types import SimpleNamespace

import pytest
import serial
from serial.tools import list_ports

from jackpoint.table import finder, usb
from jackpoint.table.ports import SerialPort
from jackpoint.table.usb import candidates
from jackpoint.virtual.deck import VirtualDeck
from tests.support import sample

CH340 = 0x1A86


class Lines:
    """A port whose two lines move in each system's order. RTS on with DTR off resets the board."""

    def __init__(self, system, vendor):
        vars(self).update(system=system, vendor=vendor, dtr=True, rts=True, wire=None, resets=0)

    def __setattr__(self, line, level):
        vars(self)[line] = level
        if self.wire is not None:
            self._move(**{line: level})

    def _move(self, **levels):
        self.wire.update(levels)
        vars(self)["resets"] += self.wire["rts"] and not self.wire["dtr"]

    def open(self):
        vars(self)["wire"] = {"dtr": self.system != "win32", "rts": self.system != "win32"}
        if self.system != "win32":  # the kernel has raised both, and pyserial sets one and then the other
            self._move(dtr=self.dtr)
        elif self.vendor == usb.CP210X:
            self._move(rts=self.rts)
        self._move(dtr=self.dtr, rts=self.rts)

    def read(self, size):
        return b""

    def close(self):
        if self.system == "win32":
            self._move(dtr=False)
        self._move(dtr=False, rts=False)


@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
@pytest.mark.parametrize("vendor", [usb.CP210X, CH340])
def test_opening_and_closing_never_pass_through_the_reset_state(monkeypatch, plugged_in, system, vendor):
    plain, ours = Lines(system, vendor), Lines(system, vendor)
    plain.open()
    plain.close()
    assert bool(plain.resets) == (system == "win32")
    plugged_in.append(usb.Candidate("port", vendor, 0, ""))
    monkeypatch.setattr("jackpoint.table.ports.sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(serial, "serial_for_url", lambda *_, **options: ours)
    port = SerialPort("port")
    asyncio.run(port.exchange(b"", 0))
    assert ours.wire == {"dtr": True, "rts": True}
    port.close()
    assert ours.resets == 0


def test_only_the_usb_ids_of_esp32_boards_are_tried(monkeypatch):
    ids = {"bridge": (CH340, 0x7523), "native": (0x303A, 0x4001), "uno": (0x2341, 0x43), "com1": (None, None)}
    listed = [SimpleNamespace(device=name, vid=vid, pid=pid) for name, (vid, pid) in ids.items()]
    monkeypatch.setattr(list_ports, "comports", lambda: listed)
    assert [found.device for found in candidates()] == ["bridge", "native"]


def test_a_deck_is_picked_up_later_and_again_under_a_new_name(room, rig):
    room.serve()
    assert room.get("/hardware") == {"decks": [], "ports": []}
    first = room.plug(rig)
    ((name, port),) = room.until(room.linked).items()
    assert port == first.name
    second = room.plug(rig)  # before the first has gone, or it would get the same name
    room.unplug(first)
    rig.restart()
    sample.play(room.hands(rig), "pick Practice, pick Iridium Prime, pick Portable")
    room.until(lambda: room.linked() == {name: second.name})
    room.until(lambda: [deck["run"] and deck["run"]["length"] for deck in room.get("/decks")] == [1])
    room.unplug(second)
    room.until(lambda: "was unplugged" in room.get("/hardware")["decks"][0]["trouble"])


def test_a_port_that_is_no_deck_is_left_alone_after_one_try(room, monkeypatch):
    monkeypatch.setattr(finder, "_TRY_SECONDS", 0.5)
    room.serve()
    gadget = room.plug(SimpleNamespace(run=lambda _: None, transfer=lambda data: data and b"ok T:21.3\n"))
    (port,) = room.until(lambda: room.get("/hardware")["ports"])
    assert (port["left_alone"], port["trouble"]) == (True, f"{gadget.name} does not answer as a deck.")
    room.run(100)
    heard = gadget.heard
    room.run(3000)
    assert gadget.heard == heard
    serial.Serial(gadget.name, exclusive=True).close()
    room.api.post("/hardware/retry", json={"device": gadget.name}).raise_for_status()
    room.until(lambda: b"\x04" in gadget.heard)


def test_a_busy_port_is_explained_and_taken_once_it_is_free(room, tmp_path, command):
    cable = room.plug(VirtualDeck(tmp_path / "wren"))
    with serial.Serial(cable.name, exclusive=True):
        room.serve()
        room.until(lambda: room.get("/hardware")["ports"])
        assert f"{cable.name} is in use by another program" in command("deck", "list")
    assert room.until(room.linked) == {"wren": cable.name}
    assert room.get("/hardware")["ports"] == []


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        (serial.SerialException(errno.EACCES, "no"), "dialout" if sys.platform == "linux" else "permissions"),
        (serial.SerialException(errno.EBUSY, "no"), "ModemManager"),
        (serial.SerialException(errno.ENOENT, "no"), "brltty"),
        (serial.SerialException("could not open 'COM3': PermissionError(13, 'Access is denied.')"), "in use"),
        (serial.SerialException("could not open 'COM3': FileNotFoundError(2, 'No')"), "Check the cable"),
    ],
)
def test_each_refusal_gets_its_own_advice(monkeypatch, error, advice):
    def refuse(*_, **options):
        raise error

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    port = SerialPort("port")
    assert asyncio.run(port.exchange(b"", 0)) == b""
    assert advice in port.trouble
