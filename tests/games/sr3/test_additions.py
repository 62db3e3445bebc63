"""What is added to the rules reaches a scenario with no other edit in the companion."""

import pytest

from jackpoint.games import scenario
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.readers import events
from jackpoint.games.sr3.sections import layout
from jackpoint.games.sr3.sheets import notation
from jackpoint.games.sr3.sheets.system import Step, System
from jackpoint_rules.sr3 import state


@pytest.mark.parametrize("kind", sorted(vocabulary.ic_types().keys() - {"scramble", "construct"}))
def test_each_kind_of_ic_is_written_and_read_back(kind):
    step = Step(step=3, ic=[{"type": kind, "rating": 6}])
    assert Step(step=3, **events.parse(notation.events(step))) == step


def test_a_field_that_the_sheet_shares_with_the_state_is_compiled_unless_it_is_the_default(monkeypatch):
    class Noisy(System):
        noise: int = 0

    monkeypatch.setattr(layout, "System", Noisy)
    monkeypatch.setattr(state.System, "noise", 0, raising=False)
    sample = scenario.read(scenario.SAMPLE)
    systems = [Noisy(**system.written()) for system in sample.systems]
    systems[-1].noise = 3
    laid_out = layout.Layout(systems, sample.decker)
    assert [vars(laid_out.system(index)).get("noise") for index in range(3)] == [None, None, 3]
