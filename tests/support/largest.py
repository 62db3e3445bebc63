"""Scenarios that fill the limits of the kit's rulesets, and scripts that make their longest records."""

import contextlib

import tomli_w

from jackpoint.base.errors import Problem
from jackpoint.base.model import LONGEST_NAME
from jackpoint.games import scenario
from jackpoint.games.kit.scenario import LONGEST_NOTE, MOST_FOES, MOST_THINGS
from jackpoint.games.savage.vocabulary import EDGES
from jackpoint.games.sinless.vocabulary import PROGRAMS
from jackpoint.games.sr6 import vocabulary as sr6
from jackpoint.games.sr6.scenario import MOST_IN_SIGHT
from jackpoint.games.sr6.sheets import MOST_GUARD_SPRITES, MOST_SPIDERS
from jackpoint.games.story.sheets import MOST_GOALS, MOST_SETTINGS, MOST_TRIGGERS
from jackpoint_rules.story.talk import LONGEST_ANSWER, MOST_ANSWERS

_START = "when Your call|Benny: unshake: ok, read\npick Largest, wait 500\n"
_SCRIPTS = {
    "sr6": "pick Scan, read, pick Device 1, pick Study, read\n"
    "until is now: pick Gate, pick Set to B, read\npick Mall, pick Enter, read",
    "sinless": "pick Mall, pick Connect, read, pick Node 1, pick Control, ok, read\n"
    "until is now: pick Gate, pick Set to B, ok, read",
    "savage": "pick Ship, pick Connect, read\npick System 1, back",
}
_IN_FULL = {
    "sr6": "pick Scan, read, pick Device 1, pick Study, ok, read, pick Device 2, pick Probe, ok, read\n"
    "pick Device 1, pick More, pick Data Spike, back 3, pick My deck, pick Programs, back 2\n"
    "until is now: pick Gate, pick Set to B, ok, read\npick Mall, pick Enter, read",
    "sinless": "pick Mall, pick Connect, read, pick Software, back\n"
    "pick ICE 1, pick De-Rez, ok, read\npick Mall, pick Locate, ok, read\n"
    "until is now: pick Gate, pick Set to B, ok, read\npick My deck, back",
    "savage": "pick Ship, pick Connect, read\npick System 0, back",
}
_READING = "pick Goals, back, pick Files and messages, ok, ok, back 3"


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


def _sr6_in_full(count):
    """The same, with every program, and a host that has all the IC, spiders and sprites that it may."""
    data, (mall,) = _sr6(count), _sr6(0)["hosts"]
    data["decker"] |= dict.fromkeys(("cracking", "willpower", "body", "charisma"), 12)
    data["decker"] |= {
        "deck": "Fairlight Excalibur",
        "cyberjack": 6,
        "programs": list(sr6.PROGRAMS),
        "edge": 7,
    }
    mall |= {"access": "user", "signal": {"cable": True}, "location": _note(0)}
    mall["ic"] = [{"type": kind, "name": _name("IC", n), "says": _text(40)} for n, kind in enumerate(sr6.IC)]
    guard = {"responds": 0, "says": _text(40)}
    mall["spiders"] = [
        {"name": _name("Spider", n), "stock": "GOD operative"} | guard for n in range(MOST_SPIDERS)
    ]
    sprite = guard | {"type": "fault", "level": 12}
    mall["sprites"] = [{"name": _name("Sprite", n)} | sprite for n in range(MOST_GUARD_SPRITES)]
    return data | {"format": 3, "hosts": [mall]}


def _sinless_in_full(count):
    """The same, with every program, every response, and a crowd of NANs to locate."""
    data = _sinless(count)
    (mall,) = data["hosts"]
    for ice in mall["entities"]:
        ice |= {"ice": "wasps", "damage": 0, "attack": 16, "defence": 16}
    mall["nans"] += [{"name": _name("NAN", n)} for n in range(5)]
    software = [{"name": name, "rating": 12} for name in PROGRAMS]
    data["decker"] |= {"deck": "Royal Durandal", "software": software, "threads": len(PROGRAMS), "body": 20}
    data["decker"] |= {"hardening": 12, "hacking_program": 12, "macros": [{"name": "map", "rating": 20}]}
    responses = [{"alert": 1 + n, "name": _name("Response", n), "message": _text(60)} for n in range(8)]
    return data | {"format": 3, "responses": responses}


def _savage_in_full(count):
    """Each foe is a Wild Card, with a card of its own and Bennies to spend."""
    data = _savage(count)
    (ship,) = data["networks"]
    edges = [edge for edge in EDGES if edge != "hesitant"]
    for guard in ship["programs"]:
        guard |= {"wild_card": True, "bennies": 9, "edges": edges}
    files = [{"name": _name("File", n), "worth": 1_000_000, "contents": _text(200)} for n in range(4)]
    ship["systems"][0] |= {"task": "complex"}
    ship["files"] = [file | {"on": ship["systems"][0]["name"]} for file in files]
    data["decker"] |= {"edges": edges, "spirit": "d12"}
    return data | {"format": 3}


def _text(size):
    return ("Lorem ipsum dolor sit amet. " * size)[:size]


def _with_story(data):
    """Every goal and trigger. Entering meets all the goals but one, and fires a quarter of the triggers."""
    gate = {"name": "Gate", "settings": [letter * 12 for letter in "ABCDEFGH"[:MOST_SETTINGS]]}
    gate |= {"output": "gate", "feed": _text(1000)}
    log, foe = {"name": "Log", "contents": _text(8000)}, {"description": _text(40), "says": _text(40)}
    foe |= {"answers": [f"{n} {_text(LONGEST_ANSWER - 2)}" for n in range(MOST_ANSWERS)], "notes": "Noted."}
    (place,) = data.get("hosts") or data["networks"]
    if data["ruleset"] == "sr6":
        devices = data["areas"][0]["devices"]
        devices[0] |= gate | {"firewall": 1}
        data["decker"]["logic"] = 12
        place |= {"patrol": foe, "icons": [log]}
    else:
        devices = place.get("nodes") or place["systems"]
        devices += [gate | ({"kind": "physical"} if "nodes" in place else {}), log]
        for each in place.get("entities") or place["programs"]:
            each.update(foe)
    place["description"], entered = _text(200), {"entered": place["name"]}
    goals = [{"text": _text(80), "set": {"Gate": gate["settings"][-1]}}]
    goals += [{"text": _text(80), "optional": True, **entered}] * (MOST_GOALS - 1)
    clocks = [{"name": f"Clock {n}", "turns": 99, "shown": n < 2} for n in range(MOST_TRIGGERS // 4)]
    triggers = [{"when": entered, "countdown": clock} for clock in clocks]
    triggers += [
        {"when": {"turn": 500 + n}, "reveal": devices[n % len(devices)]["name"]}
        for n in range(MOST_TRIGGERS - len(triggers))
    ]
    triggers = [each | {"message": _text(60), "cue": _text(60)} for each in triggers]
    return data | {"briefing": _text(400), "goals": goals, "triggers": triggers, "debrief_failed": _text(400)}


IN_FULL = {"sr6": _sr6_in_full, "sinless": _sinless_in_full, "savage": _savage_in_full}


def source(ruleset, story=True, basic=False, change=lambda data: data):
    fill = {"sr6": _sr6, "sinless": _sinless, "savage": _savage}[ruleset]
    fill = fill if basic else IN_FULL.get(ruleset, fill)
    for count in range(MOST_THINGS, 0, -1):
        data = {"name": "Largest", "ruleset": ruleset} | fill(count)
        data = change(_with_story(data) if story else data)
        with contextlib.suppress(Problem):
            scenario.check(data, ruleset)
            return tomli_w.dumps(data)
    raise AssertionError("none fits")


def script(ruleset, basic=False):
    moves = _SCRIPTS[ruleset] if basic else _IN_FULL.get(ruleset, _SCRIPTS[ruleset])
    return f"{_START}{moves}\n{_READING}\nhold jack, pick Jack out, read"
