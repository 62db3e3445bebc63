"""Gives the TV the hosts of a dive that the decker has been in, their nodes, and the entities that attack."""

from jackpoint.games.kit import stage
from jackpoint.games.stage import Scene, Seen
from jackpoint_rules.sinless import fight
from jackpoint_rules.sinless.state import Run
from jackpoint_rules.sinless.words import sheet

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
    foes=fight.foes,
)


def place(run: Run) -> int:
    return run.decker.system


def scene(run: Run, seen: Seen) -> Scene:
    return stage.scene(run, seen, _LOOK)
