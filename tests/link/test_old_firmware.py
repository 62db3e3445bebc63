"""A deck that runs the release's own firmware plays with this companion, without the story."""

import contextlib
import random
import subprocess

import pytest

from jackpoint.base import toml_file
from jackpoint.games import scenario
from jackpoint.games.sr3.sheets.system import System
from jackpoint.table import old_firmware
from jackpoint.table.handovers import Handovers
from jackpoint.table.seat import Seat
from jackpoint.virtual.deck import VirtualDeck
from jackpoint_rules.contract import DEFAULT, DO, KIND, OPEN, PATH, PLAYER
from jackpoint_rules.sr3.words import shared
from tests.link import story_table
from tests.link.released_deck import ReleasedDeck
from tests.released import release
from tests.support import games, savage
from tests.support.shared_table import Player, SharedTable


class OldPlayer(Player):
    """Its menus are read from the companion's copy of the run."""

    @property
    def game(self):
        return self.seat.run

    @property
    def text(self):
        return self.seat.run.text.render

    @property
    def records(self):
        return self.table.campaign.journals.records(self.game.name)

    def _commit(self, path):
        self.device.commit(path)
        self.table.settle()


@pytest.fixture(scope="module")
def tree():
    with contextlib.ExitStack() as stack:
        try:
            yield stack.enter_context(release.unpacked())
        except (OSError, subprocess.CalledProcessError):
            pytest.skip("this copy of the project has no history to take the release from")


@pytest.fixture
def table(campaign, tmp_path):
    made = SharedTable(campaign, tmp_path)
    yield made
    assert not [text for text in made.notices if "replays differently" in text or "crashed" in text]


@pytest.fixture
def old(table, tree, tmp_path):
    """It is not linked until the table next settles."""
    with contextlib.closing(ReleasedDeck(tree, tmp_path / "old")) as device:
        table.players.append(OldPlayer(table, device))
        yield table.players[-1]


def test_it_plays_a_story_without_the_story_and_is_rewound_and_given_a_host(table, campaign, old):
    name = story_table.add(campaign, "Wren")
    old.start(campaign.scenarios.compile(name)).log_on()
    assert old.seat.wire.about["rules"] == 1
    assert (old.state.storyline, campaign.scenarios.sent(old.seat.staged).outdated) == (None, False)
    table.restart()
    table.settle()
    assert old.seat.warnings[-1] == (
        "This deck has Wren without its story, and will not show the briefing, goals, triggers, descriptions,"
        " what files say, messages or devices' settings. Tell those yourself, or update it between runs with"
        " `jackpoint flash`, and send the scenario again."
    )
    old.play("Ledger", "Erase").gm("Message", "Hurry")
    Handovers(campaign).rewind(old.game.name, old.game.length - 2)
    table.settle()
    campaign.systems.add(System.model_validate(story_table.host("Annex", **story_table.HOST)))
    story_table.bring(old, "Annex").log_on("Annex").download().log_off()
    assert campaign.run_effects.paydata() == 2

    old.device, old.seat = VirtualDeck(table.folder / "old"), Seat(campaign)
    table.settle()
    (warning,) = old.seat.warnings
    assert warning.endswith("Its firmware can now, so send the scenario again.")


def test_it_gets_the_version_that_was_sent_though_the_scenario_has_gone(table, campaign, old):
    old.seat.stage(campaign.scenarios.compile(story_table.add(campaign, "Wren")))
    campaign.scenarios.remove("Wren")
    table.settle()
    assert (old.seat.wanted, old.device.screen.shows("Wren")) == (None, True)


def test_a_run_with_only_a_briefing_moves_to_it_and_goes_back_to_before_the_move(table, campaign, old):
    wren = story_table.begin(table, "Wren", {"notes": "Ito did it."}, {"briefing": "Get the ledger."})
    before = wren.game.records
    wren.play("Ledger", "Erase")
    Handovers(campaign).move(wren.game.journal.name, "old")
    table.settle()
    assert not old.play("Wait").sees("Ledger")
    Handovers(campaign).rewind(old.game.name, before, keep_dice=True)
    table.settle()
    old.download().log_off()
    assert (campaign.run_effects.paydata(), table.notices) == (2, [])


def test_it_is_told_of_an_erased_file_and_of_no_setting(table, campaign, old):
    old.start(campaign.scenarios.compile(story_table.add(campaign, "Moth"))).log_on()
    wren, before = story_table.begin(table, "Wren"), old.game.length
    wren.play("Door", "Open").undo()
    wren.play("Lift", "ROOF").play("Ledger", "Erase")
    heard = [record.command[1] for record in old.records[before:]]
    assert (heard, old.sees("Ledger"), table.notices) == ([shared.ERASED], False, [])


def test_a_finished_run_with_no_story_is_rewound_onto_it(table, campaign, old):
    wren = story_table.begin(table, "Wren", {}, {})
    before = wren.game.records
    wren.log_off()
    Handovers(campaign).rewind(wren.game.journal.name, before, keep_dice=True, deck="old")
    table.settle()
    old.download().log_off()
    assert campaign.run_effects.paydata() == 2


@pytest.mark.parametrize("game", games.SAMPLES)
def test_it_is_sent_nothing_that_needs_the_full_rules_and_keeps_what_it_has(table, campaign, old, game):
    old.seat.stage(campaign.scenarios.compile(story_table.add(campaign, "Wren")))
    table.settle()
    staged, name = old.seat.staged, campaign.scenarios.add(games.source(game), game).name
    old.seat.stage(campaign.scenarios.compile(name))
    table.settle()
    assert old.seat.notice.startswith(f"{name} plays its game's full rules, which this deck's firmware lacks")
    assert (old.seat.wanted, old.seat.staged, old.device.screen.shows("Wren")) == (None, staged, True)


def test_a_run_under_the_full_rules_is_refused_to_it_and_goes_on_where_it_was(table, campaign, old):
    name = campaign.scenarios.add(toml_file.write(savage.scenario(top={"format": 3}).written()), "job").name
    ives = table.deck("Ives").start(campaign.scenarios.compile(name)).play("Doors", "Connect")
    Handovers(campaign).move(ives.game.journal.name, "old")
    table.settle()
    (notice,) = table.notices
    assert "plays its game's full rules" in notice
    assert (ives.play("Disconnect").state.decker.network, old.game) == (0, None)


@pytest.mark.parametrize("game", games.SAMPLES)
def test_it_plays_the_other_games_samples_as_the_companion_replays_them(table, campaign, old, game):
    name = campaign.scenarios.add(games.basic(game), game).name
    old.start(campaign.scenarios.compile(name))
    chance = random.Random(1)
    while old.game.length < 12 and not old.state.over:
        kind, path = OPEN, ()
        while kind == OPEN:
            menu = old.game.rules.choices(old.state, PLAYER, tuple(path))
            rows = [(row[KIND], row[PATH]) for row in menu.rows if row[KIND] in (OPEN, DO)]
            kind, path = (
                (DO, (*path, menu.dial[DEFAULT])) if menu.dial else chance.choice(rows or [(OPEN, ())])
            )
        length = old.game.length
        old._commit(path)
        assert old.game.length == length + 1


@pytest.mark.parametrize("how", [Handovers.move, Handovers.take_over])
def test_a_run_with_a_story_is_refused_to_it_and_goes_on_where_it_was(table, campaign, old, how):
    wren = story_table.begin(table, "Wren")
    old.linked = False
    how(Handovers(campaign), wren.game.journal.name, "old")
    table.settle()
    old.linked = True
    table.restart()
    table.settle()
    (notice,) = table.notices
    assert "It has a story, which the older firmware of old cannot play" in notice
    wren.download().log_off()
    assert (campaign.run_effects.paydata(), old.game) == (2, None)


def test_the_gm_is_not_warned_of_text_that_a_released_scenario_shows_on_it_anyway(campaign):
    released = scenario.parse(games.basic("sinless"), "sample").written()
    node = {"name": "Till", "contents": "Empty."}
    host = {"name": "Mall", "nans": [{"name": released["decker"]["nan"]}], "nodes": [node]}

    def warning(**more):
        data = {"name": "Dive", "ruleset": "sinless", "decker": released["decker"], "hosts": [host], **more}
        name = campaign.scenarios.add(toml_file.write(data), "dive").name
        digest = campaign.scenarios.compile(name, story=False).file().digest()
        return old_firmware.Untold(campaign).warning({"rules": 1}, digest)

    assert (warning(), "will not show the briefing." in warning(briefing="Go.")) == ("", True)


def test_a_run_that_began_under_newer_rules_goes_on_under_its_own(table, campaign, old):
    wren = story_table.begin(table, "Wren", {}, {})
    assert wren.state.corrected
    Handovers(campaign).move(wren.game.journal.name, "old")
    table.settle()
    assert not old.play("Wait").state.corrected


def test_a_run_is_refused_to_it_while_a_question_that_it_lacks_is_open(table, campaign, old):
    wren = story_table.begin(table, "Wren", {}, {})
    wren.play("This system", "Accounts", "Add to command set")
    Handovers(campaign).move(wren.game.journal.name, "old")
    table.settle()
    (notice,) = table.notices
    assert ("older rules lack" in notice, old.game) == (True, None)
    wren.play("Accounts").play("Dump Log")
