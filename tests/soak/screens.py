"""Draws the screens of random SR3 runs, and each frame of their animations. An argument sets how many."""

import sys

from jackpoint_rules import sr3
from tests.support import laid_out, worlds
from tests.support.wanderer import every_menu
from tests.support.wandering import Wander, wander

_MENUS_EVERY = 25


class Drawn(Wander):
    count = 0

    def play(self, command):
        events = super().play(command)
        moving = [screen for frame in (1, 3) for screen in laid_out.cards(sr3, self.state, events, frame)]
        shown = laid_out.cards(sr3, self.state, events)
        everything = not len(self.steps) % _MENUS_EVERY
        for path in () if self.state.over else every_menu(sr3, self.state) if everything else [()]:
            shown += laid_out.screens(sr3, self.state, path)
        assert all(any(screen.pixels) for screen in shown)
        Drawn.count += len(shown + moving)
        return events


if __name__ == "__main__":
    for seed in range(1000, 1000 + int(sys.argv[1] if sys.argv[1:] else 200)):
        world = worlds.with_karma(seed) if seed % 2 else worlds.described(seed)
        names = ("Wren", "Moth")[: 1 + (seed % 3 == 0)]
        sheets = [world | {"decker": world["decker"] | {"name": name}} for name in names]
        try:
            wander(
                [Drawn(worlds.Scenario.model_validate(each), seed + n) for n, each in enumerate(sheets)], 80
            )
        except Exception as error:
            error.add_note(f"in world {seed}")
            raise
    print(f"SR3: {Drawn.count} screens of random runs were drawn.")
