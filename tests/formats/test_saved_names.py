"""Nothing that journals, snapshots or scenario files depend on changes or goes."""

import collections

import pytest

from jackpoint_rules.sr3 import state
from jackpoint_rules.sr3.combat import wounds
from jackpoint_rules.sr3.words import combat
from tests.formats import saved_names


def test_no_entry_has_changed_or_gone():
    assert saved_names.broken(saved_names.listed(), saved_names.current()) == []


def test_every_entry_is_listed():
    assert sorted(saved_names.current().keys() - saved_names.listed().keys()) == [], "run: make numbers"


def test_no_two_words_that_a_deck_can_meet_together_share_a_number():
    for game in saved_names.GAMES:
        owners = (game, "shared", "deck", *(("kit",) if game != "sr3" else ()))
        words = [(name.split(), value) for name, value in saved_names.listed().items()]
        counts = collections.Counter(
            value for name, value in words if name[0] == "word" and name[1] in owners
        )
        assert [number for number, count in counts.items() if count > 1] == [], game


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (
            lambda patch: patch.setattr(combat, "KILLER", 999),
            "word sr3 combat.KILLER was '1001', and is now '999'",
        ),
        (lambda patch: patch.delattr(wounds, "check"), "step sr3 wounds.check has gone"),
        (
            lambda patch: patch.setattr(wounds.suffer, "function", lambda run, level, track: None),
            "wounds.suffer was",
        ),
        (
            lambda patch: patch.setattr(state.Thing, "acted", 0),
            "field sr3 Thing.acted was '-1', and is now '0'",
        ),
    ],
)
def test_a_change_is_noticed(monkeypatch, change, complaint):
    change(monkeypatch)
    assert complaint in "\n".join(saved_names.broken(saved_names.listed(), saved_names.current()))
