"""Everything that a stakeout remembers."""

from jackpoint_rules.stakeout import menus as _menus

from jackpoint_rules.kit import parts


class Thing(parts.Thing):
    """A post, whose `rating` is the hits that it takes to count its guards, or the watcher."""

    guards = 0
    progress = 0


class Run(parts.Run):
    package = "jackpoint_rules.stakeout"
    menus = _menus
    turn = 0
