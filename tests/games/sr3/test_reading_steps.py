"""What one step of a sheaf may say, and the fixes that are offered for it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jackpoint.base.errors import Problem, Stale
from jackpoint.games.sr3.readers import events, fixes, hosts
from jackpoint.games.sr3.readers.fixes import Fix
from jackpoint.games.sr3.readers.reading import Refusal
from jackpoint.games.sr3.sheets import notation

STATS = "Shed\nGreen-5/9/10/8/9/8\n"


def read(happens):
    reading = hosts.read(f"{STATS}4: {happens}", "notes")
    (step,) = reading.systems[0].sheaf
    return notation.events(step), step.notes, reading


@pytest.mark.parametrize(
    ("written", "played"),
    [
        ("Crippler(Bod)-7", "Crippler-7 (Bod)"),
        ("Crippler (Marker) 7", "Crippler-7 (Masking)"),
        ("Crippler-7 Jammer", "Crippler-7 (Sensor)"),
        ("Ripper-7 Bind", "Ripper-7 (Evasion)"),
        ("Marker Ripper-7", "Ripper-7 (Masking)"),
        ("Ripper (Jam-rip)-6 (Armor)", "Ripper-6 (Sensor, Armor)"),
        ("Tar Pit-7 (Spoof Utilities)", "Tar Pit-7 (Operational)"),
        ("Tar Baby (Read/Write)-7", "Tar Baby-7 (Operational)"),
        ("Tar Baby-7 vs. Attack", "Tar Baby-7 (Offensive)"),
        ("Tar Baby-6 (targets Attack)", "Tar Baby-6 (Offensive)"),
        ("Tar Baby-6 keyed to Attack", "Tar Baby-6 (Offensive)"),
        ("Crippler-5, target: Sensor", "Crippler-5 (Sensor)"),
        ("Crippler-6 aimed at Masking", "Crippler-6 (Masking)"),
        ("Ripper-7 (goes after Evasion)", "Ripper-7 (Evasion)"),
        ("Ripper-6 attacking Masking", "Ripper-6 (Masking)"),
        ("Tar Pit-7 (Armor utility)", "Tar Pit-7 (Defensive)"),
        ("Tar Pit-7 (Sleaze, Armor)", "Tar Pit-7 (Special, Armor)"),
        ("Black IC-8 (Psychotropic: Judas)", "Psychotropic Black IC-8 (Judas)"),
        ("Black IC (Non-Lethal) 8", "Non-Lethal Black IC-8"),
        ("Trace-7  with trap Pavlov Data Bomb-5", "Trap Trace-7 (Pavlov-5)"),
        ("Scout-7 with trap option (Black-8)", "Trap Scout-7 (Lethal Black IC-8)"),
        ("Blaster-8 Armor, with trap Killer-6", "Trap Blaster-8 (Armor, Killer-6)"),
        ("Sparky-8 Expert Defense-2,Shifting", "Sparky-8 (Expert Defense 2, Shift)"),
        ("Sparky-8 false", "Sparky-8"),
        ("Expert Killer-7 (Offense +2/Defense -2)", "Killer-7 (Expert Offense 2)"),
        ("Expert Killer-7 (Offense -1, Defense +1)", "Killer-7 (Expert Defense 1)"),
        ("Probe-4, expert offense-2/blaster-5", "Probe-4, Blaster-5 (Expert Offense 2)"),
        (
            "Expert Construct/Offense +1 (Killer-6, Probe-4)",
            "Construct-5 (Expert Offense 1, Killer-6, Probe-4)",
        ),
        ("Party IC: Probe-4, Killer-6", "Probe-4 (Party Cluster), Killer-6 (Party Cluster)"),
        (
            "Scout-3, Party IC (Probe-4, Killer-6)",
            "Scout-3, Probe-4 (Party Cluster), Killer-6 (Party Cluster)",
        ),
        ("Begin System Shutdown, Killer R6", "Shutdown, Killer-6"),
        ("Probe-4, 2 Killer-6", "Probe-4, Killer-6, Killer-6"),
        ("Two security deckers (MPCP 8)", "Security Decker-8, Security Decker-8"),
        ("Alert: Passive", "Passive Alert"),
    ],
)
def test_a_wording_that_is_wholly_understood_gives_no_note_or_warning(written, played):
    found, notes, reading = read(written)
    assert (found, notes, reading.warnings) == (played, "", [])


@pytest.mark.parametrize(
    ("written", "played", "warning"),
    [
        ("Killer", "Killer-5", "no rating gets the Security Value"),
        ("Construct", "Construct-5 (Killer-5, Probe-5)", "no payload"),
        ("Construct-8 Shielding", "Construct-8 (Shield, Killer-8, Probe-8)", "no payload"),
        ("Trap Trace-6", "Trap Trace-6 (Killer-6)", "what its trap holds"),
        ("Probe-6 (Trap)", "Trap Probe-6 (Killer-6)", "what its trap holds"),
        ("Expert Killer-6", "Killer-6 (Expert Offense 1)", "what it is expert in"),
        ("Ripper-6", "Ripper-6 (Bod)", "attacks Bod"),
        ("Psychotropic Black IC-8", "Psychotropic Black IC-8 (Cyberphobia)", "names no effect"),
        ("2 Security Deckers", "Security Decker-5, Security Decker-5", "no MPCP"),
        ("Semi-Autonomous Knowbot", "Knowbot-5", "no MPCP"),
        ("Killer-6 (Shield, Shift)", "Killer-6 (Shield)", "Shift cannot go with Shield"),
        ("Construct-6 (Killer-6 (Armor), Probe-4)", "Construct-6 (Killer-6, Probe-4)", "no option or trap"),
        ("Active Alert, Shutdown", "Shutdown", "two alerts"),
        ("Dataworm-5", "", "a worm lies in"),
    ],
)
def test_each_default_is_warned_of(written, played, warning):
    found, _, reading = read(written)
    assert found == played
    assert any(said.startswith("line 3: ") and warning in said for said in reading.warnings)


@pytest.mark.parametrize(
    ("written", "played", "note"),
    [
        ("Gate-Latch Killer-5 bars the way.", "Killer-5", "Gate-Latch Killer-5 bars the way."),
        ("Guard dog (Killer-6)", "Killer-6", "Guard dog (Killer-6)"),
        ("Probe-5 traces the decker", "Probe-5", "Probe-5 traces the decker"),
        ("Probe-5 is active", "Probe-5", "Probe-5 is active"),
        ("Probe-5 warns of a shutdown", "Probe-5", "Probe-5 warns of a shutdown"),
        ("Probe-5 (no shutdown yet)", "Probe-5", "no shutdown yet"),
        ("Probe-5. The guards are paged.", "Probe-5", "The guards are paged."),
        ("Killer-6; if it crashes, Active Alert", "Killer-6", "if it crashes, Active Alert"),
        ("Trace-6 and a call to the police, Killer-5", "Trace-6, Killer-5", "a call to the police"),
        ("Passive Alert (+2 to all subsystems), Killer-6", "Passive Alert, Killer-6", "+2 to all subsystems"),
        ("Probe-5, Shutdown (3 turns)", "Shutdown, Probe-5", "3 turns"),
        ("Killer-6 (8 dice)", "Killer-6", "8 dice"),
        ("Probe-4, Barrier-6 (Armor)", "Probe-4", "Barrier-6 (Armor)"),
        ("Lethal Black IC-8 Cyberphobia", "Lethal Black IC-8", "Lethal Black IC-8 Cyberphobia"),
        ("Killer whales circle", "", "Killer whales circle"),
        ("No shutdown", "", "No shutdown"),
    ],
)
def test_a_remark_is_the_steps_note_and_adds_nothing_to_it(written, played, note):
    found, notes, reading = read(written)
    assert (found, notes, reading.fixes) == (played, note, [])
    assert reading.warnings[0].startswith("line 3: ")


def test_ic_in_a_remark_is_named_as_not_played():
    assert "line 3: 'Killer-8' is only mentioned" in read("Trace-6 reports to a Killer-8")[2].warnings[1]


@pytest.mark.parametrize(
    ("written", "played", "raised"),
    [
        ("Bouncer", "", ("orange", 5)),
        ("Bouncer (Red-9), Killer-6", "Killer-6", ("red", 9)),
        ("Bouncer-7, Killer-6, upgrade to Red", "Killer-6", ("red", 7)),
        ("Passive Alert; security code rises to Orange 8", "Passive Alert", ("orange", 8)),
        ("Bouncer: Red-9/14/14/14/14/14", "", ("red", 9)),
    ],
)
def test_a_bouncer_is_the_hosts(written, played, raised):
    found, _, reading = read(written)
    (bouncer,) = [system.bouncer for system in reading.systems]
    assert (found, bouncer.step, (bouncer.code, bouncer.security)) == (played, 4, raised)


@pytest.mark.parametrize(
    ("written", "words", "replacement", "played"),
    [
        ("Kiler-6", "Kiler", "Killer", "Killer-6"),
        ("Probe-4, **blastr**6", "blastr", "Blaster", "Probe-4, Blaster-6"),
        ("Tar Bby-5", "Tar Bby", "Tar Baby", "Tar Baby-5 (Operational)"),
        ("Pasive Alert", "Pasive", "Passive", "Passive Alert"),
        ("Killer-6 (Armr)", "Armr", "Armor", "Killer-6 (Armor)"),
        ("Trap Trace-7 (Kiler-6)", "Kiler", "Killer", "Trap Trace-7 (Killer-6)"),
    ],
)
def test_a_near_miss_is_a_note_until_its_fix_is_accepted(written, words, replacement, played):
    found, notes, reading = read(written)
    assert (found != played, words in notes, reading.fixes) == (True, True, [Fix(3, words, replacement)])
    fixed = hosts.read(fixes.apply(f"{STATS}4: {written}", reading.fixes), "notes")
    assert (notation.events(fixed.systems[0].sheaf[0]), fixed.warnings, fixed.fixes) == (played, [], [])


def test_only_the_accepted_fixes_are_made_and_all_else_stays():
    source = "Kiler's Den\r\nGreen-5/9/10/8/9/8\r\n4 Kiler-6\r\n8 Probe-4\r\n    Kiler-7\r\n"
    first, second = hosts.read(source, "notes").fixes[:2]
    assert (first.line, second.line) == (3, 5)
    assert fixes.apply(source, [second]) == source.replace("Kiler-7", "Killer-7")
    with pytest.raises(Stale, match="line 3 no longer has 'Kiler'"):
        fixes.apply(source.replace("4 Kiler", "4 Probe"), [first])


@pytest.mark.parametrize(
    "source", ["Shed\nGren-5/9/10/8/9/8", "Shed\nGreen-5/9/1O/8/9/8", STATS + "1O Probe-4"]
)
def test_a_refusal_offers_its_fixes_too(source):
    with pytest.raises(Refusal) as refusal:
        hosts.read(source, "notes")
    (found,) = hosts.read(fixes.apply(source, refusal.value.fixes), "notes").systems
    assert (found.name, notation.stat_line(found)) == ("Shed", "Green-5/9/10/8/9/8")


def test_parse_still_takes_only_known_words():
    with pytest.raises(Problem, match="did you mean 'Killer'"):
        events.parse("Kiler-6")


WORDS = "Probe-4 Killer Construct Construct-6 Ripper-5 Acid Black trap with Party Expert Armor Shield Shift"
WORDS += " Scramble-4 Worm Decker Judas Sleaze Shutdown Passive Bouncer if the porter ( ) , ; / +"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=12))
def test_no_words_refuse_a_host_that_has_no_doubtful_number(words):
    assert hosts.read(f"{STATS}Step 4: {' '.join(words)}", "notes").systems[0].sheaf[0].step == 4
