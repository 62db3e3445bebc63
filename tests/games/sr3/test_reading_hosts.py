import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jackpoint.base import toml_file
from jackpoint.base.errors import Problem
from jackpoint.games.sr3.generator.host import generate
from jackpoint.games.sr3.readers import hosts
from jackpoint.games.sr3.sheets import notation

FILES = Path(__file__).parent / "files"
RATINGS = ("security", "access", "control", "index", "files", "slave")
STATS = "Shed\nGreen-5/9/10/8/9/8\n"


def host(name, code, ratings, *steps):
    sheaf = [{"step": step, "alert": alert, "ic": ic} for step, alert, *ic in steps]
    return {"name": name, "kind": "host", "code": code, "sheaf": sheaf} | dict(
        zip(RATINGS, ratings, strict=True)
    )


def ic(kind, rating, **more):
    return {"type": kind, "rating": rating, **more}


PAYLOAD = [ic("killer", 6), ic("crippler", 3, attribute="evasion")]
CLINIC = [
    host(
        "Street Clinic",
        "green",
        (6, 9, 10, 8, 11, 7),
        (3, None, ic("probe", 4)),
        (7, None, ic("probe", 5, trap=[ic("blaster", 6)])),
        (12, "passive", ic("tar pit", 5, utility="operational")),
        (16, None, ic("ripper", 6, attribute="sensor", options={"armor": 1, "shift": 1})),
        (20, "active", ic("construct", 5, options={"shield": 1}, payload=PAYLOAD)),
        (24, None, ic("lethal", 7, options={"expert defense": 1})),
        (29, "shutdown"),
    ),
    host(
        "Pharmacy Vault",
        "red",
        (8, 14, 15, 13, 16, 12),
        (2, None, ic("scout", 7)),
        (5, None, ic("non-lethal", 9)),
    ),
]


def read(text):
    return [
        notation.as_json(system)
        for system in hosts.read(toml_file.decode(text.encode(), "notes"), "notes").systems
    ]


@pytest.mark.parametrize("name", ["clinic.txt", "clinic.md", "clinic.csv"])
@pytest.mark.parametrize(
    "saved",
    [
        str,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: "Plans\n\n" + text.replace("\n", "\n\n"),
    ],
    ids=["clean", "windows", "titled and spaced"],
)
def test_text_markdown_and_csv_give_the_same_hosts(name, saved):
    assert read(saved((FILES / name).read_text("utf-8"))) == CLINIC


@pytest.mark.parametrize("separator", ";\t")
def test_a_spreadsheet_may_use_another_separator_and_any_case(separator):
    rows = ["HOST|code|sv|a|c|i|f|s|trigger|ic|rating", "Shed|GREEN|5|9|10|8|9|8|4|KILLER|6", "||||||||||"]
    expected = host("Shed", "green", (5, 9, 10, 8, 9, 8), (4, None, ic("killer", 6)))
    assert read("\n".join(rows).replace("|", separator)) == [expected]


def test_every_cause_is_named_with_its_line():
    with pytest.raises(Problem) as refusal:
        read("Kiosk\nBlue-4/8/8/7\n\n2 Probe-4\n5 Wall-3\n")
    first, second = str(refusal.value).splitlines()
    assert "line 2: 4 numbers where 6 are needed" in first
    assert "line 5: 'Wall' is not an IC type" in second


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no host found"),
        ("4 Probe-6\n9 Shutdown", "line 1: a step comes before any stat line"),
        ("Shed\n5/9/10/8/9/8", "line 2: a stat line starts with its security code"),
        ("Shed\nPurple-5/9/10/8/9/8", "line 2: a stat line starts with its security code"),
        ("Shed\nGreen-5/9/10/8/9/8/7", "line 2: 7 numbers where 6 are needed"),
        ("Shed\nGreen-5.5/9/10/8/9", "line 2: 5 numbers where 6 are needed"),
        ("Shed\nGreen-5/9(11)/10/8/9", "line 2: "),
        ("Shed\nGreen-5/9/10/8/9/8.5", "line 2: Slave is '8.5'"),
        ("Shed\nGreen-5/9/?/8/9/8", "line 2: Control is '.'"),
        ("Shed\nGreen-5/9/100/8/9/8", "line 2: Control is 100"),
        ("Shed\nGreen-5\nACIFS: 9/10/8/9", "line 3: 4 numbers where 5 are needed"),
        ("Shed\nGreen-5\nAccess: 8-10\nControl 9, Index 8, Files 9, Slave 8", "line 3: Access is '8-10'"),
        ("Shed\nGreen-5\nAccess 9, Control 10, Files 9, Slave 8", "no rating for Index"),
        (STATS + "Access: 12", "line 3: Access is given twice, as 9 and 12"),
        (STATS + "1O Killer-6", "line 3: the step '1O' is not a whole number"),
        (STATS + "File: Plans, 1.5 Mp", "line 3: the size '1.5' is not a whole number"),
        (STATS + "File: Plans, 1.000 Mp", "line 3: the size '1.000' is not a whole number"),
        (STATS + "File: Plans, 10 Mp, Scramble-60", "line 3: the rating in 'Scramble-60'"),
        (STATS + "4 Killer-6 7", "line 3: killer IC has rating 6 and also 7"),
        (STATS + "4 Killer-6/8", "line 3: the rating in 'Killer-6/8'"),
        (STATS + "4 Killer-1D6", "line 3: the rating in 'Killer-1D6'"),
        (STATS + "4 Killer-60", "line 3: step 4: rating"),
        (STATS + "4 Probe-4\n6 Probe-5\n4 Killer-4", "line 5: step 4 is already on line 3"),
        (STATS + "4 " + "Probe-4 x8 (" * 7, "more than the limit of 100 pieces of IC"),
        (STATS * 201, "limit of 200 hosts"),
        ('{"hosts": [', "line 1: not valid JSON"),
        ('{"a":' * 20000, "nested too deeply"),
        ('{"attributes": {}}', "not a Matrixrun run file"),
    ],
    ids=lambda value: value[-24:],
)
def test_what_is_unclear_or_too_large_is_refused(text, cause):
    with pytest.raises(Problem, match=cause):
        read(text)


def test_a_name_of_60_characters_is_kept_and_a_longer_one_is_shortened_aloud():
    name = "Transorbital Freight and Forwarding, the Tacoma Harbor Annex"
    whole, cut = (hosts.read(f"{each}\nBlue-4/8/8/8/8/8", "notes") for each in (name, f"{name} East"))
    assert (len(name), whole.systems[0].name, whole.warnings) == (60, name, [])
    assert (cut.systems[0].name, cut.systems[0].notes) == (
        name.replace("the ", ""),
        f"Full name: {name} East",
    )
    assert "a name is shortened to 60 characters" in cut.warnings[0]


def test_a_doubtful_number_refuses_only_its_own_host():
    reading = hosts.read(
        f"{STATS}4 Probe-4\n\nKiosk\nBlue-4/8/8/7\n2 Killer\n\nYard\nRed-9/9/9/9/9/9", "notes"
    )
    assert [(each.name, len(each.sheaf)) for each in reading.systems] == [("Shed", 1), ("Yard", 0)]
    (mistake,), (warning,) = reading.mistakes, reading.warnings
    assert warning == f"a host is not imported: {mistake}"
    assert "line 6: 4 numbers where 6 are needed" in mistake
    assert mistake.endswith("(Kiosk)")


def test_a_matrixrun_file_is_carried_over_and_the_rest_is_listed():
    reading = hosts.read((FILES / "run.json").read_text(), "run.json")
    front, core = map(notation.as_json, reading.systems)
    assert [front[key] for key in RATINGS] == [4, 8, 9, 7, 10, 6]
    assert [(step["step"], step["alert"]) for step in front["sheaf"]] == [
        (4, None),
        (9, "passive"),
        (20, "shutdown"),
    ]
    assert [each["type"] for each in front["sheaf"][1]["ic"][0]["payload"]] == ["ripper", "tar baby"]
    assert front["data"] == [
        {"name": "patients.db", "size": 60, "paydata": 2, "scramble": 6, "bomb": {"rating": 5}}
    ]
    assert front["links"] == front["one_way"] == ["Core"]
    assert (core["code"], core["ultraviolet"]) == ("red", True)
    assert core["sheaf"][0]["ic"] == [ic("non-lethal", 8, options={"expert offense": 1, "party cluster": 1})]
    for lost in (
        "what its trap holds",
        "Worm-5",
        "weather = stormy",
        "subsystemVariants",
        "UV",
        "Back door",
    ):
        assert any(lost in warning for warning in reading.warnings), lost


@given(st.sampled_from(["blue", "green", "orange", "red"]), st.integers(0, 10**6))
def test_a_printed_host_reads_back(code, seed):
    made = generate("Shed", code, "hard", seed, business="none")
    (found,) = hosts.read(notation.text(made), "printed").systems
    assert (found.code, found.ratings, found.sheaf) == (made.code, made.ratings, made.sheaf)
    assert (found.bouncer, found.worms, found.scramble) == (made.bouncer, made.worms, made.scramble)
    assert notation.text(found) == notation.text(made)


@given(st.sampled_from(["clinic.txt", "clinic.md", "clinic.csv", "run.json", "wiki.md"]), st.data())
def test_a_damaged_file_is_read_or_refused_and_never_crashes(name, data):
    text = (FILES / name).read_text("utf-8")
    start = data.draw(st.integers(0, len(text)))
    damaged = (
        text[:start]
        + data.draw(st.text('0-/(),|;"\n²a', max_size=4))
        + text[start + data.draw(st.integers(0, 30)) :]
    )
    try:
        assert json.dumps(read(damaged)).startswith('[{"name"')
    except Problem as problem:
        refusal = str(problem)
    else:
        return
    assert refusal.startswith("notes")


@pytest.mark.parametrize(
    "text",
    [
        "Shed (Green-5/9/10/8/9/8)\nSheaf: 4 Trap Trace-6 (Killer-5), 9 Passive Alert",
        "Host: Shed\nSecurity Rating: Green-5\nAccess: 9\nControl: 10\nIndex: 8\nFiles: 9\nSlave: 8\n"
        "Trigger Step  Event\n4: Trace IC, rating 6 (Trap: Killer-5)\n9. passive",
        "Shed\nGreen-Easy \uff15/9/10/8/9/8\nTrap Trace-6 (Killer-5) at step 4\nPassive alert @ 9",
    ],
)
def test_labels_and_a_sheaf_on_one_line_are_understood(text):
    steps = (4, None, ic("trace", 6, trap=[ic("killer", 5)])), (9, "passive")
    assert read(text) == [host("Shed", "green", (5, 9, 10, 8, 9, 8), *steps)]


def test_scramble_on_a_sheaf_is_kept_as_a_note_and_said():
    reading = hosts.read(STATS + "4 Scramble-6, Probe-4", "notes")
    (step,) = reading.systems[0].sheaf
    assert ([each.type for each in step.ic], step.notes) == (["probe"], "Scramble-6")
    assert reading.warnings[0].startswith("line 3: scramble IC guards")


@pytest.mark.parametrize("written", ["Killer-6 x2", "2x Killer-6", "Killer 6 (\u00d72)"])
def test_ic_may_be_counted(written):
    assert read(f"{STATS}4 {written}")[0]["sheaf"][0]["ic"] == [ic("killer", 6)] * 2


def test_files_devices_notes_and_links_follow_a_sheaf():
    lines = "4 Probe-4\nFile: Plans (1,200 Mp), 2 paydata points, Data Bomb-5\nFile: Gossip\n"
    lines += "Slave: Door, Scramble IC 4, opens inward\nLink: Yard\nNote: Red 5 is on duty"
    (found,) = read(STATS + lines)
    plans = {"name": "Plans", "size": 1200, "paydata": 2, "bomb": {"rating": 5}}
    assert found["data"] == [plans, {"name": "Gossip", "size": 10}]
    assert found["devices"] == [{"name": "Door", "scramble": 4, "notes": "opens inward"}]
    assert (found["links"], found["notes"]) == (["Yard"], "Red 5 is on duty")


def test_an_accent_takes_no_room_of_its_own():
    name = "Cafe\u0301 Zoe\u0308 of Montre\u0301al"
    assert read(f"{name}\nBlue-4/8/8/8/8/8")[0]["name"] == "Café Zoë of Montréal"


def test_a_matrixrun_file_may_be_in_capitals():
    source = (FILES / "run.json").read_text()
    assert read(source.replace('"host"', '"HOST"').replace('"passive"', '"PASSIVE"')) == read(source)
