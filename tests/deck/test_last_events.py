import pytest

from jackpoint_deck.storage import Storage
from jackpoint_deck.store import last_events
from jackpoint_deck.store.journal import Journal, sealed
from jackpoint_link import messages

EVENTS = [[1, [7, 'a "],[" \\', [8, None]]], [3, [9], [6, 1], 4, 1], [1, [7, '"events":[{']]]


@pytest.mark.parametrize("events", [EVENTS, EVENTS[:1], []])
@pytest.mark.parametrize("in_a_snapshot", [False, True])
def test_they_are_those_of_the_last_line(tmp_path, events, in_a_snapshot):
    about = {
        "origin": ["events"],
        "kept": [[7, "x"]],
        "records": 2,
        "faces": [1],
        "events": events,
        "z": [[1]],
    }
    last = (
        (messages.SNAPSHOT, about)
        if in_a_snapshot
        else (messages.RECORD, [2, [0, "],["], [6, 1], events, ""])
    )
    lines = [messages.pack(messages.RECORD, [1, [0], [], [[1, [2]]], ""]), messages.pack(*last)]
    (tmp_path / "run").mkdir()
    (tmp_path / "run/000000").write_bytes(b"".join(b"".join(sealed([line])) for line in lines))
    assert list(last_events.one_by_one(Journal(Storage(str(tmp_path)), "run"))) == events
