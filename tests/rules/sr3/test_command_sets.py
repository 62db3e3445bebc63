"""Command sets of any operation, written on the fly or in advance."""

from string import ascii_uppercase

import pytest

from jackpoint_rules.sr3 import marks
from tests.support.story import No

ADMIN = ("This system", "Accounts")
LEDGER = {"name": "Ledger", "size": 900, "known": True}


def script(run, verb, *answers):
    run.play(*ADMIN, verb)
    return [run.play(answer) for answer in answers][-1].told


def test_a_command_set_takes_any_operation_and_builds_on_its_earlier_steps(table):
    run = table(host={"data": [LEDGER | {"scramble": 3}]})
    script(run, "Add to", "A file", "Decrypt File")
    script(run, "Add to", "A file", "Send Data")
    assert script(run, "Add to", "Subsystems", "Crash Application", "Index") == ["Step 3 of 3 is written."]
    run.play(*ADMIN, "Start command set")
    outcome = run.play("10 seconds", hits={"Start": 3, "Command set": [1, 1, 0]})
    assert [roll.target for roll in outcome.rolls("Command set")] == [8 - 4 + 1, 8 - 4 + 1, 8 + 1]
    assert [cue.split(": ")[-1] for cue in outcome.cues] == [
        "Decrypt File Ledger will work",
        "Send Data Ledger will work",
        "Crash Application Index will fail",
    ]


def test_a_set_that_was_written_in_advance_is_uploaded_and_holds_more_steps_at_no_cost(table):
    run = table(decker={"files": [{"name": "Cleanup", "size": 20, "steps": 6}]})
    run.play("My deck", "Programs", "Cleanup", "Upload Data", hits={"Upload": 1})
    run.play("Wait")
    turn = run.state.turn
    told = [script(run, "Fill in", "Accounts", "Dump Log") for _ in range(6)]
    assert (told[-1], run.state.turn, run.state.simple) == (["Step 6 of 6 is written."], turn, 2)
    with pytest.raises(No, match="holds 6 steps"):
        run.play(*ADMIN, "Fill in")


def test_a_step_can_be_about_the_last_of_a_full_hosts_files(table):
    run = table(host={"data": [LEDGER | {"name": f"File {letter}"} for letter in ascii_uppercase[:24]]})
    assert script(run, "Add to", "A file", "Erase File", "File X") == ["Step 1 of 3 is written."]


def test_a_decker_whose_icon_has_crashed_cannot_fill_in_a_set(table):
    run = table(decker={"files": [{"name": "Cleanup", "size": 20, "steps": 6}]})
    run.play("My deck", "Programs", "Cleanup", "Upload Data", hits={"Upload": 1})
    run.play("Wait")
    with run.arranged() as state:
        state.decker.icon = marks.BOXES
    assert run.play(*ADMIN, "Fill in").told == ["Too late for Fill in command set."]
