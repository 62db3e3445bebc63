"""Scenarios that fill the limits of the kit's rulesets, and scripts that make their longest records."""

import contextlib

import tomli_w

from jackpoint.base.errors import Problem
from jackpoint.base.model import LONGEST_NAME
from jackpoint.games import scenario
from jackpoint.games.kit.scenario import LONGEST_NOTE, MOST_FOES, MOST_THINGS
from jackpoint.games.sr6.scenario import MOST_IN_SIGHT

_START = "when Your call|Benny: unshake: ok, read\npick Largest, wait 500\n"
_SCRIPTS = {
    "sr6": "pick Scan, read, pick Device 1, pick Study, read, pick Mall, pick Enter, read",
    "sinless": "pick Mall, pick Connect, read, pick Node 1, pick Control, ok, read",
    "savage": "pick Ship, pick Connect, read\npick System 1, back",
}


def _name(kind, number):
    return f"{kind} {number} ".ljust(LONGEST_NAME, "x")


def _note(number):
    return (f"Note {number}." + " Lorem ipsum" * 12)[:LONGEST_NOTE]


def _sr6(count):
    """One scan spots all that is in sight, in detail, and each rolls its defence."""
    hiding = {"rating": 6, "silent": True, "willpower": 12, "sleaze": 12, "modifier": -20}
    near = [{"name": _name("Device", n), "detail": _note(n), **hiding} for n in range(MOST_IN_SIGHT - 1)]
    far = [{"name": _name("Alley", n), "devices": [{"name": _name("Far", n)}]} for n in range(count)]
    return {
        "decker": {"name": "Moth", "electronics": 12, "intuition": 12, "bonus": 12},
        "areas": [{"name": "Plaza", "devices": near}, *far],
        "hosts": [{"name": "Mall", "rating": 12, "personas": 2}],
    }


def _sinless(count):
    """All is in one host, where all the ICE attacks at once."""
    ice = {"security": 2, "hostile": True, "nan": "Kiosk", "accepts": ["Kiosk"]}
    nodes = [{"name": _name("Node", n), "kind": "physical", "effect": f"ON {n}"} for n in range(count)]
    entities = [{"name": _name("ICE", n), **ice} for n in range(MOST_FOES)]
    return {
        "decker": {"name": "Juno", "hacking": 20, "focus": 40, "nan": "Kiosk"},
        "hosts": [{"name": "Mall", "nans": [{"name": "Kiosk"}], "nodes": nodes, "entities": entities}],
    }


def _savage(count):
    """All is on one network, where all the security attacks at once."""
    guard = {"role": "security", "hacking": "d4", "firewall": 2, "watchful": True}
    systems = [{"name": _name("System", n), "settings": [f"{n}{k}" for k in "abcdef"]} for n in range(count)]
    programs = [{"name": _name("Guard", n), **guard} for n in range(MOST_FOES)]
    return {
        "decker": {"name": "Ives", "hacking": "d12", "vigor": "d12", "bennies": 9},
        "networks": [{"name": "Ship", "systems": systems, "programs": programs}],
    }


def source(ruleset):
    fill = {"sr6": _sr6, "sinless": _sinless, "savage": _savage}[ruleset]
    for count in range(MOST_THINGS, 0, -1):
        data = {"name": "Largest", "ruleset": ruleset} | fill(count)
        with contextlib.suppress(Problem):
            scenario.check(data, ruleset)
            return tomli_w.dumps(data)
    raise AssertionError("none fits")


def script(ruleset):
    return f"{_START}{_SCRIPTS[ruleset]}\nhold jack, pick Jack out, read"
