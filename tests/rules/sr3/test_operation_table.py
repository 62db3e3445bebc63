"""The sourcebook's table of operations, row by row: its test, its utility, its action, and a result."""

import pytest

from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.state import Thing
from jackpoint_rules.sr3.systems import new_things
from jackpoint_rules.sr3.words import advanced, combat, fighting
from tests.support.sr3 import HOST as HOST_SECTION
from tests.support.sr3_table import ic, program

HERE = "This system"
ADMIN, COMMS, SUBSYSTEMS = (HERE, "Accounts"), (HERE, "Calls"), (HERE, "Subsystems")
PROGRAMS = ("My deck", "Programs")
UTILITIES = (
    *("Camo", "Commlink", "Crash", "Defuse", "Doorstop", "Encrypt", "Evaluate", "Mirrors", "Purge"),
    *("Redecorate", "Relocate", "Scanner", "Sniffer", "Snooper", "Swerve", "Triangulation", "Validate"),
)
RATINGS = {"access": 9, "control": 10, "index": 11, "files": 12, "slave": 13}
HOST = RATINGS | {
    "wireless": True,
    "data": [
        {"name": "Ledger", "size": 900, "known": True},
        {"name": "Safe", "size": 9, "known": True, "scramble": 3, "bomb": {"rating": 3}},
        {"name": "Plans", "size": 9, "paydata": 1},
    ],
    "devices": [
        {"name": "Door", "known": True},
        {"name": "Lift", "known": True, "scramble": 3, "worm": {"type": "ringworm", "rating": 3}},
        {"name": "Alarm"},
    ],
    "users": [{"name": "Clerk", "tortoise": True}],
}
GRID = {"name": "Annex", "kind": "ltg", **RATINGS}
OTHERS = [
    GRID | {"links": ["Far", "Near", "Sealed", "Shop"]},
    GRID | {"name": "Far", "kind": "rtg"},
    GRID | {"name": "Near"},
    GRID | {"name": "Sealed", "kind": "host", "scramble": 3},
    GRID | {"name": "Shop", "kind": "host"},
    GRID | {"name": "Hidden", "kind": "host", "known": False},
]
ANNEX = HOST_SECTION + 1

IN_A_HOST = [
    ((HERE, "Abort Shutdown"), "Control", "Swerve", "Complex", "Held off 1 turns."),
    ((*ADMIN, "Alter Icon"), "Control", "Redecorate", "Complex", "2 changes to Depot."),
    ((HERE, "Analyze Host"), "Control", "Analyze", "Complex", "Files: 12"),
    (("Trace", "Analyze IC"), "Control", "Analyze", "Free", "Trace needs 9 more turns."),
    (("Safe", "Analyze Icon"), "Control", "Analyze", "Free", "You spot Data Bomb-3."),
    (("Decker", "Analyze Operation"), "Control", "Snooper", "Simple", "Last action: Nothing"),
    ((HERE, "Analyze Security"), "Control", "Analyze", "Simple", "Security: Orange-7"),
    ((*SUBSYSTEMS, "Slave", "Analyze Subsystem"), "Slave", "Analyze", "Simple", "You spot Scramble-3."),
    (("Decker", "Block Operation"), "Control", "Crash", "Complex", "Its restriction is down to 0."),
    (("Door", "Control Slave"), "Slave", "Spoof", "Complex", "Door: SEIZED"),
    (("Decker", "Expose icon"), "Control", "Validate", "Complex", "Its Detection Factor is 2 lower."),
    (("Door", "Suspend it"), "Slave", "Crash", "Simple", "Door is frozen."),
    (("Clerk", "Suspend session"), "Access", "Crash", "Simple", "Clerk is frozen."),
    ((*SUBSYSTEMS, "Index", "Suspend a program"), "Index", "Crash", "Simple", "on Index: done"),
    ((*SUBSYSTEMS, "Index", "Upload sniffer"), "Files", "Read/Write", "Simple", "Sending 10 Mp."),
    ((*SUBSYSTEMS, "Index", "Crash Application"), "Index", "Crash", "Simple", "on Index: done"),
    (("Door", "Crash Application"), "Slave", "Crash", "Simple", "on Door: done"),
    (("Clerk", "Crash session"), "Access", "Crash", "Simple", "on Clerk: done"),
    ((*ADMIN, "Crash Host"), "Control", "Crash", "Complex", "Shutdown in 2 turns!"),
    ((HERE, "Decoy"), "Control", "Mirrors", "Complex", "Your decoy will draw 2 in 6 attacks."),
    (("Safe", "Decrypt File"), "Files", "Decrypt", "Simple", "Safe is open."),
    (("Lift", "Decrypt Slave"), "Slave", "Decrypt", "Simple", "Lift is open."),
    (("Data Bomb", "Disarm"), "Files", "Defuse", "Complex", "The bomb is safe for one use."),
    (("Ringworm", "Disinfect"), "Slave", "Purge", "Complex", "Ringworm-3 is gone."),
    (("Ledger", "Download Data"), "Files", "Read/Write", "Simple", "Copying 900 Mp."),
    ((*ADMIN, "Dump Log"), "Control", "Validate", "Complex", "Closing in: 2/5."),
    (("Ledger", "Edit File"), "Files", "Read/Write", "Simple", "Ledger is changed."),
    (("Ledger", "Erase File"), "Files", "Read/Write", "Simple", "Ledger is erased."),
    ((*ADMIN, "Write a file"), "Files", "Read/Write", "Simple", "Write a file: done"),
    (("Door", "Edit Slave"), "Slave", "Spoof", "Complex", "Door: LOOPED"),
    ((*SUBSYSTEMS, "Access", "Encrypt"), "Access", "Encrypt", "Simple", "Encrypt on Access: done"),
    (("Ledger", "Encrypt File"), "Files", "Encrypt", "Simple", "on Ledger: done"),
    (("Door", "Encrypt Slave"), "Slave", "Encrypt", "Simple", "on Door: done"),
    (("Leave", "Graceful Logoff"), "Access", "Deception", "Complex", "Logged off clean."),
    ((*SUBSYSTEMS, "Files", "Infect"), "Files", "Tapeworm", "Complex", "Infect on Files: done"),
    ((*SUBSYSTEMS, "Access", "Intercept Data"), "Access", "Sniffer", "Complex", "on Access: done"),
    (("Clerk", "Invalidate Account"), "Control", "Validate", "Complex", "on Clerk: done"),
    ((*COMMS, "Locate Decker"), "Index", "Scanner", "Complex", "Nothing turns up."),
    (("Search", "Plans"), "Index", "Browse", "Complex", "Closing in: 2/5."),
    ((*COMMS, "Locate Frame"), "Index", "Scanner", "Complex", "Nothing turns up."),
    ((HERE, "Locate IC"), "Index", "Analyze", "Complex", "You spot Scramble-3."),
    (("Search", "Paydata"), "Index", "Evaluate", "Complex", "Plans is worth 1 paydata."),
    (("Search", "Alarm"), "Index", "Browse", "Complex", "Closing in: 2/3."),
    ((*COMMS, "Locate Tortoises"), "Index", "Scanner", "Simple", "You spot Clerk."),
    ((*COMMS, "Make Comcall"), "Files", "Commlink", "Complex", "Make Comcall: done"),
    (("Door", "Monitor Slave"), "Slave", "Spoof", "Simple", "Door: TAPPED"),
    (("Trace", "Relocate Trace"), "Control", "Relocate", "Simple", "The trace runs in circles."),
    (("Decker", "Restrict Icon"), "Control", "Validate", "Complex", "Its tests are 2 harder."),
    (("Ledger", "Send Data"), "Files", "Read/Write", "Simple", "Sending 900 Mp."),
    ((*COMMS, "Tap: find"), "Index", "Commlink", "Complex", "find a call: done"),
    ((*COMMS, "Tap: trace"), "Control", "Commlink", "Complex", "trace it: done"),
    ((*COMMS, "Tap Comcall"), "Files", "Commlink", "Complex", "Tap Comcall: done"),
    ((*COMMS, "Triangulate"), "Slave", "Triangulation", "Complex", "Closing in: 2/5."),
    ((*PROGRAMS, "More", "More", "Forgery", "Upload"), "Files", "Read/Write", "Simple", "Sending 900 Mp."),
    ((HERE, "Freeze SAN"), "Access", "Doorstop", "Complex", "The way in stays open."),
]
ON_A_GRID = [
    (("Sealed",), "Access", "Decrypt", "Simple", "Sealed is open."),
    (("Search", "Hidden"), "Index", "Browse", "Complex", "Closing in: 2/5."),
    (("Shop",), "Access", "Deception", "Complex", "You are in Shop."),
    (("Near",), "Access", "Deception", "Complex", "You are in Near."),
    (("Far",), "Access", "Deception", "Complex", "You are in Far."),
    ((HERE, "Redirect Datatrail"), "Control", "Camo", "Complex", "False trails: 1."),
    ((*COMMS, "Trace MXP"), "Index", "Browse", "Complex", "Closing in: 2/5."),
]


def _seated(table, *active, **rest):
    loaded = [program(name) for name in (*UTILITIES, "Tapeworm")]
    decker = {"files": [{"name": "Forgery", "size": 900}]}
    deck = {"active_memory": 2000, "storage": 5000}
    return table(*active, programs=loaded, decker=decker, deck=deck, **rest)


def _check(run, labels, subsystem, utility, action, told):
    assert f"{action} action" in run.menu(*labels)
    name = run.story.text.render((run.story.command(*labels)[1],))
    outcome = run.play(*labels, hits={name: 2})
    assert outcome.roll(name).modifiers[0] == (subsystem, RATINGS[subsystem.lower()])
    assert (utility, -4) in outcome.roll(name).modifiers
    assert len(outcome.roll(name).faces) == 6
    assert outcome.rolls("opposes")
    assert any(told in line for line in outcome.told), outcome.told


@pytest.mark.parametrize("row", IN_A_HOST, ids=lambda row: "/".join(row[0][-2:]))
def test_in_a_host(table, row):
    run = _seated(table, ic("trace"), deckers=[{"mpcp": 4}], host=HOST)
    with run.arranged() as state:
        for thing in state.things:
            if thing.type in (combat.DATA_BOMB, combat.RINGWORM) or thing.kind == marks.USER:
                thing.marks |= marks.KNOWN | marks.TYPE_KNOWN
            if thing.type == combat.TRACE:
                thing.marks, thing.progress = thing.marks | marks.LOCATING, 9
            if thing.type == combat.SECURITY_DECKER:
                thing.set(fighting.EVADED_UNTIL, 9)
        state.visit.set(advanced.FIND_COMCALL, 1)
        sniffer = Thing(name="Copy", size=1, tags=[(advanced.UPLOAD_SNIFFER, 1)])
        if "Intercept" in row[0][-1]:
            new_things.make(state, sniffer)
        state.marks |= marks.VANISHING | marks.CLOSING * ("Abort" in row[0][-1])
    _check(run, *row)


@pytest.mark.parametrize("row", ON_A_GRID, ids=lambda row: row[0][-1])
def test_on_a_grid(table, row):
    _check(_seated(table, more=OTHERS, section=ANNEX), *row)
