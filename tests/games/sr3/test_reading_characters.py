import json
from pathlib import Path

import pytest

from jackpoint.base.errors import Problem
from jackpoint.games.sr3.readers import character
from jackpoint.games.sr3.sheets import notation

SOURCE = (Path(__file__).parent / "files" / "character.json").read_text()


def summary(deck=(), **changes):
    data = json.loads(SOURCE) | changes
    for selected in data["decks"][1:]:
        selected.update(deck)
    return notation.decker_summary(*character.read(json.dumps(data), "kestrel.json"))


def test_the_selected_deck_is_read_though_its_numbers_are_text():
    found = summary()
    assert (found["name"], found["mpcp"], found["warnings"]) == ("Kestrel", 8, [])
    assert found["detection_factor"] == 7  # Masking 7 and Sleaze 6, halved and rounded up
    assert found["hacking_pool"] == 6  # a third of Intelligence 5 and MPCP 8, and 2 from cyberware
    assert found["sheet"]["programs"][2:] == [
        {"name": "Attack", "rating": 5, "loaded": False, "damage": "M"},
        {"name": "Poison", "rating": 2, "loaded": False},
    ]


@pytest.mark.parametrize(
    ("deck", "rule"),
    [
        ({"Bod": 8}, "add up to 26; the limit is 3 x MPCP, 24"),
        ({"Masking": 9, "Bod": 1}, "Masking is 9; no persona rating or utility may exceed the MPCP"),
        ({"Response Increase": 3}, "the limit is MPCP / 4"),
        ({"ProgramsInStorage": [{"Name": "Browse", "Rating": 4, "Size": 20}]}, "multiplier 1 gives 16 Mp"),
        ({"ProgramsInStorage": [{"Name": "Solitaire", "Rating": 4}]}, "Solitaire: not carried over"),
        ({"Memory": 120}, "must fit in active memory"),
    ],
)
def test_an_illegal_deck_is_imported_with_the_rule_that_it_breaks(deck, rule):
    (warning,) = summary(deck)["warnings"]
    assert rule in warning


def test_house_ruled_numbers_are_kept_as_written():
    sheet = summary({"Bod": 11, "ProgramsInStorage": [{"Name": "Browse", "Rating": 4, "Size": 20}]})["sheet"]
    assert (sheet["deck"]["bod"], sheet["programs"][0]["size"]) == (11, 20)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"decks": []}, "has no cyberdeck"),
        ({"selectedDeckIndex": 2}, "there is no such deck"),
        ({"deck": {"Persona": "high"}}, "the selected deck: persona"),
    ],
)
def test_a_file_with_no_usable_deck_is_refused(changes, cause):
    with pytest.raises(Problem, match=cause):
        summary(**changes)
