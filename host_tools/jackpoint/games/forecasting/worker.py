"""Plays runs in a process of its own: a game's player and seeds come in pickled, and outcomes go out so.

It ends by itself when the companion does, as nothing reads its output any more.
"""

import gc
import os
import pickle
import sys

from jackpoint.games.forecasting import shortcuts

_NICENESS = 10
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    outcomes, sys.stdout = sys.stdout.buffer, sys.stderr  # a maker's rules may print
    play, seeds = pickle.load(sys.stdin.buffer)
    shortcuts.take()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    for seed in seeds:
        pickle.dump(play(seed), outcomes)
        outcomes.flush()


if __name__ == "__main__":
    main()
