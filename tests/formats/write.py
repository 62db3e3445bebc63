"""Writes a folder of fixtures, for when a format's version rises: python -m tests.formats.write FOLDER

The campaign has a finished run and a project, and for each other game a kept decker, a kept place and a
finished run. Each deck is partway through a game, some of it unsent.
"""

import io
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image

from jackpoint.campaign import archive, firefight, pictures
from jackpoint.campaign.handouts import Handouts
from jackpoint.campaign.store import FILE, Campaign
from jackpoint.virtual.deck import VirtualDeck
from jackpoint.virtual.hands import Hands
from tests.support import console, games, sample
from tests.support.programs import jackpoint

TO_A_QUESTION = """when Go on: ok, read
until Hide the crash: pick Killer|Unknown IC|This system, pick Attack|Analyze Security, ok, read"""
INTO_A_FIGHT = {  # so many lines of each sample's script, and then the first blow
    "sr6": (16, "pick Yard dog, pick Data Spike, ok, read"),
    "sinless": (7, "pick Watchdog, pick Attack, ok, read"),
    "savage": (8, "pick Sentinel, pick Break firewall, read"),
}
STRANGER = "Moth of the Tacoma waterfront"  # the campaign remembers nothing of this decker
SOURCE = (
    sample.SOURCE
    + """
[[triggers]]
when = { set = { "Gate camera" = "LOOPED" } }
cue = "Gate camera: LOOPED. The team walks in."
countdown = { name = "The guard's next round of the yard", turns = 20 }
"""
)


def _part_way(campaign, folder):
    decks = {}
    for name, (lines, blow) in INTO_A_FIGHT.items():
        source, script = console.other_game(games.SAMPLES[name], lines)
        decks[name] = source, f"{script}\n{blow}"
    decks["sr3"] = SOURCE.replace(sample.NAME, "Second Visit").replace("Wren", STRANGER), ""
    for name, (source, script) in decks.items():
        hands = sample.plug_in(VirtualDeck(folder / name, sample.SEED), campaign, source)
        if name == "sr3":
            moves = console.TO_THE_LOOP.replace(sample.NAME, "Second Visit").splitlines()
            sample.play(hands, "\n".join(line for line in moves if not line.startswith("when")))
        hands.wait(1000)
        sample.play(Hands(hands.device), script or TO_A_QUESTION)
        (folder / name / "reserve").unlink()


def _kept_in_other_games(campaign, scratch, folder):
    """Each sample again under other names, with its sheets in the campaign, played to its end."""
    folder.mkdir()
    for game in games.SAMPLES:
        played = games.sample(game)
        (folder / f"{game}.toml").write_text(games.source(game), "utf-8")
        name = f"Old {played.name}"
        source = games.source(game).replace(f'"{played.name}"', f'"{name}"')
        campaign.scenarios.add(source.replace(f'"{played.decker.name}"', f'"Old {played.decker.name}"'), game)
        campaign.scenarios.share(name)
        hands = sample.holding(
            VirtualDeck(scratch / game, sample.SEED), campaign, campaign.scenarios.compile(name)
        )
        sample.play(hands, games.script(game))
        hands.wait(1000)
        campaign.deckers.settle()


def _at_the_table(campaign):
    handouts, picture = Handouts(campaign.db), io.BytesIO()
    handout = handouts.save(None, "The box", "Its seal is cut.", "Manifest 4471", "tv")
    Image.new("RGB", (8, 8), "teal").save(picture, "PNG")
    handouts.set_picture(handout.uid, pictures.redrawn(picture.getvalue()))
    handouts.show(handout.uid, ["tv"])
    fight = firefight.Firefight()
    fight.add("Guard", "foes", "9", count=2)
    firefight.save(campaign.db, fight)


def main(target):
    target.mkdir()
    with tempfile.TemporaryDirectory() as scratch, Campaign.create(Path(scratch), "Kept") as campaign:
        campaign.scenarios.add(SOURCE, "sample")
        campaign.scenarios.share(sample.NAME)
        compiled = campaign.scenarios.compile(sample.NAME)
        hands = sample.holding(VirtualDeck(Path(scratch, "finished"), sample.SEED), campaign, compiled)
        sample.play(hands)
        hands.wait(1000)
        campaign.nuyen.add("Wren", 7000, "Advance")
        order = ("write-program", "cloak", "--rating", 2, "--rolled", "1,2", "--data", scratch)
        jackpoint("workshop", *order, check=True)
        _part_way(campaign, target / "decks")
        _kept_in_other_games(campaign, Path(scratch), target / "scenarios")
        _at_the_table(campaign)
        (target / "export.toml").write_text(archive.export(campaign.db), "utf-8")
        campaign.db.execute("VACUUM INTO ?", (str(target / FILE),))
    (target / "scenario.toml").write_text(SOURCE, "utf-8")
    shutil.copy(Path(__file__).parents[2] / "hardware" / "example-profile.toml", target / "board.toml")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
