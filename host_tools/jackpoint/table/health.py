"""Puts what a deck says of itself, and what its log gives away, into words for the GM."""

from collections.abc import Iterable
from dataclasses import dataclass

from jackpoint.table.wire import Wire, told
from jackpoint_deck import words
from jackpoint_deck.parts import charge
from jackpoint_link import messages
from jackpoint_rules import REVISION

_BUTTONS = ("up", "down", "ok", "back", "jack")
# The revisions whose records still replay, and what they lack.
_OLDER_RULES: dict[object, str] = {
    1: "tell no story, and cannot follow every undo on another deck",
    2: "tell no story",
    3: "lack the corrections and additions to SR3",
}
_BROWNOUT = "Brownout detector"
_WEAK_POWER = "The deck browns out. Try a shorter or better cable, or another USB socket."
AT_PROMPT = "The board is at MicroPython's prompt, so the deck's program is not running. Restart it."
_SIGNS = {
    "filesystem appears to be corrupted": "The board's filesystem is damaged. Erase it and flash it again.",
    "waiting for download": "The board is in its bootloader. Plug it in again, with no button held.",
    "incompatible .mpy": "The board's MicroPython cannot run this firmware. Flash it again.",
    _BROWNOUT: _WEAK_POWER,
}
_WIFI_ADVICE = {
    words.NO_NETWORK: "The deck cannot hear its network. It needs 2.4 GHz;"
    " a phone's hotspot may need its compatibility mode.",
    words.NOT_LET_IN: "The network does not let the deck in. If the password is wrong, pair it again.",
    words.RADIO_FAULT: "The radio will not start, and may be short of memory."
    " If the deck does not restart itself when it is left alone, switch it off and on.",
    words.WEAK_POWER: "Wi-Fi is off, because starting it kept resetting the board. Try a better cable.",
}


@dataclass(frozen=True)
class Greeting:
    deck: str
    name: str
    version: str
    protocol: int
    display: bool
    stuck: list[str]
    wifi: str
    address: str
    safe: bool
    crash: str
    brownouts: int
    warnings: list[str]
    log: list[str]


def signs(log: Iterable[str]) -> list[str]:
    text = "\n".join(log)
    return [advice for sign, advice in _SIGNS.items() if sign in text]


def _stuck(wire: Wire) -> list[str]:
    return [name for index, name in enumerate(_BUTTONS) if wire.about.get("stuck", 0) >> index & 1]


def _about_rules(revision: object) -> str:
    if revision in _OLDER_RULES:
        return f"The deck's older rules {_OLDER_RULES[revision]}. Flash it between runs."
    other = "The deck has another revision of the rules, so its own state is trusted. Flash it between runs."
    return other if revision != REVISION else ""


def battery(wire: Wire) -> int | None:
    """Its estimate in percent. None if it is out of reach, has no battery, or cannot measure it."""
    level = wire.about.get("battery")
    return level if wire.channel.up and type(level) is int and 0 <= level <= 100 else None


def _about_battery(level: int | None) -> str:
    if level is None or level > charge.LOW:
        return ""
    if level > charge.DYING:
        return "The deck's battery is low. Plug in its charger soon."
    return "The deck's battery is about to die. Plug in its charger now; its run is saved."


def warnings(wire: Wire) -> list[str]:
    about, log = wire.about, wire.log
    if not wire.channel.up:
        return signs(log) + [AT_PROMPT] * wire.at_prompt
    if about.get("protocol", messages.PROTOCOL) != messages.PROTOCOL:
        return [f"The deck speaks protocol {about['protocol']}, not {messages.PROTOCOL}. Flash it from here."]
    found = [
        _about_rules(about.get("rules", REVISION)),
        _about_battery(battery(wire)),
        about.get("safe") and "The deck is in safe mode. Choose Carry on, on the deck.",
        not about.get("display", True) and "The display does not answer. Check its four wires; play goes on.",
        *(f"The {name.upper()} button is stuck down, and is ignored." for name in _stuck(wire)),
        about.get("full") and "The deck's flash is full. It makes room once its runs are stored here.",
        _WIFI_ADVICE.get(about.get("wifi", 0)),
        (about.get("brownouts", 0) > 1 or any(_BROWNOUT in line for line in log)) and _WEAK_POWER,
    ]
    return [warning for warning in found if warning]


def wifi_state(word: int) -> str:
    return told([word]).removeprefix("Wi-Fi: ")


def greeting(wire: Wire) -> Greeting:
    about = wire.about
    return Greeting(
        deck=about.get("deck", ""),
        name=about.get("name", ""),
        version=about.get("version", ""),
        protocol=about.get("protocol", 0),
        display=about.get("display", True),
        stuck=_stuck(wire),
        wifi=wifi_state(about.get("wifi", words.UNPAIRED)),
        address=about.get("address", ""),
        safe=about.get("safe", False),
        crash=about.get("crash", ""),
        brownouts=about.get("brownouts", 0),
        warnings=warnings(wire),
        log=list(wire.log),
    )
