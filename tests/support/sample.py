"""The sample run, played by its own script on any device."""

import tomllib
from pathlib import Path

from jackpoint.games import scenario
from jackpoint.table.seat import Seat
from jackpoint.virtual import script
from jackpoint.virtual.hands import Hands

SEED = 2
NAME = "Cold Storage"
SOURCE = scenario.SAMPLE.read_text()
SCRIPT = scenario.SAMPLE.with_suffix(".script").read_text()
TO_THE_HOST = SCRIPT[: SCRIPT.index("until Found Manifest")]
QUIET = tomllib.loads(SOURCE)
"""With no sheaf, so that the decker can stay and roll System Tests."""
QUIET["systems"] = [system | {"sheaf": []} for system in QUIET["systems"]]


def plug_in(device, campaign, source=SOURCE):
    """Hands on a deck that is linked to the campaign and has been sent the scenario."""
    return holding(
        device, campaign, campaign.scenarios.compile(campaign.scenarios.add(source, "sample").name)
    )


def send(hands, campaign, source):
    """Another scenario for a deck that is linked. Gives its name."""
    name = campaign.scenarios.add(source, "sample").name
    hands.seat.stage(campaign.scenarios.compile(name))
    hands.wait_until(lambda: not hands.seat.wanted, "the scenario to arrive")
    return name


def holding(device, campaign, compiled):
    """A device may come with `hands` of its own."""
    hands = getattr(device, "hands", None) or Hands(device)
    hands.seat = seat = Seat(campaign)
    seat.stage(compiled)
    hands.wait_until(lambda: not seat.wanted, "the scenario to arrive")
    hands.settle()
    return hands


def play(hands, text=SCRIPT):
    """Gives the screens that the script names, each as it first appeared."""
    shots = {}
    script.Performance(hands, shots.setdefault).play(script.parse(text, "script"))
    return shots


def saved(folder):
    """A virtual deck's flash, as files to install on a rig's."""
    files = filter(Path.is_file, folder.rglob("*"))
    return {f"data/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in files}


def with_a_plain_camera(keys):
    """The sample, with these keys in place of the camera's settings, and no goal to loop it."""
    source = SOURCE.replace('settings = ["LIVE", "LOOPED"]', keys)
    return "".join(line for line in source.splitlines(keepends=True) if '"LOOPED"' not in line)
