"""Rulesets written for the release still build for a board, and play as they did. Never edit them."""

import shutil
import types

import pytest

from jackpoint_rules.kit import marks, rows
from tests.released import release
from tests.released.record_surface import RULESETS, add_and_play


@pytest.mark.parametrize("name", ["lockpick", "stakeout"])
def test_a_ruleset_for_the_release_is_added_and_plays_on_the_rig_as_it_did(name, tmp_path):
    assert add_and_play(release.ROOT, name, tmp_path) == (RULESETS / f"{name}.log").read_text()


@pytest.mark.parametrize(
    ("name", "own_key", "goals", "last"),
    [
        ("stakeout", "", '[{ text = "Count them" }]', "Goal done: Count them"),
        ("lockpick", "    goals: int = 1\n", "3", "Its own goals: 3"),
    ],
)
def test_it_gets_the_story_with_no_change_and_keeps_a_key_of_its_own(name, own_key, goals, last, tmp_path):
    for part in ("rules", "prep"):
        shutil.copytree(RULESETS / name / part, tmp_path / "rulesets" / part / name)
    with (tmp_path / "rulesets" / "prep" / name / "scenario.py").open("a") as model:
        model.write(own_key)
    [written], job = (RULESETS / name).glob("*.toml"), tmp_path / "job.toml"
    job.write_text(f'{written.read_text()}briefing = "Go."\ngoals = {goals}\n')
    said = release.run(release.ROOT, release.HERE / "telling.py", job, home=tmp_path).splitlines()
    assert said == ["Briefing", "!! Hurry", "You can answer the GM.", "To the GM: No", last]


def test_the_kit_gives_a_rulesets_form_a_path_of_the_verb_and_the_place():
    asked, thing = [], types.SimpleNamespace(marks=marks.KNOWN)
    menus = types.SimpleNamespace(
        obstacle=lambda run, word, thing: None, form=lambda run, word, thing, path: asked.append(path)
    )
    rows.verbs(types.SimpleNamespace(decker=None, things=[thing], menus=menus), thing, [300])
    assert asked == [(300, 1)]
