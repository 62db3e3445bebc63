"""The memory budget: two areas of 56,000 bytes, with Wi-Fi up and 8 KB to spare.

The spare bytes are kept back from the second area without the firmware's knowing. The heap may still take a
third area, as a board's would, and a scenario fits only if it never does.
"""

import contextlib
import dataclasses
import random

import tomli_w

from jackpoint.build import firmware
from jackpoint.campaign.store import FILE, Campaign
from jackpoint.rig import memory
from jackpoint.rig.wired import WiredRig
from jackpoint.rig.wireless import WirelessRig
from jackpoint_deck.buttons import BACK, DOWN, OK, UP
from tests.support import (
    games,
    heaviest,
    intervening,
    largest,
    radio,
    sample,
    sr6_largest,
    stranger_at_the_deck,
    worlds,
)

AREAS = 2 * 56_000
SPARE = 8192
EFFECTS = firmware.DEVKIT | {"piezo": 4, "neopixel": [13, 8, 40], "outputs": {"gate": [23, 1]}}
EVERY_PART = EFFECTS | {"battery": [35, 2000, None], "datajack": [14, 0]}


class Loaded(WiredRig, WirelessRig):
    pass


@contextlib.contextmanager
def deck(folder, seed, spare=SPARE, board=firmware.DEVKIT, kind=Loaded, **options):
    """A paired ESP32, with that much of its second area kept back."""
    short = dataclasses.replace(memory.ESP32, withheld=spare)
    with radio.paired(folder / "rig", kind=kind, seed=seed, memory=short, board=board, **options) as rig:
        yield rig


def _scripted(source, script):
    def play(device, campaign, watch):
        hands = sample.plug_in(device, campaign, source)
        hands.after_press = lambda button: watch(hands)
        sample.play(hands, script)

    return sample.SEED, play


def _heaviest(full):
    def play(device, campaign, watch):
        most_ic = heaviest.play(device, campaign, lambda thumbs: watch(thumbs.hands), full)
        assert most_ic == len(heaviest.EIGHT)

    return heaviest.SEED, play


def _every_sr6_foe(device, campaign, watch):
    assert sr6_largest.play(device, campaign, watch) == 12


def _paper_lantern(device, campaign, watch):
    shown = stranger_at_the_deck.play(device, campaign, watch)
    assert "Subject moves to Chiba" in shown
    assert "[x] Read the transfer order" in shown


SCENARIOS = {
    "the SR3 sample": lambda: _scripted(sample.SOURCE, sample.SCRIPT),
    "the heaviest scenario": lambda: _heaviest(False),
    "SR3 at every limit": lambda: _heaviest(True),
    "sr6 with every foe at once": lambda: (sample.SEED, _every_sr6_foe),
    "Paper Lantern": lambda: (stranger_at_the_deck.SEED, _paper_lantern),
    **{
        f"the {game} sample": lambda game=game: _scripted(games.source(game), games.script(game))
        for game in games.SAMPLES
    },
    **{
        f"{game} at every limit": lambda game=game: _scripted(largest.source(game), largest.script(game))
        for game in games.SAMPLES
    },
    **{
        f"{game} at every limit of format 2": lambda game=game: _scripted(
            largest.source(game, basic=True), largest.script(game, basic=True)
        )
        for game in largest.IN_FULL
    },
}


def played(rig, folder, play, watch=lambda: None):
    """Plays over Wi-Fi to the end. Gives the flash and the campaign as they were at each record."""
    moments = {}
    with (
        Campaign.create(folder / "campaign", "Bench") as campaign,
        contextlib.closing(radio.OverWifi(rig)) as device,
    ):

        def note(hands):
            watch()
            if (run := hands.seat.run) and run.length not in moments:
                moments[run.length] = rig.flash.path.read_bytes(), campaign.db.serialize()

        play(device, campaign, note)
        assert campaign.journals.latest(1)[0].ended
    return moments


def resume(rig, folder, flash, stored):
    """Power on, rejoin, and go on playing for some presses."""
    rig.power_off()
    rig.flash.path.write_bytes(flash)
    rig.power_on()
    folder.mkdir()
    (folder / FILE).write_bytes(stored)
    rig.run(2500)
    if rig.most_areas > 2:
        return
    with Campaign(folder) as campaign, radio.dialled(rig, campaign) as hands:
        hands.wait_until(lambda: hands.seat.run, "the run")
        for _ in range(4):
            hands.press(OK)


def overflows(folder, name, spare=SPARE, **options):
    """Where a third area is taken: "play", or the records from which a resume takes one."""
    seed, play = SCENARIOS[name]()
    with deck(folder, seed, spare, **options) as rig:
        moments = played(rig, folder, play)
        found = ["play"] * (rig.most_areas > 2)
        for record, moment in moments.items():
            rig.most_areas = 0
            resume(rig, folder / str(record), *moment)
            found += [record] * (rig.most_areas > 2)
    return found


def _sources(chance):
    while True:
        game = chance.choice(list(games.SAMPLES))
        yield tomli_w.dumps(worlds.world(chance.randrange(1000)).written())
        yield chance.choice((games.source, largest.source))(game)
        yield heaviest.source(full=True)


def _fiddle(hands, chance, presses):
    buttons = chance.choices((OK, DOWN, UP, BACK), (10, 7, 3, 1), k=presses)
    for button in buttons:
        hands.press(button, hold=button == OK and chance.random() < 0.03)


def evening(folder, seed, runs, presses=300, **options):
    """Random presses through random scenarios of all four games, on one deck that is never restarted.

    Gives the most areas that it took, and how many records it made.
    """
    chance = random.Random(seed)
    with (
        deck(folder, seed, **options) as rig,
        Campaign.create(folder / "campaign", "Evening") as campaign,
        radio.dialled(rig, campaign) as hands,
    ):
        for _, source in zip(range(runs), _sources(chance), strict=False):
            name = sample.send(hands, campaign, source)
            campaign.scenarios.remove(name)
            sample.play(hands, f"read, pick {name}, wait 500")
            _fiddle(hands, chance, presses)
            leave(hands)
        return rig.most_areas, sum(run.length for run in campaign.journals.latest(1000))


def leave(hands):
    """From wherever the cursor is, which may be on a line that is no answer."""
    for _ in range(200):
        hands.wait(500)
        if hands.seat.run.state.over:
            return
        sample.play(hands, "back 6, read")
        if hands.screen.shows("Waiting for the GM"):  # at table pace
            intervening.do(hands, "advance")
            continue
        asked = hands.seat.run.state.agenda
        sample.play(hands, "down, ok, read" if asked else "hold jack, pick Jack out|Pack up, ok")
    raise AssertionError(f"there is no way out of:\n{hands.screen}")
