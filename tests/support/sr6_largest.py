"""SR6's full rules at every limit, with a technomancer, and with every foe in one fight."""

from jackpoint.games.sr6 import vocabulary
from jackpoint_rules.sr6.marks import MOST_REGISTERED
from jackpoint_rules.sr6.words import software
from tests.support import intervening, largest, sample

_SPRITES = [{"type": "fault", "level": 12, "tasks": 50}] * MOST_REGISTERED
_TECHNOMANCER = {"resonance": 12, "tasking": 12, "forms": list(vocabulary.FORMS), "sprites": _SPRITES}
_STANDING = "when Your call: ok, read\n"


def source():
    def change(data):
        del data["decker"]["programs"]
        data["decker"] |= _TECHNOMANCER
        return data

    return largest.source("sr6", change=change)


def play(device, campaign, watch):
    """Gives the most IC that was running at once."""
    hands = sample.plug_in(device, campaign, source())
    hands.after_press = lambda button: watch(hands)
    sample.play(hands, _STANDING + "pick Largest, wait 500, pick Mall, pick Enter, read")
    sample.play(hands, _STANDING + "pick Resonance, pick Mirrored, ok, read\npick Fault sprite, back")
    for _ in range(len(vocabulary.IC) - 1):
        intervening.do(hands, "Host, Mall, Launch")
    most = len(hands.seat.run.state.marked(software.IC))
    intervening.do(hands, "Host, Mall, It spots")
    sample.play(hands, _STANDING + "read, pick Fault sprite, pick Fight, read")
    sample.play(hands, _STANDING + "pick IC 1, pick Resonance, pick Diffusion, ok, ok, read")
    sample.play(hands, _STANDING + "until run is over: pick End turn, read")
    sample.play(hands, "read, wait 500")
    return most
