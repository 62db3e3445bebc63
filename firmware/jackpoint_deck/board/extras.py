"""Connects the optional parts that `board.json` names. It is loaded only if there are some, and only once."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from machine import ADC, PWM, Pin

from jackpoint_deck.parts import four_buttons
from jackpoint_deck.parts.battery import Battery
from jackpoint_deck.parts.datajack import Datajack
from jackpoint_deck.parts.light import Light
from jackpoint_deck.parts.outputs import Outputs
from jackpoint_deck.parts.piezo import Piezo
from jackpoint_rules import loader

if TYPE_CHECKING:
    from jackpoint_deck.deck import Deck


def connect(deck: Deck, board: dict[str, Any]) -> None:
    """In safe mode the outputs are switched off, and nothing drives them."""
    display: Any = deck.canvas.display
    if hasattr(display, "canvas"):
        display.connect(deck.canvas)
    if len(board["buttons"]) == 4:
        four_buttons.fold(deck.buttons)
    pins = [
        (name, Pin(number, Pin.OUT, value=1 - level), level)
        for name, (number, level) in (board.get("outputs") or {}).items()
    ]
    if deck.safe:
        return
    if pins:
        deck.extras.append(Outputs(deck, pins))
    if board.get("piezo") is not None:
        pwm = PWM(Pin(board["piezo"]), freq=2000, duty_u16=0)
        deck.extras.append(Piezo(deck, pwm))
    if board.get("neopixel"):
        number, count, brightness = board["neopixel"]
        pixels = loader.module("neopixel").NeoPixel(Pin(number), count)
        deck.extras.append(Light(deck, pixels.fill, pixels.write, brightness))
    if board.get("battery"):
        number, divider, enable = board["battery"]
        adc = ADC(Pin(number), atten=ADC.ATTN_11DB)
        switch = None if enable is None else Pin(enable, Pin.OUT, value=0)
        deck.extras.append(Battery(deck, adc, divider, switch))
    if board.get("datajack"):
        number, plugged = board["datajack"]
        deck.extras.append(Datajack(deck, Pin(number, Pin.IN, Pin.PULL_UP), plugged))
