"""Twins: two fights that differ only in what the room may not know look the same on the TV."""

import itertools
import random

from jackpoint_rules.sr3 import marks
from tests.support import twins
from tests.support.firefight import Fight


def watched(fight, turns):
    """Each different picture, in order."""
    pictures = []
    while fight.clock[0] <= turns:
        pictures.append(fight.tv)
        fight.do("next")
    return [picture for picture, _ in itertools.groupby(pictures)]


def test_the_hidden_leave_no_trace_wherever_they_stand_in_the_order(campaign, tmp_path):
    campaign.db.execute("PRAGMA synchronous = OFF")
    films = []
    for scores in ([], [45], [15, 3], [21, 12, 12]):
        fight = Fight(campaign, tmp_path)
        campaign.db.execute("DELETE FROM firefight")
        for score in scores:
            fight.do("add", "Guard", "foes", str(score), 1, True)
        fight.do("add", "Sam", "team", "21")
        fight.do("add", "Guard", "foes", "12", 2)
        fight.do("start")
        films.append(watched(fight, 2))
    assert all(film == films[0] for film in films)
    assert len(films[0]) == 2 * (3 + 3 + 1)
    assert [(line["name"], line["score"]) for line in films[0][0]["order"]] == [
        ("Sam", 21),
        ("Guard 1", None),
        ("Guard 2", None),
    ]
    fight.edit("Guard", hidden=False)
    assert "Guard" in [line["name"] for line in fight.tv["order"]]


def test_ic_shows_only_as_the_player_knows_it(fight):
    wren = fight.decker().log_on()
    fight.do("add", "Sam", "team", "25")
    fight.do("add", "Guard", "foes", "9")
    fight.do("start")
    for kind in ("Killer", "Blaster", "Probe"):
        wren.gm("Add", "IC", kind, "2")
    mirror, chance, marked = wren.seat.run, random.Random(1), set()
    for _ in range(6):
        real = mirror.state
        flags = [(thing, thing.marks) for thing in real.things if thing.kind == marks.IC]
        for thing, _ in flags:  # as if each Sensor Test had failed
            thing.marks &= ~(marks.TYPE_KNOWN | marks.RATING_KNOWN)
        shown = fight.tv
        its = [(line["name"], line["score"]) for line in shown["order"] if line["kind"] in ("ic", "decker")]
        assert its == [("Wren", None), ("Unknown IC A", None), ("Unknown IC B", None)]
        marked |= {line["kind"] for line in shown["order"] if line["stage"] == "now"}
        for _ in range(8):
            mirror.state = twins.twin(real, chance)
            assert fight.tv == shown
        mirror.state = real
        for thing, were in flags:
            thing.marks = were
        fight.do("next")
    assert marked == {"team", "foes", "decker", "ic"}
