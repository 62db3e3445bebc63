"""What is refused before it is sent, because a deck could not hold it."""

import pytest

from jackpoint.base.errors import Problem
from jackpoint.games import scenario
from tests.support import heaviest


@pytest.mark.parametrize(
    ("path", "refusal"),
    [
        (("systems",), "systems.*at most 16"),
        (("decker", "programs"), "programs.*at most 32"),
        (("decker", "frames"), "frames.*at most 3"),
        (("decker", "files"), "files.*at most 4"),
        (("systems", 0, "devices"), "Citadel has 49 .* a deck holds 48"),
    ],
)
def test_one_more_of_anything_is_refused(path, refusal):
    items = full = heaviest.described(full=True)
    scenario.check(full, "full")
    for step in path:
        items = items[step]
    items.append(items[-1] | ({} if "programs" in path else {"name": "One more"}))
    with pytest.raises(Problem, match=refusal):
        scenario.check(full, "too full")
