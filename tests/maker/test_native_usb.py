"""An S3 on its own USB, whose port changes whenever it goes into its loader or boots."""

import time

import pytest

from jackpoint.build import firmware
from jackpoint.maker.connection import ports
from jackpoint.table import usb
from tests.support.micropython_image import publish
from tests.support.workbench import Workbench

MICROPYTHON, LOADER = 0x4001, 0x1001


class OwnUsb(Workbench):
    """Each time that it appears on the bus it has a new port, and the old one is gone."""

    def __init__(self, rig, boot_seconds):
        super().__init__(rig, "esp32s3")
        self.product, self.boot_seconds = MICROPYTHON, boot_seconds
        self.opened_while_booting, self._booted_at = 0, None
        self.loader.serve, self._serve = self._called, self.loader.serve

    def candidates(self):
        return [usb.Candidate(self.url, usb.ESPRESSIF, self.product, "ESP32 USB")]

    def _appear_as(self, product):
        self.product = product
        self.move()

    def _called(self, peer):
        if self.product == LOADER:
            self._serve(peer)
            self._booted_at = time.monotonic() + self.boot_seconds
        self._appear_as(LOADER)

    def _pump(self):
        if not self._booted_at:
            return super()._pump()
        self.opened_while_booting += self.take_a_caller()
        if time.monotonic() > self._booted_at:
            self._booted_at = None
            self._appear_as(MICROPYTHON)
        return None


@pytest.mark.parametrize(("boot_seconds", "left_alone"), [(1.0, True), (2.7, False)], ids=["usual", "slow"])
def test_flash_follows_it_into_its_loader_and_out_again(
    workbench, tmp_path, monkeypatch, boot_seconds, left_alone
):
    bench = OwnUsb(workbench("xiao-s3").rig, boot_seconds)
    monkeypatch.setattr(usb, "candidates", bench.candidates)
    monkeypatch.setattr(ports, "_BOOT_SECONDS", 1.4)
    publish(tmp_path / "site", monkeypatch, "esp32s3", "ESP32_GENERIC_S3-SPIRAM_OCT")
    first = bench.url
    said = bench.jackpoint("flash", "--erase", "--yes", "--name", "Wren")
    bench.close()
    assert f"Deck Wren on {bench.url} runs Jackpoint {firmware.release()}" in said.stdout, said.stderr
    assert (bench.url != first, bench.opened_while_booting == 0) == (True, left_alone)


def test_a_c3_whose_only_port_is_the_loaders_is_taken_once_that_has_lasted(monkeypatch):
    monkeypatch.setattr(usb, "candidates", lambda: [usb.Candidate("c3", usb.ESPRESSIF, LOADER, "ESP32 USB")])
    monkeypatch.setattr(ports, "trouble", lambda port: "")
    monkeypatch.setattr(ports, "_BOOT_SECONDS", 0.4)
    assert ports.after_restart("c3", ()) == "c3"
