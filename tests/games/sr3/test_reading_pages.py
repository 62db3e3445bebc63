"""How a page of notes is laid out: names, ratings, where a sheaf ends, lists and tables."""

from pathlib import Path

import pytest

from jackpoint.base.model import LONGEST_NAME
from jackpoint.games.sr3.readers import hosts
from jackpoint.games.sr3.sheets import notation

FILES = Path(__file__).parent / "files"
LINE = "Green-5/9/10/8/11/7"
SHED = f"Shed\n{LINE}\n"


def read(text, known=None):
    return hosts.read(text, "notes", known)


def one(text):
    (system,) = read(text).systems
    return system


def sheaf(system):
    return [(step.step, notation.events(step)) for step in system.sheaf]


@pytest.mark.parametrize(
    "text",
    [
        "## Cold Room\n```\n{}\n```",
        "## Cold Room\n~~~text\nACIFS:\n{}\n~~~",
        "Cold Room\nOrange Average\n{}",
        "## Cold Room (Green, Easy)\n{}",
        "## Cold Room\nRun by the union\n\n{}",
        "## Cold Room\nRedmond Barrens\n{}",
        "# Cold Room\n## Overview\nIt is cold.\n## History\nIt was warm.\n## Host Stats\n{}",
        "# Friday's job\n\nCold Room\n{}",
        "Session 12\nCold Room\n{}",
        "Cold Room\nRedmond Barrens\n{}",
        "Cold Room\n\nRun by the union\n\n{}",
        "Cold Room\n=========\n{}",
        "== Cold Room ==\n'''Security:''' {}",
        "<h2>Cold Room</h2>\n<p><b>{}</b></p>",
        "[b]Cold Room[/b]\n[code]{}[/code]",
        "**Cold Room**\n\nSecurity Rating: {}",
        "1. Cold Room: {}",
        "Cold Room\n{}\nLinks to Yard",
        "Host: Cold Room\nOwner: Ares\n{}",
        "# Cold Room\nThe locals know that it is a {} system.",
        "---\ntitle: Examples - Cold Room\n---\n## Cold Room\nText.\n## Its Sysop\nText.\n## System\n{}",
    ],
)
def test_a_hosts_name_is_its_heading(text):
    found = one(text.format(LINE))
    assert (found.name, notation.stat_line(found)) == ("Cold Room", LINE)


def test_several_hosts_keep_their_own_names_however_alike():
    text = f"# Ares\n## Security\n{LINE}\n## Payroll\n### Stats\n{LINE}\n\nRed 9\n{LINE}\n4 Probe-4\n{LINE}"
    assert [system.name for system in read(text).systems] == ["Security", "Payroll", "Red 9", "Host 4"]


@pytest.mark.parametrize(
    "ratings",
    [
        "GREEN-5 (ACIFS) 9/10/8/11/7",
        "Green 5-9/10/8/11/7",
        "Green-5 (A/C/I/F/S: 9/10/8/11/7)",
        "Green-5\nACIFS: 9 / 10 / 8 / 11 / 7",
        "Green-5\n9/10/8/11/7",
        "Green-5, A9 C10 I8 F11 S7",
        "Green-5\nAccess Files Slave Index Control\n9 11 7 8 10",
        "Green-5/9/1.0E+01/8/1.1E+01/7",
        "Security code: Green\nSecurity value: 5\nAccess 9, Control 10, Index 8, Files 11, Slave 7",
        "* **Slave**: 7\n* **Files**: 11\n* **Index**: 8\n* **Control**: 10\n"
        "* **Access**: 9\n* **Rating**: Green 5",
        "Green-5\n\n| Access | Control | Index | Files | Slave |\n|-|-|-|-|-|\n| 9 | 10 | 8 | 11 | 7 |",
        "| Stat | Value |\n|-|-|\n|Security|Green-5|\n|Access|9|\n|Control|10|\n"
        "|Index|8|\n|Files|11|\n|Slave|7|",
        "Green-5\n{|\n! Access !! Control !! Index !! Files !! Slave\n|-\n| 9 || 10\n| 8\n| 11\n| 7\n|}",
        'Code;SV;A;C;I;F;S\nGreen;5,0;9,00;1.0E+01;8;"1,1E+01";7.0',
    ],
)
def test_ratings_are_read_in_any_layout(ratings):
    reading = read(f"Shed\n{ratings}\n\n4 Probe-4")
    (found,) = reading.systems
    assert (found.name, notation.stat_line(found), sheaf(found)) == ("Shed", LINE, [(4, "Probe-4")])
    assert reading.warnings == []


def test_a_wiki_page_is_one_host_and_its_prose_is_notes():
    reading = read((FILES / "wiki.md").read_text())
    (found,) = reading.systems
    assert (found.name, notation.stat_line(found)) == ("Ferry Board", "Blue-4/6/7/6/5/4")
    assert sheaf(found) == [(4, "Probe-4"), (10, "Passive Alert"), (12, ""), (16, "Shutdown")]
    assert (found.data, found.devices, len(reading.warnings)) == ([], [], 2)
    for kept in (
        "sells tickets",
        "purser's office is 14+",
        "Usual IC: Probe-4",
        "Would Killer-5 be too much?",
    ):
        assert kept in found.notes


@pytest.mark.parametrize("last", ["10 Shutdown", "- 10 Trace-4", "| 10 | Trace-4 |"])
@pytest.mark.parametrize(
    "prose",
    [
        "Killer-6",
        "\n- Killer-6",
        "In reserve:\n- Killer-6",
        "## Tactics\n1. Killer-6 goes first",
        "3 guards patrol the yard",
        "24 hours a day, somebody watches",
        "90 Mp",
        "At night it becomes Red-9/12/12/12/12/12.",
        "Its sysop has MPCP-8/6/6/6/6",
        "\n| d6 | Rumour |\n|-|-|\n| 12 | Killer-6 is coming |",
        "x" * 3000,
    ],
    ids=lambda text: text[:20],
)
def test_prose_after_a_sheaf_joins_no_step(last, prose):
    reading = read(f"{SHED}{last}\n{prose}")
    (found,) = reading.systems
    assert sheaf(found) == sheaf(one(SHED + last))
    assert prose.strip("|\n ").split()[-1] in found.notes
    assert "kept in the host's notes" in reading.warnings[0]


@pytest.mark.parametrize(
    "steps",
    [
        "4 Probe-4\n    Killer-5\n8 Shutdown",
        "4 Probe-4\nKiller-5\n8 Shutdown",
        "Step 4:\n- Probe-4\n- Killer-5\n\nStep 8:\n- Shutdown",
        "### Step 4\n\nProbe-4, Killer-5\n\n### Step 8\n\nShutdown",
        "1. Step 4: Probe-4, Killer-5\n2. Step 8: Shutdown",
        "Trigger Step Event 4 Probe-4, Killer-5 8 Shutdown",
        "4-7: Probe-4 + Killer-5\n8+: Shutdown",
        "Shutdown: 8\nTally 4 → Probe-4 and Killer-5",
        "| Step | Tally | IC / Event |\n|-|-|-|\n| 1 | 4 | Probe-4<br>Killer-5 |\n| 2 | 8 | Shutdown |",
        "Trigger\tEvent\n4\tProbe-4\n\tKiller-5\n8\tShutdown",
    ],
)
def test_a_sheaf_is_read_in_any_layout(steps):
    reading = read(SHED + steps)
    assert (sheaf(reading.systems[0]), reading.warnings) == ([(4, "Probe-4, Killer-5"), (8, "Shutdown")], [])


@pytest.mark.parametrize("caption", ["Always running:\n- ", "Always Loaded IC: ", "### On entry\n"])
def test_ic_that_is_always_running_is_on_step_0(caption):
    found = one(f"{SHED}{caption}Probe-4, Scramble-6 on Access\n\n5 Shutdown")
    assert (sheaf(found), found.scramble) == ([(0, "Probe-4"), (5, "Shutdown")], 6)


LISTS = {
    "data": [{"name": "Payroll", "size": 40}, {"name": "Patients", "size": 60, "paydata": 2, "scramble": 4}],
    "devices": [{"name": "Camera 2"}, {"name": "Maglock", "bomb": {"rating": 5}}],
    "links": ["Harbour LTG", "Cold Room"],
}


@pytest.mark.parametrize(
    "lists",
    [
        "Files: Payroll, 40 Mp, Patients, 60 Mp, 2 paydata, Scramble-4\n"
        "Slaves: Camera 2, Maglock (Data Bomb-5)\nLinks: Harbour LTG and Cold Room",
        "Files: Payroll 40Mp; Patients (60 Mp, paydata: 2, Scramble IC 4)\n"
        "Devices: Camera 2; Maglock\nData Bomb-5 on the maglock\nConnected to: Harbour LTG, Cold Room.",
        "### Files\n- Payroll — 40 Mp\n- **Patients**: 60 Mp, 2 points, protected by Scramble-4\n"
        "### Devices\n- Camera 2\n- Maglock with Data Bomb-5\n### Links\n"
        "- [[Harbour LTG]]\n- [Cold Room](a.md)",
        "Links:\nHarbour LTG\nCold Room\nDevices:\nCamera 2\nMaglock, Data Bomb 5\n"
        "Files:\n1. Payroll, 40 Mp\n2. 60 Mp: Patients, 2 paydata, Scramble (4)",
        "| Name | Size (Mp) | Paydata | Defence |\n|-|-|-|-|\n| Payroll | 40 | no | none |\n"
        "| Patients | 6.0E+01 | 2 | Scramble-4 |\n\n| Device | Data Bomb |\n|-|-|\n"
        "| Camera 2 | |\n| Maglock | 5 |\n"
        "\n| Link | |\n|-|-|\n| Harbour LTG | |\n| Cold Room | |",
        "Step,Event\n4,Probe-4\n,\nFile,Size,Paydata,Guard\nPayroll,40,,\nPatients,60,2,Scramble-4\n,\n"
        "Device,Guard\nCamera 2,\nMaglock,Data Bomb-5\nLinks:,Harbour LTG,Cold Room",
    ],
)
def test_lists_are_lists(lists):
    reading = read(SHED + lists, known=LISTS["links"])
    found = reading.systems[0].written()
    assert ({key: found.get(key) for key in LISTS}, reading.warnings) == (LISTS, [])


def test_a_generators_paydata_keeps_its_guards_or_says_that_they_were_lost():
    text = f"{LINE.lower()}\n\nStep: Event\n5: Shutdown\n\n"
    text += "Paydata\n80 Mp (Pavlov IC-6)\n60 Mp ([object Object])\n"
    reading = read(f"{text}{LINE}\n5: Shutdown\n\nPaydata\nNone\n\n{LINE}")
    first, second, third = reading.systems
    assert [(file.size, file.paydata, file.briefed) for file in first.data] == [
        (80, 1, False),
        (60, 1, False),
    ]
    assert (first.data[0].bomb.type, second.data, third.name) == ("pavlov", [], "Host 3")
    assert [warning[:32] for warning in reading.warnings] == ["line 8: the generator left out w"]


def test_paydata_may_be_counted_before_it_is_listed_or_given_in_nuyen():
    found = one(f"{SHED}Paydata: 3 points\n90 Mp\nLoan book, 45 Mp, 10,000¥")
    assert [(file.size, file.paydata) for file in found.data] == [(90, 1), (45, 2)]


def test_an_alert_between_two_steps_is_given_to_neither():
    found = one(f"{SHED}5 Probe-5\nPassive Alert\n10 Killer-5")
    assert (sheaf(found), found.notes) == ([(5, "Probe-5"), (10, "Killer-5")], "Passive Alert")


def test_a_whole_sheaf_may_be_one_cell_and_a_name_may_have_two_lines():
    found = one(f'Host,Ratings,Sheaf\n"Old\nShed",{LINE},4 Probe-4; 8 Shutdown')
    assert (found.name, sheaf(found)) == ("Old Shed", [(4, "Probe-4"), (8, "Shutdown")])


def test_scramble_on_a_subsystem_guards_all_that_is_in_it():
    found = one(f"{SHED}Scramble-7 attached to Slave Nodes\nDevices: Door, Lift\nFile: Plans, 10 Mp")
    assert [each.scramble for each in (*found.devices, *found.data)] == [7, 7, None]
    assert found.notes == "Scramble-7 attached to Slave Nodes"


def test_a_link_to_an_unknown_system_is_named():
    text = f"{SHED}Links: Yard, Tacoma LTG, Nowhere\n\nYard\n{LINE}"
    assert read(text, known=["Tacoma LTG"]).warnings == [
        "Shed to 'Nowhere': a link leads to a system that is neither in this file nor on the map"
    ]


def test_a_sheaf_in_another_table_goes_to_the_host_that_it_names():
    table = f"| Host | Ratings | Owner |\n|-|-|-|\n| One | {LINE} | Ares |\n| Two | {LINE} | |\n\n"
    first, second = read(
        f"{table}|Host|Step|Event|\n|-|-|-|\n|One|4|Probe-4|\n||8|Shutdown|\n|Two|3|Scout-5|"
    ).systems
    assert (sheaf(first), first.notes) == ([(4, "Probe-4"), (8, "Shutdown")], "Owner: Ares")
    assert sheaf(second) == [(3, "Scout-5")]


def test_what_a_sheet_has_no_room_for_is_in_its_notes():
    steps = "".join(f"{n} Probe-{n % 9 + 1}\n" for n in range(1, 31))
    reading = read(f"{SHED}{steps}40 Shutdown\nDevices: {', '.join(f'Door {n}' for n in range(20))}")
    (found,) = reading.systems
    assert (len(found.sheaf), sheaf(found)[-1], len(found.devices)) == (24, (40, "Shutdown"), 16)
    assert ("step 30" in found.notes, "Door 19" in found.notes, len(reading.warnings)) == (True, True, 2)


def test_links_follow_names_that_are_shortened():
    east, west = (f"{'Very ' * (LONGEST_NAME // 5)}Long {side} Wing" for side in ("East", "West"))
    reading = read(f"# {east}\n{LINE}\nLink: {west}\n# {west}\n{LINE}")
    first, second = reading.systems
    assert ("East" in first.name, "West" in second.name, first.links) == (True, True, [second.name])
    assert (first.notes, len(reading.warnings)) == (f"Full name: {east}", 1)


def test_a_list_holds_only_its_items():
    found = one(
        f"{SHED}Devices: Cameras (rating 4), Doors, rating 6\n"
        "Paydata:\n- Ledger, 9 Mp\n- Nothing else of value\n"
        "Links to the Seattle RTG and Cold Room.\nLinks to the cellar are cut at night."
    )
    assert [(each.name, each.notes) for each in found.devices] == [
        ("Cameras", "rating 4"),
        ("Doors", "rating 6"),
    ]
    assert ([each.name for each in found.data], found.links) == (["Ledger"], ["Seattle RTG", "Cold Room"])
    assert found.notes == "Nothing else of value\nLinks to the cellar are cut at night."


@pytest.mark.parametrize("written", ["Trace & Burn 7", "Trace and Dump-7", "trace/report 7"])
def test_an_older_editions_trace_keeps_its_rating(written):
    reading = read(f"{SHED}4 {written}")
    (step,) = reading.systems[0].sheaf
    assert (notation.events(step), step.notes, len(reading.warnings)) == ("Trace-7", written, 1)


def test_a_spreadsheets_row_of_sums_is_no_host():
    rows = "Name,Code,Value,Access,Control,Index,Files,Slave\nShed,Green,5,9,10,8,11,7\nTotal,,5,9,10,8,11,7"
    reading = read(rows)
    assert ([each.name for each in reading.systems], reading.warnings) == (["Shed"], [])
