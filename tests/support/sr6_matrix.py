"""Scenes under SR6's full rules. Moth and the vault are those of the worked cases."""

from jackpoint.games.sr6.scenario import Scenario
from jackpoint_rules.contract import GM
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.words import sheet, software

MOTH = {"name": "Moth", "logic": 6, "intuition": 5, "willpower": 4, "reaction": 3, "edge": 3}
MOTH |= {"cracking": 6, "electronics": 5, "deck": "MCT 360", "cyberjack": 2, "arrangement": [5, 6, 5, 4]}
ECHO = {"name": "Echo", "resonance": 5, "tasking": 6, "charisma": 4, "arrangement": [4, 5, 6, 4]}
VAULT = {"name": "Vault", "rating": 4, "attack": 5, "sleaze": 4, "data_processing": 6, "firewall": 7}
VAULT |= {
    "patrols": 0,
    "devices": [
        {"name": "Door", "settings": ["LOCKED", "OPEN"]},
        {"name": "Camera", "settings": ["LIVE", "LOOPED"], "feed": "A guard yawns."},
    ],
    "icons": [{"name": "Ledger", "contents": "Two sets of books."}],
}
KIOSK = {"name": "Kiosk", "rating": 2}


def hits(count):
    """Faces with this many hits, and no ones to glitch on."""
    return [5] * count + [2] * 40


def rolls(*counts):
    return [hits(count) for count in counts]


def scenario(moth=(), vault=(), devices=(KIOSK,), others=(), house=(), **top):
    data = {"format": 3, "name": "Test", "ruleset": "sr6", "decker": MOTH | dict(moth)}
    data |= {"areas": [{"name": "Plaza", "devices": list(devices)}, {"name": "Alley"}]}
    data |= {"hosts": [VAULT | dict(vault), *others], "house_rules": dict(house)}
    return Scenario.model_validate(data | top)


def named(state, name):
    return next(thing for thing in state.things if thing.name == name)


def fresh(run, **values):
    """A whole turn's actions again, and these values on the decker."""
    with run.arranged() as state:
        state.decker.update({"majors": 1, "minors": 5} | values)


def outside(story, offers=False, **more):
    """All that is not buried has been spotted. Edge is not offered after a roll, unless it `offers`."""
    run = story(scenario(**more))
    with run.arranged() as state:
        state.decker.options |= marks.NO_OFFERS * (not offers)
        for thing in state.things:
            is_hidden = thing.options & marks.BURIED or thing.marks & marks.OFF
            if thing.kind not in (sheet.AREA, sheet.TOPIC) and not (thing.spotted_until or is_hidden):
                thing.marks, thing.spotted_until = thing.marks | marks.KNOWN, 100 * marks.HOUR
    return run


def inside(story, level=marks.ADMIN, first=(), **more):
    """By a backdoor, and with a whole turn in hand. `first` is the roll for the patrol's first visit."""
    run = outside(story, **more)
    with run.arranged() as state:
        vault = named(state, "Vault")
        vault.access, vault.marks = level, vault.marks | marks.SNEAKED
    run.do("Vault", "Enter", rolls=[list(first)])
    fresh(run)
    return run


def fight(story, *ic, vault=(), **more):
    """The vault has Moth in sight and has launched this IC, which acts after Moth."""
    run = inside(story, vault={"ic": list(ic)} | dict(vault), **more)
    run.do("Host", "Vault", "It spots the decker", who=GM)
    for _ in ic:
        run.do("Host", "Vault", "Launch its next IC", who=GM)
    with run.arranged() as state:
        state.decker.initiative = 50
    return run


def their_turn(run, *counts):
    """Moth has no action left to save. The rolls are Moth's defence, the attack, and any soaks."""
    fresh(run, majors=0, minors=1)
    return run.do("End turn", rolls=rolls(*counts))


def running_ic(run):
    return [thing.name for thing in run.state.marked(software.IC)]


def pool(outcome, label):
    """The dice of the first roll with this label."""
    return len(outcome.roll(label).faces)


def facts(run):
    return run.menu("My deck")
