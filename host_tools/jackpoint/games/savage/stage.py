"""Gives the TV the networks that the hacker knows, what is on the present one, and the foes there."""

from jackpoint.games.kit import stage
from jackpoint.games.stage import Scene, Seen
from jackpoint_rules.savage import fight
from jackpoint_rules.savage.state import Run
from jackpoint_rules.savage.words import sheet

_LOOK = stage.Look(
    places={sheet.NETWORK: "nodes/node-rtg"},
    contents={
        sheet.FILE: "figures/big-file",
        sheet.SECURITY: "foes/sentry",
        sheet.HACKER: "foes/hacker",
        sheet.UTILITY: "foes/frame",
    },
    outside="Offline",
    foes=fight.foes,
)


def place(run: Run) -> int:
    return run.decker.network


def scene(run: Run, seen: Seen) -> Scene:
    return stage.scene(run, seen, _LOOK)
