"""Two runs that differ only in secrets give the TV, a phone and the players' reports the same bytes."""

import json
import random
import tomllib

import pytest
import tomli_w

from jackpoint.campaign.journal_rows import Record
from jackpoint.campaign.store import Campaign
from jackpoint.console import public_view
from jackpoint.table import interventions
from jackpoint.table.place import Place
from jackpoint.virtual.deck import VirtualDeck
from jackpoint_rules.contract import CUE, GM, PLAYER, SEEN
from jackpoint_rules.dice import Dice
from jackpoint_rules.state import freeze, restore
from tests.support import console, games, guest_secrets, intervening, orchard, sample
from tests.support.wanderer import every_menu, random_command

VAULT = """
[[networks]]
name = "Vault"
hidden = true
systems = [{ name = "Reactor" }]
programs = [{ name = "Warden", role = "security" }]
"""
HULK = games.source("savage") + VAULT
TO_THE_GATE = sample.SCRIPT[: sample.SCRIPT.index("shot host")]


class Evening:
    """A virtual deck that is played by its buttons, with a GM."""

    def __init__(self, folder, source, script):
        self.campaign = Campaign.create(folder, "Nights")
        self.campaign.db.execute("PRAGMA synchronous = OFF")
        deck = VirtualDeck(folder / "decks/virtual-1", sample.SEED)
        self.hands = sample.plug_in(deck, self.campaign, source)
        self.place = Place(1, deck, self.hands.seat)
        self.play(script)

    def play(self, script):
        sample.play(self.hands, script)
        self.hands.wait(500)

    def gm(self, *lines):
        for line in lines:
            intervening.do(self.hands, line)

    @property
    def shown(self):
        return guest_secrets.shown(self.place)

    @property
    def board(self):
        return {entry["label"]: entry["value"] for entry in public_view.deck(self.place)["run"]["board"]}


@pytest.fixture
def evening(tmp_path):
    made = []

    def make(source, script):
        made.append(Evening(tmp_path / str(len(made)), source, script))
        return made[-1]

    yield make
    for each in made:
        each.campaign.db.close()


TWINS = {
    "savage": (
        HULK,
        console.other_game("cold-hulk", 5)[1],
        {"Reactor": "Galley", "Claim jumper": "Stowaway", "Warden": "Cook"},
        ["System, Reactor, Bricked", "System, Turret, Bricked", "Hacker, Claim jumper, Wounds, 4"],
        "hold jack, pick Jack out, read",
    ),
    "sinless": (
        games.source("sinless"),
        console.other_game("mall-dive", 3)[1],
        {"Watchdog": "Hound", "Admin panel": "Fuse box"},
        ["ICE, Watchdog, in AR", "ICE, Watchdog, beaten", "Host, Mall security, Security, 9"],
        "hold jack, pick Jack out, read",
    ),
    "sr6": (
        games.source("sr6"),
        "pick Night Market, wait 500\nuntil Spotted Rival: pick Scan, read",
        {"Spotter drone": "Bug", "Forklift": "Crane"},
        ["Host, Security, Raise", "Device, Spotter drone, It reboots", "Device, Forklift, Switched off"],
        "hold jack, pick Jack out, read",
    ),
    "sr3": (
        sample.SOURCE,
        TO_THE_GATE,
        {"Bribe ledger": "Payroll", "Gate maglock": "Crane"},
        ["Remove, Files, Bribe ledger", "Set, System, Access, 19"],
        "",
    ),
}


@pytest.mark.parametrize("game", TWINS)
def test_other_hidden_things_and_the_gms_changes_to_them_show_guests_nothing(evening, game):
    source, script, renamed, adjustments, ending = TWINS[game]
    other = source
    for old, new in renamed.items():
        other = other.replace(old, new)
    adjusted, twin = evening(source, script), evening(other, script)
    assert json.loads(guest_secrets.tv(adjusted.place))["run"]["news"]
    for line in adjustments:
        adjusted.gm(line)
        assert adjusted.shown == twin.shown, line
    for each in (adjusted, twin):
        each.play(ending)
    assert adjusted.shown == twin.shown
    assert not [name for name in renamed if name in adjusted.shown]


def test_the_board_keeps_what_the_hacker_last_saw_of_a_network_until_they_return(evening):
    run = evening(HULK, console.other_game("cold-hulk", 5)[1] + "\npick Disconnect, read")
    run.gm("System, Bridge hatch, Bricked", "System, Airlock, Bricked")
    assert run.board == {"Airlock": "SHUT", "Bridge hatch": "OPEN"}
    run.play("pick Doors, pick Connect, read")
    assert run.board == {"Bridge hatch": "OPEN, bricked", "Airlock": "SHUT, bricked"}
    assert guest_secrets.shown(run.hands.seat, run.place.port) == run.shown  # for a TV that joins late


def test_ice_that_was_left_in_ar_stays_on_the_board_until_the_decker_sees_it_return(evening):
    run = evening(games.basic("sinless"), games.basic("sinless", "script").split("until LOOPED")[0])
    assert run.board == {"Service lift": "BASEMENT", "Watchdog": "in AR"}
    run.gm("ICE, Watchdog, It logs out")
    assert run.board == {"Service lift": "BASEMENT", "Watchdog": "in AR"}
    run.gm("ICE, Watchdog, It logs")
    assert run.board == {"Service lift": "BASEMENT"}


def tried(mirror, command, chance):
    """The record that a command would make, and the state after it."""
    dice = Dice(lambda sides: chance.randint(1, sides))
    state = restore(mirror.rules, mirror.scenario, games.stored(list(freeze(mirror.state))))
    events = games.stored(mirror.rules.apply(state, command, dice))
    return Record(mirror.length + 1, command, dice.faces, events, ""), state


def is_ending(mirror, state):
    """It is over, or will be once its questions have their usual answers, as after dumpshock."""
    if state.agenda:
        state = restore(mirror.rules, mirror.scenario, games.stored(list(freeze(state))))
    while state.agenda:
        asked, _, _, default, _ = state.agenda[0]
        mirror.rules.apply(state, (asked, default), Dice(lambda sides: sides // 2 + 1))
    return state.over


def on_the_deck(rules, state):
    return every_menu(rules, state), vars(rules.view(state, PLAYER))


@pytest.mark.parametrize("game", TWINS)
def test_in_random_play_the_tv_is_moved_by_nothing_that_the_deck_does_not_show(evening, game):
    """The records go straight to the mirror, as if the deck had played them."""
    run, chance, secrets = evening(*TWINS[game][:2]), random.Random(4), 0
    mirror = run.hands.seat.run
    rules = mirror.rules
    for step in range(300):
        before, who = mirror.state, GM if step % 8 and not mirror.state.agenda else PLAYER
        if not (command := random_command(rules, before, chance, who, evenly=True)):
            continue
        record, after = tried(mirror, command, chance)
        told = any(event[0] & SEEN for event in record.events)
        if (who == GM and (told or after.agenda)) or is_ending(mirror, after):
            continue
        secret = who == GM and on_the_deck(rules, before) == on_the_deck(rules, after)
        shown = guest_secrets.tv(run.place)
        mirror.take_record(record)
        if secret:
            secrets += 1
            assert guest_secrets.tv(run.place) == shown, record
    assert secrets > 10
    assert guest_secrets.tv(Place(1, run.place.port, run.hands.seat)) == guest_secrets.tv(run.place)


def test_a_run_with_records_missing_still_has_a_board_and_news(evening):
    run = evening(HULK, console.other_game("cold-hulk", 5)[1])
    seat = run.hands.seat
    with run.campaign.db:
        run.campaign.db.execute("DELETE FROM records WHERE number = 2")
    shown = json.loads(guest_secrets.tv(Place(1, run.place.port, seat)))["run"]
    assert [entry["value"] for entry in shown["board"]] == ["SHUT", "OPEN"]
    assert "Bridge hatch: OPEN" in shown["news"]


def test_secret_records_do_not_push_the_news_off_the_tv(evening):
    run = evening(*TWINS["savage"][:2])
    seat, shown = run.hands.seat, run.shown
    path, _ = interventions.follow(seat, ["System", "Reactor", "bricked"])
    for _ in range(110):
        seat.run.take_record(tried(seat.run, [GM, *path], random.Random(1))[0])
    assert guest_secrets.shown(seat, run.place.port) == shown


def test_a_record_in_which_the_release_announced_a_hidden_rival_still_replays(evening):
    run = evening(*TWINS["savage"][:2])
    mirror = run.hands.seat.run
    path, _ = interventions.follow(run.hands.seat, ["Hacker", "Claim jumper", "Wounds", "4"])
    record, _ = tried(mirror, [GM, *path], random.Random(1))
    record.events[-1][0] = SEEN | CUE
    mirror.take_record(record)
    assert mirror.state
    assert run.board == {"Airlock": "SHUT", "Bridge hatch": "OPEN"}


def test_an_active_alert_is_on_the_board_once_the_decker_has_heard_it(evening):
    quiet = tomllib.loads(sample.SOURCE)
    quiet["systems"][-1] |= {"alert": "active", "sheaf": []}
    run = evening(tomli_w.dumps(quiet), sample.TO_THE_HOST)
    assert run.board == {}
    run.play("until Active alert: pick This system, pick Analyze Security, ok, read")
    assert run.board == {"Pier 9 Freight": "Active alert"}
    run.gm("Set, System, Alert, No alert")
    assert run.board == {}
    assert "Active alert is over" in guest_secrets.reports(run.campaign, run.place.seat.run.name)


def test_an_undo_puts_the_board_back(evening):
    run = evening(*TWINS["savage"][:2])
    assert run.board == {"Airlock": "SHUT", "Bridge hatch": "OPEN"}
    seat = run.hands.seat
    seat.rewind(seat.run.length - 1)
    run.hands.wait(2000)
    assert run.board == {"Airlock": "SHUT", "Bridge hatch": "SEALED"}


def test_another_story_behind_the_same_play_shows_guests_nothing(evening):
    other = orchard.SOURCE
    for secret in (
        "client's brother",
        "gardener wakes",
        "Ambush",
        "Trapdoor",
        "goes to the dog",
        "Nobody pays",
    ):
        other = other.replace(secret, f"{secret[::-1].replace(chr(39), '')} too")
    other = other.replace('["WARM", "COLD"]', '["COLD", "WARM"]')
    runs = [evening(source, f"{orchard.INSIDE}\n{orchard.DOWNLOAD}") for source in (orchard.SOURCE, other)]
    adjusted, twin = runs
    adjusted.campaign.handouts.save(None, "The will", "", "Will", "tv")
    adjusted.campaign.handouts.save(None, "The gardener", "", "", "phones")
    adjusted.gm("Story, Set a device, Trapdoor, AJAR", "Story, Call off: Ambush")
    for script in ("", orchard.READ, orchard.OPEN_THE_GATE, orchard.LEAVE):
        for each in runs:
            each.play(script)
        assert adjusted.shown == twin.shown, script
