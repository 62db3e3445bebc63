"""Named fields, groups and aliases cost a board nothing, and mean there what they mean on a laptop."""

import pytest

from jackpoint.base.errors import Problem
from tests.support.toy_game import lowered, played

STATE = """
    from jackpoint_rules.state import State

    class Verb(NamedTuple):
        word: int
        utility: int = 0
        effect: object = absent

    class Run(State):
        package = "jackpoint_rules.toy"
        progress = 0
        turns_left: int = alias("progress")

        def utility(self, word):
            return 10 * word

    VERBS = gathered()
    table_with = table_finder("jackpoint_rules.toy.tables", "word")
"""
IMPORTS = "from jackpoint_rules.toy.state import VERBS, Run, Verb, table_with\n"
EDIT = IMPORTS + "def edit(run, net):\n    return -net\nVERBS[7] = VERBS[9] = Verb(1, effect=edit, utility=4)"


def test_a_row_is_a_tuple_whose_function_is_loaded_when_it_is_called(tmp_path):
    play = f"""{IMPORTS}
def use(run: Run, verb: Verb):
    return run.utility(verb.utility), verb.effect(run, 3), verb[:2]
def go(run):
    return sorted(VERBS), use(run, VERBS[9])"""
    assert played(tmp_path, state=STATE, play=play, files=EDIT) == ([7, 9], (40, -3, (1, 4)))


def test_a_table_is_found_by_a_field_of_its_rows_however_far_apart_their_numbers(tmp_path):
    tables = {
        "tables__near": IMPORTS + "TABLE = (Verb(400), Verb(401), Verb(3200))",
        "tables__far": IMPORTS + "TABLE = (Verb(402),)",
    }
    play = f"""{IMPORTS}
def go(run):
    return [table_with(word) and len(table_with(word).TABLE) for word in (400, 402, 3200, 800)]"""
    assert played(tmp_path, state=STATE, play=play, **tables) == [3, 1, 3, None]


def test_an_alias_is_saved_as_its_field(tmp_path):
    play = (
        "def go(run):\n    run.turns_left = 4\n    run.turns_left -= 1\n    return run.__dict__['progress']"
    )
    assert played(tmp_path, state=STATE, play=play) == 3


@pytest.mark.parametrize(
    ("play", "complaint"),
    [
        ("def go(run):\n    return run.utility(1)", "is run a Verb"),
        ("ROW = Verb(1, cost=2)", "Verb takes word, utility, effect"),
        ("VERBS[7] = Verb(2)", "another row has this key"),
        ("class Clock:\n    turns_left = 0", "the alias turns_left is also the name of an attribute"),
    ],
)
def test_what_the_build_cannot_be_sure_of_is_refused(play, complaint):
    with pytest.raises(Problem, match=complaint):
        lowered("play", state=STATE, play=IMPORTS + play, files=EDIT)


GROUPS = """
    LOW: Final = 10
    MID: Final = 11
    HIGH: Final = 12
    LATE: Final = 3200
    LEVELS: Final = (LOW, MID, HIGH)
    ALL: Final = (LATE, *LEVELS)
    BOXES: Final = {LOW: 1, MID: 3, HIGH: 6}
    COSTS: Final = {LATE: 9, LOW: 2}
    SECOND: Final = LEVELS.index(MID)
"""


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("word in LEVELS, 3200 in LEVELS, None in ALL, word in COSTS", (True, False, False, False)),
        ("LEVELS.index(word), ALL.index(word), SECOND, len(ALL), LEVELS[-1]", (1, 2, 1, 4, 12)),
        (
            "BOXES[word], BOXES[HIGH], COSTS[word - 1], COSTS.get(word, 0), BOXES.get(word, 0)",
            (3, 6, 2, 0, 3),
        ),
        ("[key for key in COSTS], COSTS.items(), COSTS.values()", ([3200, 10], ((3200, 9), (10, 2)), (9, 2))),
    ],
)
def test_groups_and_lookups_are_written_in(tmp_path, expression, value):
    imports = "from jackpoint_rules.toy.groups import ALL, BOXES, COSTS, HIGH, LEVELS, SECOND"
    play = f"{imports}\ndef go(run, word=11):\n    return {expression}"
    assert played(tmp_path, play=play, groups=GROUPS) == value


def test_the_functions_for_events_and_menus_leave_nothing_to_load(tmp_path):
    play = """
        import sys
        from jackpoint_rules import api
        def go(run):
            menu = api.Menu(None, [api.command_row((200,), (2, 0)), api.barred_row((201,), (8,), note=(3,))])
            roll = api.roll_event(api.SEEN, (200,), [5, 2], 4, 1, [(202, 4)])
            return menu.rows, roll, "jackpoint_rules.api" in sys.modules
    """
    rows = [(2, (200,), None, (2, 0)), (3, (201,), (3,), (8,))]
    assert played(tmp_path, play=play) == (rows, (9, (200,), [5, 2], 4, 1, [(202, 4)]), False)


def test_writing_a_function_in_never_changes_the_order_in_which_dice_are_rolled():
    play = """
        from jackpoint_rules import api
        def go(run):
            roll = run.dice.roll
            return api.roll_event(0, (200,), target=roll(), faces=[roll()], successes=0, modifiers=[])
    """
    with pytest.raises(Problem, match="give roll_event its target and faces in the order"):
        lowered("play", play=play)
