"""Looks for a deck's fault in order: at the port, the running deck, and then the board's prompt."""

import asyncio
import contextlib
from collections.abc import Iterator

import serial

from jackpoint.base.errors import Problem
from jackpoint.maker.connection import bootloader, ports, repl
from jackpoint.maker.doctor import examination
from jackpoint.maker.doctor.examination import Finding
from jackpoint.table import usb, visit
from jackpoint.table.ports import SerialPort
from jackpoint.table.wire import Wire
from jackpoint_deck import words

GREETING_SECONDS = 6.0
_LISTENING_SECONDS = 1.5
_JOINING_SECONDS = 20  # longer than one of the deck's attempts
_BROWNOUT = "Brownout detector"
_WEAK_POWER = Finding(
    "power",
    "fault",
    "The board browns out: its supply sags, and it restarts.",
    "Use a shorter, thicker cable and no hub. Give relays and lights their own supply.",
)
_DOWNLOAD_MODE = Finding(
    "boot",
    "fault",
    "The chip is in download mode, waiting to be flashed.",
    "Unplug it, and plug it in with BOOT not held. If it comes back so, a wire is holding the BOOT pin low.",
)
_SIGNS = {
    _BROWNOUT: _WEAK_POWER,
    "waiting for download": _DOWNLOAD_MODE,
    "invalid header": Finding("boot", "fault", "The chip's flash is empty.", "Run `jackpoint flash`."),
    "filesystem appears to be corrupted": Finding(
        "boot", "fault", "The board's filesystem is damaged.", "Run `jackpoint flash --erase`."
    ),
}
_PAIR_AGAIN = "pair it again on the console's Decks tab."
_WIFI = {
    words.UNPAIRED: Finding("wifi", "ok", "Not paired, so the radio is off. USB does everything."),
    words.RADIO_OFF: Finding("wifi", "warning", "The radio is off in safe mode.", "Restart the deck."),
    words.JOINING: Finding("wifi", "warning", "It is still trying to join.", "Move it nearer the router."),
    words.WEAK_POWER: Finding(
        "wifi",
        "fault",
        "The radio was left off, because starting it kept resetting the board.",
        _WEAK_POWER.fix,
    ),
    words.RADIO_FAULT: Finding(
        "wifi",
        "fault",
        "The radio will not start, and may be short of memory.",
        "Switch the deck off and on. If it stays so, run `jackpoint flash`.",
    ),
    words.NO_NETWORK: Finding(
        "wifi",
        "fault",
        "The deck cannot hear its network.",
        "It needs 2.4 GHz, which a phone's hotspot may call compatibility mode. "
        f"For another network, {_PAIR_AGAIN}",
    ),
    words.NOT_LET_IN: Finding(
        "wifi",
        "fault",
        "The network is there, but does not let the deck in.",
        f"If the password is wrong, {_PAIR_AGAIN} On a small C3, set txpower = 8 under [wifi].",
    ),
}


def diagnose(port: str | None) -> Iterator[Finding]:
    if trouble := ports.trouble(port) if port else usb.NO_PORTS:
        cause, _, fix = trouble.partition(". ")
        yield Finding("port", "fault", f"{cause}.", f"{fix or 'Check what was given to --serial'}.")
        return
    assert port
    yield Finding("port", "ok", f"{port} opens.")
    wire = asyncio.run(_call(port))
    if wire:
        yield from _running(wire)
    else:
        heard = _listen(port)
        if signs := [finding for sign, finding in _SIGNS.items() if sign in heard]:
            yield from signs
            return
    try:
        with repl.opened(port) as board:
            if not wire:
                fix = (
                    "Put right whatever follows. If it stops again after this restart, run `jackpoint flash`."
                )
                yield Finding("boot", "fault", "MicroPython answers, but the deck was not running.", fix)
                yield from _crash(
                    board.read("data/crash").decode() if board.call("exists", "/data/crash") else ""
                )
            yield from examination.examine(board)
    except repl.NoPrompt:
        fix = "Run `jackpoint flash`. If that finds no chip either, this is the wrong port or a bad cable."
        silent = Finding("boot", "fault", "Neither a deck nor MicroPython answers.", fix)
        yield _DOWNLOAD_MODE if bootloader.is_waiting(port) else silent
    except Problem as problem:
        yield Finding("boot", "fault", f"The checks could not finish: {problem}", "Run `jackpoint flash`.")


async def _call(url: str) -> Wire | None:
    with contextlib.suppress(Problem), contextlib.closing(SerialPort(url)) as port:
        async with visit.calling(port, GREETING_SECONDS) as wire:
            await visit.until(lambda: wire.ready and not _is_joining(wire), _JOINING_SECONDS)
            return wire
    return None


def _is_joining(wire: Wire) -> bool:
    """Opening the port may have restarted the deck, whose radio is then off for a moment."""
    wifi = wire.about.get("wifi")
    return wifi == words.JOINING or (wifi == words.RADIO_OFF and not wire.about.get("safe"))


def _listen(url: str) -> str:
    """What a board that cannot start says, over and over."""
    with contextlib.suppress(OSError), serial.serial_for_url(url, 115200, timeout=_LISTENING_SECONDS) as port:
        return port.read(4096).decode(errors="replace")
    return ""


def _running(wire: Wire) -> Iterator[Finding]:
    about = wire.about
    if about.get("safe"):
        cause = "The deck is in safe mode: BACK was down at power-on, or its last starts did not finish."
        yield Finding("boot", "warning", cause, "Choose Carry on, on the deck.")
    else:
        yield Finding("boot", "ok", f"Deck {about.get('name') or about.get('deck')} is running.")
    yield from _crash(about.get("crash", ""))
    browns_out = about.get("brownouts", 0) > 1 or any(_BROWNOUT in line for line in wire.log)
    yield _WEAK_POWER if browns_out else Finding("power", "ok", "No brownout was seen.")
    joined = Finding("wifi", "ok", f"Joined, at {about.get('address')}.")
    yield _WIFI.get(about.get("wifi", words.UNPAIRED), joined)


def _crash(traceback: str) -> Iterator[Finding]:
    if traceback:
        fix = "Please report this, with the output of `jackpoint doctor --json`."
        yield Finding("boot", "warning", f"The deck has crashed before:\n{traceback.strip()}", fix)
