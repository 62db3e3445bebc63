"""Fills in what a profile leaves to its base board, before any of it is checked."""

from collections.abc import Mapping
from typing import Any

from jackpoint.base import names
from jackpoint.boards.parts import BatteryCircuit, pin_number


def overlay(base: Any, own: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(own, dict)):
        return own
    below, given = {names.key(key): value for key, value in base.items()}, set(map(names.key, own))
    kept = {key: value for key, value in base.items() if names.key(key) not in given}
    return kept | {key: overlay(below.get(names.key(key)), value) for key, value in own.items()}


def by_label(value: Any, gpios: Mapping[str, int], depth: int = 2) -> Any:
    if isinstance(value, dict) and depth:
        return {key: by_label(inner, gpios, depth - 1) for key, inner in value.items()}
    return gpios.get(value.strip().casefold(), value) if isinstance(value, str) else value


def with_circuit(battery: Any, own: BatteryCircuit | None) -> Any:
    """`battery = true` is the board's own circuit. So is its pin, which then needs no divider given."""
    if battery is True and not own:
        raise ValueError("this board has no circuit that measures a battery, so give your divider's pin")
    if not own or battery is False or names.key(str(battery)) == "none":
        return battery
    given = {} if battery is True else battery if isinstance(battery, dict) else {"pin": battery}
    table = overlay({"pin": own.pin}, given)
    is_own = any(names.key(key) == "pin" and pin_number(pin) == own.pin for key, pin in table.items())
    return overlay({"divider": own.divider}, table) if is_own else table
