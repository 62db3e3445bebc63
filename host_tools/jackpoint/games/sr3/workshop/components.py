"""Describes the components of a deck: what each costs from a deckmeister, and the recipe for building it."""

from dataclasses import dataclass
from math import ceil

from jackpoint.games.sr3.workshop.labour import WORKDAY

CHIP_PRICE = 5  # nuyen for each Mp of optical memory
PERSONA = ("bod", "evasion", "masking", "sensor")
WIRELESS = ("cellular", "laser", "microwave", "radio", "satellite")
# These are made for one MPCP rating, and are mismatched with any other.
MATCHED = ("hot-asist", "cold-asist", "iccm", "reality-filter", "response-increase", "ras-override")
UNRATED = (
    *("hot-asist", "cold-asist", "iccm", "reality-filter", "ras-override"),
    *("matrix-interface", "maser", "laser", "microwave"),
)
TITLES = {
    "mpcp": "MPCP",
    **{name: name.capitalize() for name in PERSONA},
    "masking-sass": "Masking with SASS",
    "response-increase": "Response Increase",
    "hardening": "Hardening",
    "iccm": "ICCM filter",
    "hot-asist": "Hot ASIST",
    "cold-asist": "Cold ASIST",
    "reality-filter": "Reality filter",
    "active-memory": "Active memory",
    "storage": "Storage memory",
    "io-speed": "I/O speed",
    "icon": "Icon chip",
    "ras-override": "RAS override",
    "matrix-interface": "Matrix interface",
    "ports": "Extra ports",
    "amplifier": "Signal amplifier",
    **{name: f"{name.capitalize()} interface" for name in ("maser", *WIRELESS)},
}

_SOFTWARE_PRICE = (10, 25, 60, 65, 70, 90, 100, 110, 120, 140)  # by MPCP, from 1


@dataclass(frozen=True)
class Recipe:
    hours: int
    target: int
    parts: float
    """Generic parts, which hardwiring halves."""
    unit: int = 0
    """A ready-made unit, which it does not."""
    design: int | None = None
    """The Design Test's modifier, if there is such a test."""
    software: tuple[int, int] | None = None
    """Rating and multiplier."""
    tools: str = "kit"
    second_test: tuple[str, int] | None = None
    """Another skill that the installation needs, and its target."""


def title(component: str, rating: int) -> str:
    return TITLES[component] + ("" if component in UNRATED else f" {rating}")


def slot(component: str) -> str:
    """Components with the same slot replace each other."""
    return {"hot-asist": "asist", "cold-asist": "asist", "masking-sass": "masking"}.get(component, component)


def _device(component: str, rating: int) -> int:
    by_rating = {"cellular": 500, "radio": 250, "satellite": 1000}
    return {"laser": 2500, "microwave": 5000}.get(component) or by_rating.get(component, 0) * rating


def recipe(component: str, rating: int, mpcp: int) -> Recipe:
    days, squared, device = mpcp * WORKDAY, 35 * rating**2, _device(component, rating)
    hundreds, banks = ceil(rating / 100), ceil(rating / 200)
    wiring, tuning, biofeedback = ("electronics", 4), ("electronics", rating), ("cybernetics", mpcp)
    return {
        "mpcp": Recipe(rating, rating, squared, 0, rating - rating // 2, (rating, 8), "shop"),
        "bod": Recipe(1, rating, squared, 0, 0, (rating, 3)),
        "evasion": Recipe(1, rating, squared, 0, 1, (rating, 3)),
        "masking": Recipe(1, rating, squared, 0, 1, (rating, 2)),
        "masking-sass": Recipe(1, rating, squared, 0, 2, (rating, 3)),
        "sensor": Recipe(1, rating, squared, 0, 0, (rating, 2)),
        "response-increase": Recipe(
            mpcp + rating, 2 * rating, 135 * rating, 0, 1, (mpcp, 2 * rating), "shop"
        ),
        "hardening": Recipe(days * rating, mpcp, squared, 0, 3, (rating, 8), "shop"),
        "iccm": Recipe(2 * days, 4, 35 * mpcp, 1000, 1, (mpcp, 4), "shop", biofeedback),
        "hot-asist": Recipe(days, mpcp, 25 * mpcp**2, 1250, 2, (mpcp, 4)),
        "cold-asist": Recipe(days, mpcp, 25 * mpcp, 1250, 2, (mpcp, 2)),
        "reality-filter": Recipe(days, mpcp, 70 * mpcp, 0, 2, (mpcp, 10), "shop", biofeedback),
        "active-memory": Recipe(banks, 4, 1.5 * rating, 2 * rating * CHIP_PRICE),
        "storage": Recipe(banks, 4, 0.5 * rating, rating * CHIP_PRICE),
        "io-speed": Recipe(hundreds * WORKDAY, hundreds, 35 * ceil(rating / 10), 0, 0),
        "icon": Recipe(1, rating, squared, 0, 0, (rating, 2)),
        "ras-override": Recipe(mpcp, 4, 35 * mpcp, 1000, 0),
        "matrix-interface": Recipe(1, 4, 35),
        "ports": Recipe(rating, 4, 235 * rating, second_test=wiring),
        "amplifier": Recipe(1, 4, 35, second_test=tuning),  # the sourcebook gives the unit itself no price
        "maser": Recipe(mpcp + 4, mpcp, 3000, 0, 0, second_test=wiring),
        "cellular": Recipe(mpcp + rating, mpcp, squared, device, 1, second_test=tuning),
        "laser": Recipe(mpcp + 4, mpcp, 560, device, 0, second_test=wiring),
        "microwave": Recipe(mpcp + 4, mpcp, 560, device, 1, None, "shop", wiring),
        "radio": Recipe(mpcp + rating, mpcp, squared, device, 0, second_test=tuning),
        "satellite": Recipe(mpcp + rating, mpcp, squared, device, 2, None, "shop", tuning),
    }[component]


def custom_price(component: str, rating: int, mpcp: int) -> tuple[int, str]:
    """What a deckmeister asks for it, installed, and the sum that gives that."""
    # The hardware's multiplier and the software's rating. For Response Increase the book's table doubles the
    # level, and its worked example does not: this follows the example.
    programmed = {
        "mpcp": (8, rating),
        "bod": (1, rating),
        "evasion": (2, rating),
        "masking": (2, rating),
        "masking-sass": (3, rating),
        "sensor": (1, rating),
        "response-increase": (rating, mpcp),
        "hardening": (8, rating),
        "iccm": (4, mpcp),
        "hot-asist": (2, mpcp),
        "cold-asist": (1, ceil(mpcp / 2)),
        "reality-filter": (8, mpcp),
    }
    if component in programmed:
        hardware, software = programmed[component]
        rate = _SOFTWARE_PRICE[min(mpcp, len(_SOFTWARE_PRICE)) - 1]
        biomonitor = 1000 * (component == "iccm")
        price = (hardware + software * rate) * mpcp**2 + biomonitor
        sums = f"(hardware {hardware} + software {software} x {rate}) x {mpcp}²"
        return price, sums + (" + 1,000 for the biomonitor" if biomonitor else "")
    each = {"active-memory": 7.5, "storage": 6, "io-speed": 35, "ports": 235}.get(component)
    if each:
        return ceil(each * rating), f"{rating:,} x {each}"
    made = recipe(component, rating, mpcp)
    parts = 560 if component == "satellite" else ceil(made.parts)
    return parts + made.unit, f"parts {parts:,} + unit {made.unit:,}" if made.unit else ""


def cranial_essence(component: str, rating: int) -> float | None:
    """None for a component that cannot go in a head."""
    if component in ("mpcp", "hardening"):
        return rating / 10
    if component == "active-memory":
        return rating / 1000
    if slot(component) in (*PERSONA, "iccm", "reality-filter", "response-increase"):
        return 0.2
    tenths = {"cold-asist": 2, "hot-asist": 4, "icon": 1, "io-speed": 1, "matrix-interface": 1}
    tenths |= {"ras-override": 0, "storage": 0}
    return tenths[component] / 10 if component in tenths else None


def cranial_price(component: str, rating: int, ordinary: int) -> tuple[int, str]:
    """The price of the implant version, and how it differs."""
    return {
        "active-memory": (200 * rating, "implanted, 200 a Mp"),
        "storage": (50 + 5 * rating, "off-line, 50 + 5 a Mp"),
        "matrix-interface": (500, "external jackpoint"),
        "ras-override": (0, "part of a cranial ASIST"),
        "cold-asist": (ordinary, "no mark-up as an implant"),
    }.get(component, (ceil(ordinary * 6 / 5), f"{ordinary:,} x 1.2 as an implant"))
