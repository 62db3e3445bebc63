"""Gives the TV the areas and hosts of SR6 that the decker has been in, and what is spotted there."""

from jackpoint.games.kit import stage
from jackpoint.games.stage import Scene, Seen
from jackpoint_rules.sr6.state import Run
from jackpoint_rules.sr6.words import sheet

_LOOK = stage.Look(
    places={sheet.AREA: "nodes/node-area", sheet.HOST: "nodes/node-host"},
    contents={sheet.ICON: "figures/big-file"},
)


def place(run: Run) -> int:
    return run.decker.place or run.decker.system


def scene(run: Run, seen: Seen) -> Scene:
    return stage.scene(run, seen, _LOOK)
