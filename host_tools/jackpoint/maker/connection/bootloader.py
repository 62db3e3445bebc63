"""Drives the chip's own loader, through esptool: which chip it is, and writing an image to it."""

import contextlib
from collections.abc import Callable
from typing import Any, ClassVar

import esptool
from esptool.cmds import detect_flash_size
from esptool.logger import TemplateLogger, log
from esptool.util import flash_size_bytes

from jackpoint.base.errors import Problem
from jackpoint.maker.connection import ports

_BAUDS = (460800, 115200)  # a long or poor cable may manage only the slower
_FAILURES = (esptool.FatalError, OSError, StopIteration)
_NO_ANSWER = (
    "no ESP32 answers on {}. Hold the board's BOOT button, tap RESET (or plug it in), let go of BOOT, "
    "and try again. `jackpoint doctor` looks for other causes. esptool said: {}"
)


class _Quiet(TemplateLogger):  # type: ignore[misc]
    """Keeps esptool's narration off the terminal, and passes on how far a write has got.

    Before 5.4, esptool takes only the class of a logger and not the object, so this keeps nothing in one.
    """

    progress: ClassVar[Callable[[int, int], object]] = lambda done, total: None

    def progress_bar(self, cur_iter: int, total_iters: int, *_: Any, **__: Any) -> None:
        _Quiet.progress(cur_iter, total_iters)

    def note(self, *_: Any, **__: Any) -> None:
        pass

    print = warning = error = stage = set_verbosity = note


log.set_logger(_Quiet())


class _Line:
    """The way to one board's loader.

    An S3 on its own USB drops MicroPython's port when esptool resets it, and the loader has another.
    """

    def __init__(self, port: str) -> None:
        self._port = port
        self._others = set(ports.plugged_in()) - {port}
        self._moves = ports.is_on_the_chip(port)

    def connect(self) -> Any:
        try:
            return esptool.detect_chip(self._port)
        except _FAILURES:
            if not self._moves:
                raise
        self._port = ports.after_restart(self._port, self._others)
        return esptool.detect_chip(self._port)


def _gist(error: BaseException) -> str:
    return str(error).partition("\n")[0].rstrip(".") or "the chip stopped answering"


def is_waiting(port: str) -> bool:
    """Whether the chip is in download mode already. This resets nothing."""
    try:
        with esptool.detect_chip(port, connect_mode="no-reset", connect_attempts=1):
            return True
    except _FAILURES:
        return False


def detect(port: str) -> str:
    """The chip's name, such as ESP32-S3. It is then restarted, in case the owner changes their mind."""
    try:
        with _Line(port).connect() as chip:
            if not chip.uses_usb_jtag_serial():  # there, a restart could take the port away
                chip.hard_reset()
            return str(chip.CHIP_NAME)
    except _FAILURES as error:
        raise Problem(_NO_ANSWER.format(port, _gist(error))) from error


def _check_room(chip: Any, needed: int) -> None:
    """esptool would find out only after the erase."""
    size = detect_flash_size(chip)
    if size and flash_size_bytes(size) < needed:
        raise Problem(
            f"this board has {size} of flash, and a deck needs {needed >> 20}MB. Nothing was erased."
        )


def install(port: str, offset: int, image: bytes, progress: Callable[[int, int], None]) -> None:
    """Erase the whole flash, write the image, have the chip verify it, and start it."""
    _Quiet.progress, line = progress, _Line(port)
    for baud in _BAUDS:
        try:
            with line.connect() as rom:
                chip = esptool.run_stub(rom)
                chip.change_baud(baud)
                esptool.attach_flash(chip)
                _check_room(chip, offset + len(image))
                esptool.erase_flash(chip)
                esptool.write_flash(chip, [(offset, image)])
                # A reset over the chip's own USB does not read the BOOT pin again; its watchdog's does.
                with contextlib.suppress(*_FAILURES):  # the port may vanish before the reply
                    esptool.reset_chip(
                        chip, "watchdog-reset" if chip.uses_usb_jtag_serial() else "hard-reset"
                    )
                return
        except _FAILURES as error:
            failure = error
    raise Problem(
        f"could not write MicroPython: {_gist(failure)}. Plug the board in with BOOT held, "
        "by another cable if you have one, and run this again."
    )
