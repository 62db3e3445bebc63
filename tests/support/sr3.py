"""A plain SR3 scenario to vary, and short cuts to the interesting moments."""

from jackpoint.games.sr3.scenario import Scenario
from jackpoint_rules.sr3.core import turns
from jackpoint_rules.sr3.systems import visits
from jackpoint_rules.sr3.words import satlink

RATINGS = {"access": 8, "control": 8, "index": 8, "files": 8, "slave": 8}
UTILITIES = ("Deception", "Browse", "Decrypt", "Read/Write", "Spoof", "Analyze", "Armor")
PROGRAMS = [
    *({"name": name, "rating": 4} for name in UTILITIES),
    {"name": "Sleaze", "rating": 5},
    {"name": "Attack", "rating": 6, "damage": "M"},
    {"name": "Black Box", "rating": 2, "constellation": "Iridium Prime"},
]
DECK = {"mpcp": 7, "bod": 6, "evasion": 5, "masking": 6, "sensor": 4}
DECK |= {"active_memory": 600, "storage": 1500, "io_speed": 200}
DECKER = {"name": "Wren", "computer": 6, "intelligence": 6, "willpower": 5, "reaction": 5}

RTG, LTG, HOST = 7, 8, 9
"""Their sections."""


def scenario(host=(), decker=(), deck=(), programs=PROGRAMS, more=(), **top):
    """Computer 6, Pool 4, DF 6, one action a turn. The host is Orange-7, and every subsystem is 8."""
    grid = {"code": "green", "security": 4, **RATINGS}
    systems = [
        {"name": "Region", "kind": "rtg", "links": ["Local"], **grid},
        {"name": "Local", "kind": "ltg", "links": ["Depot"], **grid},
        {"name": "Depot", "code": "orange", "security": 7, **RATINGS, **dict(host)},
        *(grid | system for system in more),
    ]
    sheet = DECKER | dict(decker) | {"deck": DECK | dict(deck), "programs": programs}
    return Scenario.model_validate({"name": "Test", "decker": sheet, "systems": systems} | top)


def drain(run):
    while run.agenda:
        run.queued = 0
        run.call(*run.agenda.pop(0))


def inside(story, section=HOST):
    """Put the decker in a system, at the start of a turn."""
    with story.arranged() as run:
        run.uplink.constellation = satlink.IRIDIUM_PRIME
        run.bandwidth = run.decker.io_speed
        visits.enter(run, section)
        drain(run)
        turns.begin(run)
        run.cancel()
        turns.advance(run)
    return story


def facing(story, *ic, **host):
    """In a host where the next test wakes this IC."""
    sheaf = [{"step": 0, "ic": [{"type": kind, "rating": rating} for kind, rating in ic]}]
    return inside(story(scenario({"sheaf": sheaf, **host})))


def tally(story):
    run = story.state
    return run.tallies[run.system.ledger]
