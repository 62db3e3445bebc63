"""What SR3's results look like, with loaded dice and no deck to play."""

import pytest

from jackpoint.base.errors import Problem
from jackpoint.games import scenario
from jackpoint.virtual import synonyms
from jackpoint_deck.ui import help_pages, reader
from jackpoint_deck.ui.card import LINES
from jackpoint_rules import sr3
from jackpoint_rules.contract import GM
from jackpoint_rules.sr3 import marks
from jackpoint_rules.story import words as story
from tests.support import golden, laid_out, rules_server, sample
from tests.support import sr3 as plain
from tests.support.sr3_table import Table, ic, program, seated
from tests.support.story import Story

GATE = {"name": "Gate maglock", "known": True, "settings": ["LOCKED", "OPEN"]}
LEDGER = {"name": "Ledger", "size": 9, "known": True, "paydata": 2}
GRID = {"code": "green", "security": 4, "public": True, **plain.RATINGS}


def told(given):
    return Story(rules_server.Server().answer, given)


def table(*active, **rest):
    return seated(told, *active, format=2, **rest)


def cards(run, *labels, **rest):
    events = run.play(*labels, **rest).events
    return laid_out.cards(sr3, run.state, events)


def menu(run, *labels, frame=0):
    path = tuple(run.story.command(*labels, dial=None)[1:-1])
    return laid_out.drawn(sr3, run.state, laid_out.choice(sr3, run.state, path), frame)


def on_a_line(grid=(), host=(), **top):
    systems = [
        GRID | {"name": "Local", "kind": "ltg", "links": ["Pier 9"]} | dict(grid),
        GRID | {"name": "Pier 9"} | dict(host),
    ]
    run = Table(told(plain.scenario(systems=systems, jackpoint={"kind": "illegal"}, format=2, **top)))
    run.play("Jack in")
    return run


def test_the_rarer_cards_show_their_golden_screens(pytestconfig):
    run, shots = table(ic("trace"), programs=[program("Relocate")]), {}
    run.play("Wait", hits={"attacks": 3})
    run.play("This system", "Locate IC", hits={"Locate IC": 1})
    with run.arranged() as state:
        state.marked(marks.IC, marks.LOCATING)[0].turns_left, state.simple = 3, 2
    shots["meter"] = cards(run, "Trace", "Analyze IC", hits={"Analyze": 1})[-1]
    assert (shots["meter"].shows("3 turns left"), shots["meter"].hints["OK"]) == (True, "MISLEAD")

    run = table(host={"devices": [GATE], "data": [LEDGER]})
    run.play("Story", "Pin", who=GM, dial="Kit: open the gate")
    shots["device"] = menu(run, "Gate maglock")
    assert shots["device"].rows[:2] == ["Gate maglock CALM", "!! Kit: open the gate"]
    shots["setting"] = cards(run, "Gate maglock", "Open", hits={"Control": 1})[-1]
    run.play("Ledger", "Download", hits={"Download": 1})
    ending = cards(run, "Leave", "Graceful Logoff", hits={"Graceful Logoff": 1})
    shots["haul"] = next(card for card in ending if card.rows[0] == "HAUL")
    assert shots["haul"].shows("Haul: Ledger, 2 paydata")

    run = table(ic("killer"))
    shots["killer"] = cards(run, "Add", "IC", "Blaster", who=GM, dial=4)[0]
    with run.arranged() as state:
        state.decker.icon = 9
    shots["dumped"] = next(card for card in cards(run, "Wait", hits={"attacks": 2}) if card.shows("Dumped"))
    golden.check("cards", shots, pytestconfig.getoption("record"))


@pytest.mark.parametrize(("chosen", "drawn"), [(None, "anchor"), ("Bank", "bank"), ("tower", "tower")])
def test_a_host_has_the_emblem_that_it_is_given_or_else_the_one_for_its_name(chosen, drawn):
    run = on_a_line(grid={"description": "Wires hum.", "emblem": "media"}, host={"emblem": chosen})
    assert list(map(laid_out.emblem, cards(run, "Go there", "Pier 9", hits={"Logon": [1, 1]}))) == [
        "media",
        drawn,
    ]


def test_a_scenario_may_name_its_ranks():
    ranks, goals = ["Toast", "Temp", "Señor", "Legend"], [{"text": "Get in", "entered": "Local"}]
    run = on_a_line(ranks=ranks, goals=[*goals, {"text": "More", "optional": True}])
    run.play("Go there", "Local", hits={"Logon": 1})
    shown = cards(run, "Leave", "Graceful Logoff", hits={"Graceful Logoff": 1})
    assert [card.rows[7].split()[0] for card in shown if card.shows("Job done")] == ["SENOR"]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("goals = [", 'ranks = ["Bust"]\ngoals = [', "give 4 ranks"),
        ("goals = [", 'ranks = ["A", "B", " ", "D"]\ngoals = [', "1 to 10 letters"),
        ('kind = "host"', 'emblem = "ancor"', "anchor"),
    ],
)
def test_a_mistaken_rank_or_emblem_is_named(old, new, complaint):
    with pytest.raises(Problem, match=complaint):
        scenario.parse(sample.SOURCE.replace(old, new), "mine.toml")


def test_the_marker_hops_from_the_place_before_and_moves_nothing_else():
    run = on_a_line()
    run.play("Go there", "Local", hits={"Logon": 1})
    frames = [menu(run, "Go there", frame=frame) for frame in range(4, -1, -1)]
    lefts = [next(x for x in range(128) if each.pixels[3 * 128 + x] & 1) for each in frames]
    assert lefts == sorted(set(lefts))
    assert len({each.pixels[: 2 * 128] + each.pixels[5 * 128 :] for each in frames}) == 1


def test_a_failure_says_what_it_means():
    run = table(host={"data": [LEDGER | {"scramble": 1}]})
    assert cards(run, "Ledger", "Decrypt")[0].shows("Still locked.")


def test_a_form_warns_of_the_next_pass_only_if_a_foe_could_use_it():
    for foes, heading in (((), "Depot"), ((ic("killer"),), "Foes may act first")):
        run = table(*foes)
        with run.arranged() as state:
            state.simple = 1
        assert menu(run, "This system", "Analyze Host").rows[0].startswith(heading)


def test_a_contacts_arithmetic_is_behind_a_held_ok():
    run = table(section=0)
    path = tuple(run.story.command("Iridium Prime", dial=None)[1:-1])
    navigator = laid_out.pen(sr3, run.state).navigator
    navigator.choice = laid_out.choice(sr3, run.state, path)
    page = help_pages.explain(navigator, [navigator.choice.rows[0][1]])
    assert not any(screen.shows("zone") for screen in laid_out.screens(sr3, run.state, path))
    assert synonyms.says(" ".join(page.cards[0][LINES]), "Primary zone -1")


@pytest.mark.parametrize(
    ("text", "first_page"),
    [
        ("You steal a noodle recipe. Then you run for your life, and hide.", "You steal a noodle recipe."),
        (
            "Go and find the good Dr. Sato before the night is over.",
            "Go and find the good Dr. Sato before the night is",
        ),
    ],
)
def test_the_fixer_turns_the_page_after_a_sentence(text, first_page):
    lines, used = reader.page_of(text, reader.widths_for((story.BRIEFING,), len(text), 0))
    assert (" ".join(lines).strip(), text[:used]) == (first_page, first_page + " ")
