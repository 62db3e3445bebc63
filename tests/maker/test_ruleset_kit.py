"""`jackpoint rulesets new` and `test`. Each fault is put into the new game, on the line that has a #!."""

# ruff: noqa: E501

import itertools
import json
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

import jackpoint_rules
from jackpoint import games
from jackpoint.base import catalogue
from jackpoint.base.errors import Problem
from jackpoint.build import firmware
from jackpoint.maker import rulesets
from jackpoint.maker.ruleset_kit import reading, scaffold, trial
from jackpoint.maker.ruleset_kit.findings import PARTS, Copy, Found, Report
from jackpoint.maker.ruleset_kit.phrases import Phrases
from jackpoint.maker.ruleset_kit.watching import Watcher
from jackpoint_rules.dice import Dice
from tests.support.programs import jackpoint

MENUS, ACTIONS, TEXT = "rules/__init__.py", "rules/actions.py", "rules/words/text.py"
LOOKS = "rules/looks.toml"
ROLL, SCAN = "    face = run.dice.roll(1, 10)", "    run.scanned = face >= _TO_SCAN"
TOP = "        return Menu(None, [api.menu_row((text.BREAK_SEAL,), (_BREAK,)), scan])"
_numbers = itertools.count()


def change(folder, file, old, new):
    """Gives the number of the line that is marked."""
    text = (folder / file).read_text("utf-8")
    assert text.count(old) == 1, old
    (folder / file).write_text(text := text.replace(old, new), "utf-8")
    return next((number for number, line in enumerate(text.splitlines(), 1) if "#!" in line), None)


@pytest.fixture
def findings(tmp_path, monkeypatch):
    """Reads and plays the new game with one change, in this process, and so with no build."""
    copy = Copy(tmp_path / "scratch", f"game{next(_numbers)}")
    monkeypatch.setattr(catalogue, "OWN_RULES", copy.root("rules").parent)
    for package, part in ((jackpoint_rules, "rules"), (games, "prep")):
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(copy.root(part).parent)])

    def find(*changed):
        scaffold.write(folder := tmp_path / copy.name, copy.name)
        line, report = change(folder, *changed), Report()
        for part in PARTS:
            copy.root(part).parent.mkdir(parents=True)
            (folder / part).rename(copy.root(part))
        try:
            trees = trial.read(copy, report)
            if all(finding.kind != "mistake" for finding in report.findings):
                words = Phrases(watcher := Watcher(copy), reading.words(trees))
                trial.play(watcher, words, folder / "first-run.toml", 4, 1, report)
        except Found as found:
            report.add(*found.args)
        return line, report.findings

    yield find
    for name in [name for name in sys.modules if copy.name in name.split(".")]:
        del sys.modules[name]
    for package in (jackpoint_rules, games):
        vars(package).pop(copy.name, None)


def never(statement):
    return ACTIONS, SCAN, f"{SCAN}\n    if face > 10:\n        {statement}  #!"


def always(statement):
    return ACTIONS, SCAN, f"{SCAN}\n    {statement}  #!"


# fmt: off
FAULTS = [
    (never("fase += 1; print(_TO_SCAM)"), "mistake", "the name _TO_SCAM is not defined. Did you mean _TO_SCAN"),
    (never("run.say(SEEN, text.OPEND)"), "mistake", "text.OPEND is not defined. Did you mean OPENED"),
    (never("face = run.trns"), "mistake", "run.trns is not defined. Did you mean turns"),
    (never("run.dice.d10()"), "mistake", "run.dice.d10 is not defined"),
    (never("if face = 3: pass"), "mistake", "invalid syntax"),
    ((TEXT, "VAULT: Final = 315", "VAULT: Final = 300  #!"), "mistake", "has the number of BREAK_SEAL"),
    ((TEXT, "VAULT: Final = 315", "VAULT: Final = 2  #!"), "mistake", "has the number of Jackpoint's NAME"),
    (("rules/state.py", '"\n    name =', 's"  #!\n    name ='), "mistake", "package must be"),
    (("prep/scenario.py", '["security"]', '["securty"]  #!'), "mistake", "'securty' is no field"),
    ((LOOKS, 'scan = { picture = "search", banner = "SCAN" }', 'scna = { picture = "search" }  #!'), "mistake", "text.scna: there is no such word"),
    ((LOOKS, '"exit" }', '"exti" }  #!'), "mistake", "there is no picture exti.png"),
    ((LOOKS, '"exit" }', '"exit", plain = "Leave {}" }  #!'), "mistake", "its braces must be"),
    ((LOOKS, '"exit" }', '"exit", card = "win" }  #!'), "mistake", "a card is one of"),
    ((LOOKS, '"exit" }', 'exit }  #!'), "mistake", "not valid TOML"),
    ((ACTIONS, ROLL, "    face = run.dice.roll(10)  #!"), "warning", "For one d10 write roll(1, 10)"),
    (always("run.over = True"), "warning", "an event with the flag END"),
    (always("face //= run.seals - run.seals"), "crash", "ZeroDivisionError"),
    (always("run.dice.roll(1, 1000)"), "crash", "from 1 to 255 sides"),
    (always("run.seen = {face}"), "crash", "the field seen cannot be saved"),
    (always("run.half = face / 4"), "crash", "is a float"),
    ((MENUS, TOP, "        return Menu(None, [api.command_row((text.SCAN,), (_SCAN,))])  #!"), "crash", "top menu"),
    ((MENUS, TOP, "        return [scan]  #!"), "crash", "must be a Menu"),
    (always("while face: face += 1"), "dead end", "does not end"),
    ((MENUS, TOP, "        return Menu(None, [scan])  #!"), "dead end", "can do nothing except leave"),
    ((MENUS, "[api.command_row((text.ROLL_D10,), (_SCAN, 0))])", "[])  #!"), "dead end", "is empty"),
    ((MENUS, "[api.command_row((text.WALK_AWAY,), (EXIT, 0))])", "[api.info_row((text.LEFT,))])  #!"), "dead end", "JACK"),
    ((TEXT, '303\n"""Roll a d10"""', "303  #!"), "missing word", "ROLL_D10 has no text"),
    (always("run.say(SEEN, 999)"), "missing word", "999 is not a word"),
    (always('run.say(SEEN, "You scan it.")'), "missing word", "'You scan it.' is not a word"),
    (always("run.say(SEEN, text.SEALS)"), "missing word", "SEALS is given 0 arguments"),
    ((MENUS, "(text.SCAN,), (_SCAN,))", "text.SCAN, (_SCAN,))  #!"), "missing word", "SCAN is not a phrase"),
    ((MENUS, "(text.SCAN,), (_SCAN,))", "(text.SCAN,), (_SCAN,), (shared.NAME, run.security))  #!"), "leaked secret", "menu"),
    ((MENUS, "run.seals), (0, 0))", "run.seals), (run.security > 5, 1))  #!"), "leaked secret", "the player's view"),
    ((MENUS, "    return shown", "    shown.board = [((text.SECURITY_IS, run.security), None, False)]  #!\n    return shown"), "leaked secret", "board"),
    ((ACTIONS, "    if not run.seals:", "    run.say(SEEN, text.SECURITY_IS, run.security)  #!\n    if not run.seals:"), "leaked secret", "gives security"),
    ((ACTIONS, "(flags, (text.BREAK_SEAL,), faces, run.security, hits, working))", "(SEEN | OPEN_TARGET, (text.BREAK_SEAL,), faces, run.security, hits, working))  #!"), "leaked secret", "gives security"),
    (always('run.say(SEEN, text.SEALS, next(globals().setdefault("n", iter(range(999)))))'), "replay", "after a restart"),
]
# fmt: on


@pytest.mark.parametrize(("changed", "kind", "cause"), FAULTS, ids=[cause for _, _, cause in FAULTS])
def test_a_fault_is_named_once_with_its_file_and_line(findings, changed, kind, cause):
    line, found = findings(*changed)
    assert [(each.kind, each.file, each.line) for each in found] == [(kind, changed[0], line)], found
    assert cause in found[0].message


@pytest.mark.parametrize(
    "changed",
    [
        always("run.say(SECRET, text.SECURITY_IS, run.security)"),
        always("run.say(SEEN, text.FORCED if face > run.security else text.LEFT, face)"),
        always("run.tried = [die for die in range(run.dice.roll(10, 6))]; face = len(run.tried)"),
        (
            MENUS,
            "_SCAN:\n        return",
            "_SCAN:\n        if run.turns < 5:\n            raise api.Refused((text.LEFT,))\n        return",
        ),
        (TEXT, '"""Seals left: {}"""', '"""Seals left: {}\nBreak all {} of them."""'),
        (ACTIONS, "def scan(", "def top(text):\n    return text.upper()\n\n\ndef scan("),
    ],
)
def test_what_only_looks_like_a_fault_is_let_be(findings, changed):
    assert findings(*changed)[1] == []


def test_a_new_game_passes_its_test_is_added_and_plays_by_the_lines_that_it_prints(tmp_path):
    made = jackpoint("rulesets", "new", "Neon Heist", cwd=tmp_path).stdout.splitlines()
    assert made[0].startswith("Wrote the ruleset neon_heist.")
    tested, added, played = (jackpoint(*shlex.split(line)[1:], cwd=tmp_path) for line in made[1:])
    assert (tested.returncode, added.returncode, added.stderr) == (0, 0, ""), tested.stdout
    assert re.search(r"50 games, .* 50 of them again on MicroPython.\nSecrets: security.\n", tested.stdout)
    assert "No game reached" not in tested.stdout
    assert 40_000 < int(re.search(r"up to ([\d,]+) bytes", tested.stdout)[1].replace(",", "")) < 70_000
    assert re.search(r"Scan the vault: \[\d+\] against 4.*It is over", played.stdout, re.DOTALL)

    # What goes wrong later, in the copy that was added, is told in terms of the maker's own folder.
    line = change(
        Copy(catalogue.HOME, "neon_heist").root("prep"),
        "scenario.py",
        "return [[(",
        "1 // 0  #!\n        [[(",
    )
    failed = jackpoint("scenario", "check", tmp_path / "Neon Heist/first-run.toml").stderr
    assert failed.startswith(
        f"error: {tmp_path}/Neon Heist/prep/scenario.py, line {line}: crash: ZeroDivision"
    )


def test_what_only_a_deck_shows_is_found_on_micropython(tmp_path):
    """Each scenario's skill picks one fault."""
    rulesets.new(folder := tmp_path / "heist")
    faults = (
        "    if run.skill == 1:\n        run.loot = [[face, each] for each in range(1500)]\n"
        "    if run.skill == 2:\n        run.name = run.name.title()  #!\n"
        "    if run.skill == 3:\n        run.say(SEEN, words.NAME, str(type(run.dice.roll)))\n"
        "    if run.skill == 4:\n        run.seals = 1\n"
    )
    line = change(folder, ACTIONS, f"{SCAN}\n", f"{SCAN}\n{faults}")
    source = (folder / "first-run.toml").read_text()
    (folder / "first-run.toml").unlink()
    for skill in (1, 2, 3):
        (folder / f"{skill}.toml").write_text(source.replace("skill = 4", f"skill = {skill}\nturns = 2"))
    done = jackpoint("rulesets", "test", folder, "--games", 3, "--json")
    report = json.loads(done.stdout)
    assert line + 4 in report["unreached"][ACTIONS]
    heap, crash, differs = (each for each in report["findings"] if each["kind"] != "warning")
    assert (done.returncode, report["healthy"], heap["kind"]) == (1, False, "heap")
    assert (crash["kind"], crash["file"], crash["line"]) == ("crash", ACTIONS, line)
    assert "on MicroPython, AttributeError" in crash["message"]
    assert re.fullmatch(r"In game \d of 2.toml, after: .*Roll a d10", crash["after"])
    assert (differs["kind"], differs["file"], differs["line"]) == ("replay", ACTIONS, line + 2)


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        (never("print(missing)"), "the name missing is not defined"),
        ((TEXT, "VAULT: Final = 315", "VAULT: Final = ...  #!"), "this word has no number yet"),
    ],
)
def test_add_refuses_a_mistake_on_a_line_that_never_runs(tmp_path, home, changed, cause):
    rulesets.new(folder := tmp_path / "heist")
    line = change(folder, *changed)
    with pytest.raises(Problem, match=re.escape(f"{folder / changed[0]}, line {line}: {cause}")):
        rulesets.add(folder)
    assert not home.exists()


@pytest.mark.parametrize(
    ("last", "line", "cause"),
    [
        ("RULES = CampaignRules(setlement=None)", 2, "setlement"),
        ("rules = CampaignRules()", 1, "must define RULES"),
        ("RULES = CampaignRules(settlement=SettlementRules)", 1, "settlement is a class"),
    ],
)
def test_add_refuses_campaign_rules_that_would_fail_when_a_page_loads_them(tmp_path, home, last, line, cause):
    rulesets.new(folder := tmp_path / "heist")
    file = folder / "prep" / "campaign_rules.py"
    file.write_text(f"from jackpoint.games.campaign_rules import CampaignRules, SettlementRules\n{last}\n")
    with pytest.raises(Problem, match=rf"{re.escape(str(file))}, line {line}: .*{cause}"):
        rulesets.add(folder)
    assert not home.exists()


def test_what_micropython_cannot_compile_is_traced_to_its_line(tmp_path):
    """The build keeps each statement on its line, so this leaves out the seconds that it takes."""
    scaffold.write(folder := tmp_path / "heist", "heist")
    line, copy = change(folder, *never("print([*range(face), 1])")), Copy(tmp_path, "heist")
    shutil.copytree(folder / "rules", copy.root("rules"))
    with pytest.raises(Problem) as refused:
        firmware.bytecode((folder / ACTIONS).read_text(), "actions")
    told = copy.finding_of(refused.value, "mistake").told(folder)
    assert told.startswith(f"{folder / ACTIONS}, line {line}: MicroPython cannot compile this")


def test_new_writes_over_nothing_and_test_needs_a_scenario(tmp_path):
    for name, cause in (("sr3", "uses the name"), ("3d", "cannot name"), ("class", "cannot name")):
        with pytest.raises(Problem, match=cause):
            rulesets.new(tmp_path / name)
    assert list(tmp_path.iterdir()) == []
    rulesets.new(folder := tmp_path / "heist")
    (folder / "first-run.toml").write_text("mine = 1")
    with pytest.raises(Problem, match="is not an empty folder"):
        rulesets.new(folder)
    with pytest.raises(Problem, match=r'no scenario to play.*ruleset = "heist"'):
        rulesets.test(folder, 1, 1)


def test_the_guides_dice_calls_roll_what_it_says():
    guide = (Path(__file__).parents[2] / "docs/own-ruleset.md").read_text("utf-8")
    rows = re.findall(r"^\| `run\.dice\.(roll\(.*?\))` \| (\d+)d(\d+)", guide, re.MULTILINE)
    assert len(rows) >= 4
    for call, count, sides in rows:
        dice = Dice(lambda sides: sides)
        eval(f"dice.{call}")
        assert dice.faces == [int(sides)] * int(count)
