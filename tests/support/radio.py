"""A paired deck in the rig, and the companion's call to it over loopback."""

import contextlib
import json
import socket

from jackpoint.campaign.decks import Decks, KnownDeck
from jackpoint.rig.wireless import AccessPoint, WirelessRig
from jackpoint.table.seat import Seat
from jackpoint.table.wifi import WifiPort
from jackpoint.virtual.hands import Hands
from tests.support import sample

KEY = "5a" * 32
SSID, PASSWORD = "Wren\u2019s phone ".encode(), " correct horse "


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def paired(folder, *arguments, password=PASSWORD, kind=WirelessRig, **options):
    """A rig that has just been powered on, with its `port`. Its network takes this `password`."""
    rig = kind(folder, *arguments, networks=[AccessPoint(SSID, password)], **options)
    rig.port = free_port()
    settings = [1, SSID.hex(), PASSWORD.encode().hex(), KEY, rig.port]
    rig.flash.install({"data/wifi": json.dumps(settings).encode()})
    rig.power_on()
    return rig


class OverWifi:
    """The rig as a device whose cable is unplugged."""

    def __init__(self, rig, key=KEY, address="127.0.0.1", port=None, probe="127.0.0.1"):
        known = KnownDeck(identity(rig), "", False, key, address, port or rig.port, False)
        self.rig, self.port = rig, WifiPort(known, probe)
        self.set_button, self.run, self.close = rig.set_button, rig.run, self.port.close

    @property
    def screen(self):
        return self.rig.screen

    def transfer(self, data):
        return self.port.transfer(data, 10)


@contextlib.contextmanager
def dialled(rig, campaign, **options):
    """Hands on a deck that the campaign is calling."""
    with contextlib.closing(OverWifi(rig, **options)) as device:
        yield Hands(device, Seat(campaign))


@contextlib.contextmanager
def plugged_in(rig, campaign, source=sample.SOURCE):
    """As `sample.plug_in`, over Wi-Fi."""
    with contextlib.closing(OverWifi(rig)) as device:
        yield sample.plug_in(device, campaign, source)


def identity(rig):
    return rig.folder.name[-6:].encode().hex()


def introduce(rig, campaign):
    """Make it known to the campaign, as pairing would have. Gives its id."""
    decks = Decks(campaign.db)
    decks.met(identity(rig), "", "127.0.0.1")
    decks.pair(identity(rig), KEY, rig.port)
    return identity(rig)
