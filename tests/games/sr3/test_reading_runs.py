"""The JSON that other programs save hosts in."""

import json
from pathlib import Path

import pytest

from jackpoint.base.errors import Problem
from jackpoint.games.sr3.readers import fixes, hosts
from jackpoint.games.sr3.sheets import notation

SOURCE = (Path(__file__).parent / "files" / "run.json").read_text()
RATINGS = {"access": 8, "control": 9, "index": 7, "files": 10, "slave": 6}


def node(name, **more):
    return {
        "id": name,
        "name": name,
        "securityCode": "Green",
        "securityValue": 4,
        "subsystems": RATINGS,
    } | more


def read(*nodes, **more):
    return hosts.read(json.dumps({"hosts": nodes} | more, indent=1), "run.json")


@pytest.mark.parametrize(
    "page", ["```json\n{}\n```", "# Friday\r\n\r\nThe run:\r\n~~~\r\n{}\r\n~~~\r\nHave fun."]
)
def test_json_in_a_fence_is_read(page):
    assert hosts.read(page.format(SOURCE), "run.md").systems == hosts.read(SOURCE, "run.json").systems


def test_a_mistake_in_a_fence_has_the_pages_line():
    with pytest.raises(Problem, match="line 5: not valid JSON"):
        hosts.read('# Friday\n\n```json\n{"hosts":\n}\n```', "run.md")


def test_other_json_in_a_fence_hides_no_host():
    assert (
        hosts.read('# Shed\nGreen-5/9/10/8/9/8\n```json\n{"a": 1}\n```', "notes.md").systems[0].name == "Shed"
    )


STORY = {
    "name": "Cold call",
    "description": "Find the memo.",
    "gmNotes": "It is a trap.",
    "entryHostIds": ["Gate"],
}
GATE = node("Gate", nodeType="san", nextHostIds=["Lobby"])
LOBBY = node(
    "Lobby",
    description="A tea garden.",
    files=[{"name": "Memo", "sizeMp": "1.1E+01", "description": "Meet at noon."}],
    slaves=[{"name": "Camera", "description": "Two guards."}],
)


def test_the_story_is_kept():
    reading = read(node("Vault"), GATE, LOBBY, hostGMNotes={"Lobby": "Bribable."}, **STORY)
    assert reading.story == {
        "name": "Cold call",
        "briefing": "Find the memo.",
        "jackpoint": {"system": "Lobby"},
    }
    lobby = reading.systems[1]
    assert (lobby.description, lobby.devices[0].feed) == ("A tea garden.", "Two guards.")
    assert (lobby.data[0].contents, lobby.data[0].size) == ("Meet at noon.", 11)
    assert lobby.notes == "Bribable.\nEntry point of 'Cold call'\nIt is a trap.\nBriefing: Find the memo."


def test_a_text_that_is_too_long_ends_in_the_notes():
    words = [f"word{n}" for n in range(200)]
    reading = read(node("Lobby", description=" ".join(words)))
    (lobby,) = reading.systems
    assert f"{lobby.description} {lobby.notes.partition(': ')[2]}".split() == words
    assert reading.warnings == [
        "Lobby: there is room for 1,000 characters of description; the rest is in the notes"
    ]


def test_what_is_written_of_a_san_is_kept_where_it_leads():
    gate = GATE | {"description": "A paper door."}
    (lobby,) = read(gate, node("Lobby"), entryHostIds=["Gate"], hostGMNotes={"Gate": "It creaks."}).systems
    assert "The way in, Gate: A paper door. It creaks." in lobby.notes


def test_the_way_in_is_the_rtg_if_there_is_one():
    reading = read(node("Lobby"), rtg=node("Seattle", region="UCAS"), entryHostIds=["Lobby"])
    grid = reading.systems[1]
    assert (grid.kind, grid.links, reading.story["jackpoint"]) == ("rtg", ["Lobby"], {"system": "Seattle"})


def test_warnings_are_grouped_and_name_every_place():
    ic = [{"type": "ProbeWithTrap", "rating": 5, "options": ["Expert"]}]
    sheaf = [{"triggerValue": tally, "ic": ic} for tally in range(1, 11)]
    expert, trap = read(*(node(name, securitySheaf=sheaf) for name in ("One", "Two", "Three"))).warnings
    steps = "(steps 1, 2, 3, 4, 5, 6, 7, 8, 9, 10)"
    assert "expert in" in expert
    assert trap.endswith(f": One {steps}; Two {steps}; Three {steps}")


@pytest.mark.parametrize(
    "doubt", [{"securityValue": "high"}, {"subsystems": {"access": 8}}, {"securityCode": "Mauve"}]
)
def test_a_doubtful_host_refuses_no_other(doubt):
    reading = read(node("Lobby", nextHostIds=["Vault"]), node("Vault", **doubt))
    assert [system.name for system in reading.systems] == ["Lobby"]
    assert reading.warnings[0].startswith("a host is not imported: run.json, Vault: ")
    assert "Lobby to 'Vault'" in reading.warnings[-1]


def test_an_unknown_word_is_a_note_with_its_fix():
    ic = [{"type": "Kiler", "rating": 6}, {"type": "ScramblerIC", "rating": 4}]
    ic += [{"type": "TarPit", "rating": 5, "options": ["Glitter"]}]
    source = json.dumps({"hosts": [node("Lobby", securitySheaf=[{"triggerValue": 4, "ic": ic}])]}, indent=1)
    reading = hosts.read(source, "run.json")
    (step,) = reading.systems[0].sheaf
    assert (notation.events(step), step.notes) == ("Tar Pit-5 (Operational)", "Kiler-6\nGlitter\nScramble-4")
    assert fixes.apply(source, reading.fixes) == source.replace("Kiler", "Killer")


@pytest.mark.parametrize(
    ("data", "cause"),
    [({"v": "1.0", "e": "AAAA"}, "encrypted file"), ({"attributes": {}}, "import it as a decker")],
)
def test_matrixruns_other_files_are_named(data, cause):
    with pytest.raises(Problem, match=cause):
        hosts.read(json.dumps(data), "run.json")


def test_the_host_generators_project_is_read():
    events = [
        {"ICStep": 4, "ICName": "Ripper", "ICRating": "6", "ICSubType": "Jam", "ICOptions": ["Armor", ""]},
        {
            "ICStep": 8,
            "ICName": "Trace",
            "ICRating": "7",
            "ICSubType": " with trap Killer-5",
            "ICOptions": "Shifting",
        },
        {"ICStep": 9, "ICName": "Probe", "ICRating": "7", "ICSubType": False, "ICOptions": False},
        {"ICStep": 12, "EventName": "Shutdown"},
    ]
    surprise = {"type": "Scramble IC", "options": {"extra": " guarding Access subsystem", "rating": "5"}}
    project = {"SystemName": "Kelp Farm", "ACIFS": "RED-7 (ACIFS) 12/11/13/12/11", "EventList": events}
    project |= {
        "PayDataList": [{"size": "40 Mp", "defType": "Tapeworm", "defRating": "6"}],
        "SystemSurprise": [surprise],
    }
    reading = hosts.read(json.dumps(project), "kelp.json")
    assert reading.warnings == []
    assert notation.text(reading.systems[0]).splitlines() == [
        "Kelp Farm",
        "Red-7/12/11/13/12/11",
        "4   Ripper-6 (Sensor, Armor)",
        "8   Trap Trace-7 (Shift, Killer-5)",
        "9   Probe-7",
        "12  Shutdown",
        "File: Paydata 1, 40 Mp, 1 paydata, Tapeworm-6",
        "Note: Scramble-5 on Access",
    ]
