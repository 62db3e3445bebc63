"""Gives the TV the places of SR6 where the decker has been, what is spotted there, and the fight."""

from jackpoint.games.kit import stage
from jackpoint.games.stage import Scene, Seen
from jackpoint_rules.kit import rows
from jackpoint_rules.sr6.player import fight, home
from jackpoint_rules.sr6.state import Run
from jackpoint_rules.sr6.words import sheet, software

_LOOK = stage.Look(
    places={sheet.AREA: "nodes/node-area", sheet.HOST: "nodes/node-host"},
    contents={
        sheet.ICON: "figures/big-file",
        software.IC: "foes/patrol",
        software.SPIDER: "foes/spider",
        software.SPRITE: "foes/sprite",
    },
    top=lambda run: home.menu(run) if run.full else rows.menu(run, ()),
    foes=fight.foes,
)


def place(run: Run) -> int:
    return run.decker.place or run.decker.system


def scene(run: Run, seen: Seen) -> Scene:
    return stage.scene(run, seen, _LOOK)
