import json
from pathlib import Path

import pytest

from jackpoint.base.errors import Problem
from jackpoint.games.sr3.readers import character, program_names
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


@pytest.mark.parametrize(
    ("skills", "computer", "programming"),
    [
        ([{"name": "Computer", "rating": 6, "specialization": False}], 6, None),
        ([{"name": "Computer", "rating": "6", "specialization": "Decking"}], 7, 5),
        ([{"name": "Computers", "rating": 6, "specialization": "Programming"}], 5, 7),
        ([{"name": "Computer", "rating": 6, "specialization": "Hardware"}], 5, None),
        ([{"name": "Computer", "rating": 4}, {"name": "Computer (Decking)", "rating": 6}], 6, 4),
        ([{"name": "Computer", "rating": 4}, {"name": "Computer B/R", "rating": 6}], 4, None),
    ],
)
def test_a_specialization_is_one_higher_and_the_rest_of_the_skill_one_lower(skills, computer, programming):
    sheet = summary(skills=skills)["sheet"]
    assert (sheet["computer"], sheet.get("programming")) == (computer, programming)


CUSTOM = {
    "name": "Lunchbox",
    "mpcp": 6,
    "bod": 4,
    "evasion": 4,
    "masking": 5,
    "sensor": 3,
    "asistType": "cold",
}
CUSTOM |= {"activeMemoryMp": 300, "storageMemoryMp": "1,200 Mp", "ioSpeedMePS": 150, "iccmFilter": True}


def test_a_custom_deck_is_read_or_named():
    found = summary(decks=[], customDecks=[CUSTOM], selectedDeckIndex=False)
    persona = {"model": "Lunchbox", "mpcp": 6, "bod": 4, "evasion": 4, "masking": 5, "sensor": 3}
    parts = {"active_memory": 300, "storage": 1200, "io_speed": 150, "asist": "cold", "iccm": True}
    assert found["sheet"]["deck"] == persona | parts
    assert "no programs" in found["warnings"][0]
    assert summary(customDecks=[CUSTOM])["warnings"][0].startswith("Lunchbox: a custom deck is left out")


def test_matrixruns_decker_keeps_its_pool_and_programs():
    data = json.loads((Path(__file__).parent / "files" / "notes" / "matrixrun-decker.json").read_text())
    data |= {
        "hackingPool": 7,
        "programs": [{"name": "Attack", "rating": 4, "damageCode": "S", "loaded": True}],
    }
    decker, warnings = character.read(f"My decker:\n```json\n{json.dumps(data)}\n```", "tern.md")
    assert (decker.name, decker.computer, decker.hacking_pool, warnings) == ("Tern", 6, 7, [])
    assert (decker.programs[0].damage, decker.programs[0].megapulses) == ("S", 64)


@pytest.mark.parametrize("edition", ["SR2", "sr2e", "2nd", "Second Edition"])
def test_a_second_edition_file_is_noticed(edition):
    assert "second edition" in summary(edition=edition)["warnings"][0]
    assert summary(edition="SR3")["warnings"] == []


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ('{"edition": "SR5", "attributes": {"Body": 3}}', "for Shadowrun's fifth edition"),
        ('{"system": {"attributes": {}}, "_stats": {"systemId": "shadowrun6-eden"}}', "sixth edition"),
        ('{"attributes": {"agility": 4, "logic": 6}}', "for a later edition of Shadowrun"),
        ('{"flags": {"exportSource": {"system": "dnd5e"}}}', "for Dungeons & Dragons"),
        ('{"game": "Traveller", "attributes": {}}', "for another game, 'Traveller'"),
        ('{"attributes": [1, 2]}', "from another game or program"),
        ("<character><gameedition>SR5</gameedition></character>", "fifth edition"),
        ('{"type": "sr-custom-deck", "design": {"mpcp": 6}}', "a deck with no decker"),
        ('{"hosts": []}', "import it on the map"),
    ],
)
def test_a_file_for_another_game_is_refused_in_plain_words(source, said):
    with pytest.raises(Problem, match=said):
        character.read(source, "file")


@pytest.mark.parametrize(
    ("written", "keyword"),
    [
        ("Erosion: Blinder", "Blinder"),
        ("erosion (poison)", "Poison"),
        ("Erosion - Masking", "Reveal"),
        ("Attack (Serious)", "Attack-S"),
        ("attack-m", "Attack-M"),
        ("read-write", "Read/Write"),
        ("Armour utility", "Armor"),
        ("Tar Baby", "Tar Baby"),
    ],
)
def test_a_programs_name_is_resolved(written, keyword):
    assert program_names.resolve(written) == keyword
