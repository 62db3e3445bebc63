import functools

import pytest

from tests.support import rules_server
from tests.support.sr3 import LTG
from tests.support.sr3_table import seated
from tests.support.story import Story


@pytest.fixture
def table(story):
    return functools.partial(seated, story)


@pytest.fixture
def launched(table):
    def launch(kind, *carried, active=(), core=(), **rest):
        frame = {"name": "Imp", "kind": kind, "core": 4, "bod": 3, "masking": 4, "programs": list(carried)}
        frame["pilot"] = 0 if kind == "dumb" else 3
        frame |= dict(core)
        run = table(*active, decker={"frames": [frame]}, deck={"io_speed": 600}, **rest)
        free = run.menu("My deck", "Programs")["Memory free"]
        run.play("My deck", "Programs", "Imp", "Upload", hits={"Upload": 1})
        assert f"Imp-{frame['core']} is ready." in run.play("Wait").told
        assert run.menu("My deck", "Programs")["Memory free"] == free
        return run

    return launch


@pytest.fixture
def decks(table):
    """Wren is in the host, on the interpreter under test. Moth is outside it."""

    def seat(**rest):
        def elsewhere(scenario):
            return Story(rules_server.Server().answer, scenario)

        return table(**rest), seated(elsewhere, section=LTG, decker={"name": "Moth"}, **rest)

    return seat
