"""Gives the TV the hosts of a dive that the decker has been in, their nodes, and the entities that attack."""

from jackpoint.games.kit import stage
from jackpoint.games.stage import Scene, Seen
from jackpoint_rules.sinless import marks, menus
from jackpoint_rules.sinless.state import Run, Thing
from jackpoint_rules.sinless.words import sheet


def _attacks(run: Run, thing: Thing) -> bool:
    """Its row says so, unless it passes for something else or has another note."""
    noted = thing.marks & (marks.SUPPRESSED | marks.SHIFTED | marks.LOCKED | marks.STOLEN)
    plain = thing.kind in sheet.ENTITIES and menus.seems(thing) == thing.kind and menus.beside(run, thing)
    return bool(plain and thing.marks & marks.RUNNING and not noted)


_LOOK = stage.Look(
    places={sheet.HOST: "nodes/node-host", sheet.CONNECTION: "nodes/node-ltg"},
    contents={
        sheet.VIRTUAL: "figures/big-file",
        sheet.POINTER: "figures/big-door",
        sheet.ICE: "foes/watchdog",
        sheet.AVATAR: "foes/hacker",
        sheet.AI: "foes/daemon",
        sheet.TOPIC: "",
    },
    is_foe=_attacks,
)


def place(run: Run) -> int:
    return run.decker.system


def scene(run: Run, seen: Seen) -> Scene:
    return stage.scene(run, seen, _LOOK)
