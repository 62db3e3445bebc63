"""Each file in `files/notes` is of a kind that GMs and players hold, and has one right result."""

from pathlib import Path

import pytest

from jackpoint.base import toml_file
from jackpoint.base.errors import Problem
from jackpoint.games.sr3.readers import character, hosts
from jackpoint.games.sr3.sheets import notation

NOTES = Path(__file__).parent / "files" / "notes"

DOCK_OFFICE = """Dock Office
Orange-7/11/12/10/13/9
4   Probe-6
8   Trap Trace-7 (Killer-6)
11  Passive Alert, Tar Baby-5 (Operational)
15  Ripper-7 (Masking, Cascading, Shield)
19  Active Alert, Construct-5 (Armor, Blaster-5, Crippler-4 (Bod))
23  Lethal Black IC-8 (Expert Offense 2)
27  Shutdown"""
HOSTS = {
    "host-typed.txt": (DOCK_OFFICE, []),
    "host-notes.md": (DOCK_OFFICE, ["line 3: what comes before the first host"]),
    "host-sheet.csv": (DOCK_OFFICE, ["line 1: what comes before the first host"]),
    "paydata-as-steps.txt": (
        """Ferry Depot
        Green-6/9/9/8/10/9
        5 Probe-5
        10 Passive Alert
        15 Shutdown
        File: Paydata 1, 90 Mp, 1 paydata
        File: Paydata 2, 45 Mp, 1 paydata
        File: Paydata 3, 90 Mp, 1 paydata""",
        [],
    ),
    "bare-construct.txt": (
        "Tram Yard Orange-7/11/12/10/11/12 4 Probe-6 8 Construct-8 (Killer-8, Probe-8) 12 Shutdown",
        ["line 4: a construct with no payload"],
    ),
    "heading-name.md": (
        """Cannery Payroll Green-5/9/8/9/9/8 5 Probe-5 10 Shutdown
        Cannery Cold Room Orange-7/12/11/12/13/11 4 Trace-6 9 Shutdown""",
        [],
    ),
    "remark-in-step.md": (
        """Laundry Office Green-5/8/9/8/9/8 5 Probe-5 10 Passive Alert 15 Shutdown
        Note: Step 5: Probe-5 asks for a ticket stub
        Note: Step 10: page the night porter
        Note: Step 15: Emergency shutdown""",
        ["lines 6-8: words that are not IC"],
    ),
    "second-table.md": (
        "Pawn Shop Green-4/8/8/7/8/7 6 Probe-4 12 Shutdown File: Loan book, 60 Mp, Scramble-4",
        [],
    ),
    "prose-becomes-ic.md": (
        """Bakery Till Green-4/8/8/7/8/7 0 Tar Baby-5 (Operational) 5 Probe-4 10 Shutdown
        Note: Data Bomb-4 on Files""",
        ["line 9: IC that is always running", "line 10: a guard"],
    ),
    "tar-read-write.txt": ("Tide Station Red-8/13/14/12/13/12 3 Tar Pit-7 (Operational) 6 Shutdown", []),
    "ripper-marker.txt": ("Tide Station Red-8/13/14/12/13/12 3 Ripper-7 (Masking) 6 Shutdown", []),
    "book-wordings.txt": (
        """Grain Exchange
        Orange-8/12/13/11/12/12
        4 Passive Alert, Security Decker-8
        8
        12 Lethal Black IC-7 (Expert Offense 1)
        16 Ripper-6 (Bod)
        20 Trap Trace-6 (Killer-6)
        24 Trap Killer-7 (Killer-7)
        28 Crippler-5 (Bod, Party Cluster), Crippler-5 (Evasion, Party Cluster)
        32 Shutdown
        Note: Bouncer: Red-7 from step 8
        Note: Step 8: Bouncer-7, upgrade Security Code to Red-7""",
        ["line 3: a security decker", "lines 7-8: IC that does not say what its trap holds"],
    ),
    "bullet-stats.md": ("Car Wash Green-5/8/9/7/8/9 20 Shutdown", []),
    "acifs-display.txt": ("Kelp Farm Orange-7/12/11/13/12/11 4 Probe-6 9 Shutdown", []),
    "subsystem-scramble.txt": (
        "Kelp Farm Orange-7/12/11/13/12/11 4 Probe-6 9 Shutdown Note: Scramble-7 protecting Files",
        ["line 3: a guard"],
    ),
    "lists.txt": (
        """Night Clinic Green-5/9/10/8/9/8 5 Probe-5
        File: Payroll, 40 Mp
        File: Patients, 60 Mp, 2 paydata
        Device: Lobby camera
        Device: Maglock
        Device: Elevator
        Note: Run by a street doctor
        Link: Harbour LTG
        Link: Cold Room""",
        [
            "line 2: not understood",
            "a link leads to a system that is not in this file: Night Clinic to 'Harb",
        ],
    ),
}


def source(name):
    return toml_file.read_text(NOTES / name)


@pytest.mark.parametrize("name", HOSTS)
@pytest.mark.parametrize("line_end", ["\n", " \r\n"])
def test_a_file_of_hosts(name, line_end):
    reading, (expected, warnings) = hosts.read(line_end.join(source(name).splitlines()), name), HOSTS[name]
    assert " ".join(map(notation.text, reading.systems)).split() == expected.split()
    assert [said[: len(start)] for said, start in zip(reading.warnings, warnings, strict=True)] == warnings


def test_a_refused_host_is_told_of_every_cause():
    with pytest.raises(Problem, match=r"line 2: 5 numbers where 6 .*\n.*line 5: 'Barrier' is not an IC type"):
        hosts.read(source("host-ambiguous.txt"), "notes")


def test_long_names_are_kept_whole_and_can_be_told_apart():
    (found,) = hosts.read(source("long-names.txt"), "notes").systems
    assert "Northern Freight Regional Security Hub" in found.name + found.notes
    for file, quarter in zip(found.data, ("first", "second"), strict=True):
        assert quarter in file.name
        assert f"shipping_manifest_2061_{quarter}_quarter.dat" in file.name + file.notes


def test_the_characters():
    def read(name):
        return character.read(source(name), name)

    assert read("decking-specialization.json")[0].computer == 7
    assert read("matrixrun-decker.json")[0].deck.mpcp == 6
    assert "second edition" in read("sr2-character.json")[1][0]
    with pytest.raises(
        Problem, match="is for Shadowrun's sixth edition, and cannot be imported as an SR3 decker"
    ):
        read("sr6-character.json")


def test_the_manuals_host():
    page = (Path(__file__).parents[3] / "docs" / "reading-notes.md").read_text("utf-8")
    (found,) = hosts.read(page.split("```text")[1].split("```")[0], "manual").systems
    assert [step.step for step in found.sheaf] == [0, 5, 10, 15]
    assert (found.name, len(found.data), len(found.devices), len(found.links)) == ("Night Clinic", 2, 2, 1)
