"""Ordinary calls become lazy loads, and references to steps become the names that are saved."""

import pytest

from jackpoint.base.errors import Problem
from tests.support.toy_game import lowered, played

WOUNDS = """
    def staged(run, level, up):
        return level + up // 2

    def boxes(level):
        return 3 * level

    @saved_step
    def check(run, boxes):
        run.checked = boxes

    TRACKS = ["stun"]
"""


def test_a_family_is_loaded_when_it_is_called_and_is_imported_by_nothing(tmp_path):
    play = """
        import sys
        from jackpoint_rules.toy.combat import wounds
        from jackpoint_rules.toy.combat.wounds import boxes
        def go(run):
            return wounds.staged(run, 1, 4), boxes(2), [name for name in sys.modules if "wounds" in name]
    """
    assert played(tmp_path, play=play, combat__wounds=WOUNDS) == (3, 6, [])


@pytest.mark.parametrize(
    ("saved_as", "name"), [("{}", "combat.wounds.check"), ('{"combat.wounds": "hurts"}', "hurts.check")]
)
def test_a_step_is_saved_by_its_place_unless_it_has_moved(tmp_path, saved_as, name):
    play = """
        from jackpoint_rules.toy.combat import wounds
        def go(run):
            run.then(wounds.check, 6)
            run.call(*run.agenda[0])
            return run.agenda, run.checked, awaiting(wounds.check)
    """
    loading = f'RESIDENT = ("state",)\nSAVED_AS = {saved_as}'
    assert played(tmp_path, play=play, combat__wounds=WOUNDS, loading=loading) == ([[name, 6]], 6, (name,))


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("run.kept = wounds.staged", "wounds.staged would pin its family"),
        ("run.kept = wounds", "wounds would pin its family"),
        ("run.kept = wounds.TRACKS", "wounds.TRACKS would pin its family"),
        ("run.kept = go", "play.go would pin its family"),
        ("run.then(wounds.staged, 1, 2)", "mark jackpoint_rules.toy.combat.wounds.staged @saved_step"),
        ("loader.family('jackpoint_rules.toy.combat.wounds')", "import the family and call it"),
    ],
)
def test_a_reference_that_would_keep_a_family_in_the_heap_is_refused_with_its_line(line, complaint):
    imports = "from jackpoint_rules import loader\nfrom jackpoint_rules.toy.combat import wounds\n"
    with pytest.raises(Problem, match=f"toy.play, line 6: .*{complaint}"):
        lowered("play", play=f"{imports}def go(run):\n    {line}", combat__wounds=WOUNDS)


def test_a_plan_that_names_no_module_is_refused():
    with pytest.raises(Problem, match="there is no module turns"):
        lowered("play", play="def go(run): pass", loading='RESIDENT = ("state", "turns")')


def test_a_game_with_no_plan_may_name_its_steps_with_strings_that_it_puts_together(tmp_path):
    play = 'def go(run):\n    return run.call("combat.wounds." + "sta" + "ged", 1, 4)'
    assert played(tmp_path, play=play, combat__wounds=WOUNDS, loading=None) == 3
