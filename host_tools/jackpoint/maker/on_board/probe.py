"""Looks at the display's bus, the buttons and the battery, for `jackpoint doctor`."""

import os
import time

import machine
from machine import Pin


def held_low(board: dict) -> list:
    """The bus's wires that stay low once the panel has its power. To the driver, that is a missing panel."""
    bus_of(board)
    return low([board["sda"], board["scl"]], 50)


def bus_of(board: dict):
    os.chdir("/jackpoint")
    from jackpoint_deck.board import panel

    return panel.bus(board)


def displays(board: dict) -> dict:
    """The status byte of whatever answers on the bus, by address; None if it cannot be read."""
    bus, found = bus_of(board), {}
    for address in bus.scan():
        found[address] = None
        if address in (0x3C, 0x3D):
            try:
                found[address] = bus.readfrom_mem(address, 0, 1)[0]
            except OSError:
                pass
    return found


def low(numbers: list, milliseconds: int) -> list:
    """The pins that stay low all this time, although they are pulled up."""
    pins = [(number, Pin(number, Pin.IN, Pin.PULL_UP)) for number in numbers]
    for _ in range(milliseconds // 10):
        time.sleep_ms(10)
        pins = [(number, pin) for number, pin in pins if not pin.value()]
    return [number for number, _ in pins]


def pressed(numbers: list, milliseconds: int) -> list:
    """The first pins to be held low in this time."""
    for _ in range(milliseconds // 30):
        found = low(numbers, 30)
        if found:
            return found
    return []


def millivolts(board: dict) -> int:
    """At the battery's pin, or -1 if the ADC fails. A switch before the divider is tried both ways."""
    number, _, enable = board["battery"]
    bus_of(board)  # on some boards the display's power is that switch
    most = 0
    try:
        adc = machine.ADC(Pin(number), atten=machine.ADC.ATTN_11DB)
        for level in (0, 1):
            if enable is not None:
                Pin(enable, Pin.OUT, value=level)
            time.sleep_ms(20)
            most = max(most, sum(adc.read_uv() // 1000 for _ in range(16)) // 16)
    except (OSError, ValueError):
        return -1
    return most
