"""Each kind of screen in play, what its buttons do, and the presses that they save."""

import statistics

import pytest

from jackpoint.campaign import backups
from jackpoint.games import scenario
from jackpoint.table.handovers import Handovers
from jackpoint.table.seat import Seat
from jackpoint.virtual.deck import VirtualDeck
from jackpoint.virtual.hands import Hands
from jackpoint_deck.buttons import DOWN, JACK, OK, UP
from jackpoint_rules import loader, sr3
from jackpoint_rules.contract import SEEN
from jackpoint_rules.sr3.player import fight
from jackpoint_rules.sr3.words import fighting as fighting_words
from jackpoint_rules.sr3.words import gear, settings
from tests.bench import presses
from tests.support import games, golden, intervening, laid_out, sample

WITH_KARMA = sample.SOURCE.replace("computer = 6", "computer = 6\nkarma = 3").replace('"S"', '"L"')
TO_THE_MAP = "pick Cold Storage, pick Iridium Prime, pick Portable, shot signal, ok"
TO_THE_HOST = f"when Your call: ok, read\n{TO_THE_MAP}, shot map, ok\nuntil You are in Pier: ok\n"


def start(tmp_path, campaign, source=sample.SOURCE):
    return sample.plug_in(VirtualDeck(tmp_path / "deck", sample.SEED), campaign, source)


@pytest.fixture
def fighting(tmp_path, campaign):
    """On the card of the second of two foes, with Karma to spend."""
    hands = start(tmp_path, campaign, WITH_KARMA)
    sample.play(hands, f"{TO_THE_HOST}read\nread")
    for _ in range(2):
        intervening.do(hands, "add, ic, killer, 3")
    sample.play(hands, "read")
    return hands


def karma(hands):
    hands.wait(300)
    return hands.seat.run.state.decker.tag(gear.KARMA)


def test_each_kind_shows_its_golden_screen(tmp_path, campaign, pytestconfig):
    hands = start(tmp_path, campaign)
    shots = sample.play(hands, "shot title, ok, shot briefing\nuntil GOALS: ok\nshot goals")
    shots |= sample.play(
        hands, TO_THE_HOST.replace("pick Cold Storage, ", "") + "shot arrival, read, shot list"
    )
    script = """
    pick This system, pick Size it up, shot odds-unknown, ok, read
    until CALM: pick This system, pick Check alarms, ok, read
    pick Search, pick The manifest, shot odds, hold ok, shot arithmetic, read, ok, shot result
    hold ok, shot detail, read
    """
    shots |= sample.play(hands, script)
    intervening.do(hands, "add, ic, trace, 6")
    hands.settle()
    shots["foe"] = hands.screen
    shots |= sample.play(
        hands, "when Your call: ok, read\nread, jack, shot status, read\nhold jack, pick Jack out, shot sure"
    )
    shots |= sample.play(hands, "ok, shot jacked-out\nuntil JOB FAILED: ok\nshot rank")
    golden.check("kinds", shots, pytestconfig.getoption("record"))


def test_the_header_keeps_the_last_known_tally_and_alert(tmp_path, campaign):
    hands = start(tmp_path, campaign)
    sample.play(hands, f"{TO_THE_HOST}read")
    assert (hands.screen.rows[0], hands.screen.rows[1][:1]) == ("Pier 9 Freight ?", "?")
    sample.play(hands, "until Tally: pick This system, pick Analyze Security, ok, read")
    hands.wait(300)
    known = hands.seat.run.state.system.seen_tally
    assert (hands.screen.rows[0], hands.screen.rows[1].split()[0]) == ("Pier 9 Freight CALM", f"{known}+")


def test_a_form_has_the_plain_verb_the_books_name_and_odds_that_follow_its_dial(tmp_path, campaign):
    hands = start(
        tmp_path,
        campaign,
        sample.SOURCE.replace("index = 9", "index = 12") + "\n[house_rules]\nopen_numbers = true\n",
    )
    sample.play(hands, f"{TO_THE_HOST}pick Search, pick The manifest, down 6")
    fewest = hands.screen
    sample.play(hands, "up 2")
    chances = [int(screen.rows[5].partition("%")[0]) for screen in (fewest, hands.screen)]
    assert (fewest.rows[2], fewest.shows("Locate File"), chances[0] < chances[1]) == ("SEARCH", True, True)


def test_picking_the_hint_opens_its_step(tmp_path, campaign):
    hands = start(tmp_path, campaign)
    sample.play(hands, f"{TO_THE_HOST}read, up, ok")
    assert (hands.screen.rows[0].startswith("The manifest"), hands.screen.hints["OK"]) == (True, "ROLL")


def test_ok_never_spends_karma_and_foes_are_told_apart(fighting, pytestconfig):
    hands, shots = fighting, {}
    sample.play(hands, "when Your call: ok, read\npick Killer|Unknown IC, pick Attack, ok")
    for _ in range(12):
        for name in ("You hit A", "A hit you", "B hit you", "Reroll", "Foe"):
            if hands.screen.shows(name):
                shots.setdefault(name.lower().replace(" ", "-"), hands.screen)
        hands.press(OK)
    assert karma(hands) == 3
    assert {"you-hit-a", "reroll"} <= shots.keys()
    golden.check("fight", shots, pytestconfig.getoption("record"))


def test_up_rerolls_on_the_results_own_page_and_a_script_can_pick_that(fighting):
    sample.play(
        fighting, "when Your call: ok, read\npick Killer|Unknown IC, pick Attack, ok\nuntil Reroll: ok"
    )
    assert (fighting.screen.hints["UP"], karma(fighting)) == ("Reroll", 3)
    sample.play(fighting, "pick Reroll")
    assert karma(fighting) == 2


def test_a_fight_and_its_offer_outlast_a_restore_a_restart_a_rewind_and_a_second_deck(fighting, tmp_path):
    campaign = fighting.seat.campaign
    backup = backups.make(campaign)
    sample.play(
        fighting, "when Your call: ok, read\npick My deck, pick Standing orders, pick Pool dice, read"
    )
    sample.play(fighting, "pick Killer|Unknown IC, pick Attack, ok\nuntil Reroll: ok")
    fighting.wait(300)
    offer, length = fighting.screen, fighting.seat.run.length
    foes = fight.foes(fighting.seat.run.state)
    backups.restore(campaign, backup)
    hands = Hands(VirtualDeck(tmp_path / "deck"), Seat(campaign))
    hands.wait_until(lambda: hands.seat.run and hands.seat.run.length == length, "the lost records")
    assert (hands.screen, fight.foes(hands.seat.run.state)) == (offer, foes)
    hands.press(UP)
    assert karma(hands) == 2
    Handovers(campaign).rewind(hands.seat.run.name, length)
    hands.wait_until(lambda: hands.screen.shows("rewound"), "the rewind")
    hands.wait(500)
    rewound = hands.seat.run.name
    hands = Hands(
        VirtualDeck(tmp_path / "spare"),
        Seat(campaign),
    )
    hands.wait_until(lambda: hands.seat.wire.ready, "the link")
    Handovers(campaign).take_over(rewound, "spare")
    hands.wait_until(lambda: hands.screen.shows("moved a run"), "the run")
    state = hands.device.deck.store.game.state
    assert (fight.foes(state)[-1][fight.LETTER], fight.foes(state)) == ("B", foes)
    assert (state.settings.tag(settings.POOL_ORDER), karma(hands)) == (settings.NO_DICE, 3)
    sample.play(hands, "pick Reroll")
    assert karma(hands) == 2


def test_accepting_a_roll_leads_on_to_the_next_form_and_rolls_nothing(tmp_path, campaign):
    hands = start(tmp_path, campaign, WITH_KARMA.replace("index = 9", "index = 12"))
    sample.play(hands, f"{TO_THE_HOST}until Reroll: ok")
    length = hands.seat.run.length
    hands.press(OK)
    assert (karma(hands), hands.screen.hints["OK"], hands.seat.run.length) == (3, "ROLL", length + 1)


def test_ok_takes_the_step_under_the_goals_and_the_menu_does_not_list_it_twice(tmp_path):
    skipping, following = (Hands(VirtualDeck(tmp_path / name)) for name in "ab")
    sample.play(skipping, "pick Learn to play")
    sample.play(following, "down\nuntil GOALS: ok\nok")
    assert (" ".join(skipping.screen.rows).count("Jack in"), following.screen.rows[0]) == (1, "JACKED IN")


def test_a_file_that_waits_to_be_read_is_listed_once(tmp_path, campaign):
    hands = start(tmp_path, campaign)
    sample.play(hands, f"{TO_THE_HOST}until Got Manifest: ok\nread")
    assert " ".join(hands.screen.rows).count("Read Manifest 4471") == 1


def test_a_shortcut_goes_when_the_gm_takes_away_what_it_was_for(tmp_path, campaign):
    hands = start(tmp_path, campaign)
    sample.play(hands, f"{TO_THE_HOST}until UNLOCK: ok")
    assert hands.screen.hints["OK"] == "UNLOCK"
    intervening.do(hands, "remove, files, manifest")
    hands.settle()
    assert hands.screen.hints["OK"] != "UNLOCK"


@pytest.mark.parametrize("verb", ["Decrypt File", "Unlock"])
def test_a_script_may_use_the_books_name_or_the_plain_verb(tmp_path, campaign, verb):
    hands = start(tmp_path, campaign)
    sample.play(
        hands, f"{TO_THE_HOST}until Found Manifest: ok\npick Manifest 4471, expect {verb}, pick {verb}"
    )
    assert hands.screen.rows[2] == "UNLOCK"


def frames_of_the_lock(hands):
    seen = set()
    sample.play(hands, "pick Practice, pick Iridium Prime")
    hands.after_step = lambda milliseconds: seen.add(hands.screen)
    hands.press(OK)
    return len([screen for screen in seen if screen.rows[0] == "Iridium Prime"])


def test_animations_can_be_turned_off_and_stay_off_after_a_restart(tmp_path):
    assert frames_of_the_lock(Hands(VirtualDeck(tmp_path / "moving", sample.SEED))) == 6
    hands = Hands(VirtualDeck(tmp_path / "still", sample.SEED))
    hands.settle()
    hands.press(JACK)
    hands.press(DOWN)
    assert hands.screen.shows("Animations: off")
    assert frames_of_the_lock(Hands(VirtualDeck(tmp_path / "still", sample.SEED))) == 1


def test_a_quiet_datasteal_takes_22_presses_and_a_fight_of_two_attacks_8(tmp_path):
    assert statistics.median(presses.datasteals(tmp_path, range(5))) <= 22
    assert 0 < max(presses.two_attack_fights(tmp_path, range(6, 9))) <= 8


@pytest.mark.parametrize("seed", range(3))
def test_the_lesson_teaches_one_thing_at_a_time_to_a_player_who_follows_the_hints(tmp_path, seed):
    hands, taught = Hands(VirtualDeck(tmp_path / "deck", seed)), []
    ideas = ("roll of dice", "Solid dice", "eye at the top", "map takes you", "called IC", "hold JACK to")
    sample.play(hands, "pick Learn to play")
    while not hands.screen.shows("JOB DONE") or hands.screen.cursor:
        if hands.screen.rows[2].startswith(">") and not hands.screen.hints:
            while not hands.screen.selected.startswith(">"):
                hands.press(UP)
        hands.press(OK)
        taught += [(idea, hands.presses) for idea in ideas if hands.screen.shows(idea)]
        assert hands.presses < 80, str(hands.screen)  # at four seconds each, five minutes
    assert [idea for idea, _ in taught] == list(ideas)
    assert len({press for _, press in taught}) == len(ideas)


@pytest.mark.parametrize("seed", range(3))
def test_the_practice_run_teaches_one_thing_at_a_time_to_a_player_who_only_presses_ok(tmp_path, seed):
    hands, taught = Hands(VirtualDeck(tmp_path / "deck", seed)), []
    ideas = ("are a decker", "Every act", "spare dice", "counts your", "A ? is", "obeys you", "Time to go")
    hands.settle()
    assert hands.screen.selected == "Practice run"
    while not hands.screen.shows("JOB DONE"):
        hands.press(OK)
        taught += [(idea, hands.presses) for idea in ideas if hands.screen.shows(idea)]
        assert hands.presses < 75, str(hands.screen)  # at four seconds each, five minutes
    assert [idea for idea, _ in taught] == list(ideas)
    assert len({press for _, press in taught}) == len(ideas)


@pytest.mark.parametrize("source", ["glass-orchard", "dead-reckoning", *games.SAMPLES.values()])
def test_every_card_and_menu_of_a_random_run_can_be_drawn(source):
    """These adventures have named IC, several hosts and long goals."""
    file = scenario.compile_for_deck(scenario.read(scenario.SAMPLES / f"{source}.toml")).file()
    rules, kinds = loader.module(f"jackpoint_rules.{file.ruleset}"), set()
    for state, *_, events in games.wander(rules, file, seed=1, steps=40):
        kinds |= {card.rows[0] for card in laid_out.cards(rules, state, events)}
        assert any(laid_out.screens(rules, state, ())[0].rows)
    assert len(kinds) > 3


def test_a_blow_from_ic_that_is_known_only_by_its_name_shows_that_name(fighting):
    label = fighting_words.ONLY_FOE, "Rex", "Q"
    (card,) = laid_out.cards(sr3, fighting.seat.run.state, [(SEEN, (fighting_words.HITS_YOU, label, 3, 7))])
    assert (card.rows[0].startswith("Q Rex"), card.shows("Q hit you -3")) == (True, True)
