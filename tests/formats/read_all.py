"""Prints what the companion makes of the samples and the stored campaigns, as JSON.

With `--reworded`, every word of SR3 first gets a new text. It is a program because keywords are cached.
"""

import contextlib
import dataclasses
import json
import re
import shutil
import sys
import tempfile
from pathlib import Path

from jackpoint.base import catalogue


def reword():
    words = catalogue.words("sr3")
    for number, word in words.items():
        text = " ".join([f"Word {number}", *re.findall(r"\{.*?\}", word.text.partition("\n")[0])])
        words[number] = dataclasses.replace(word, text=text)


def stored_campaigns(scratch):
    from jackpoint.campaign import archive
    from jackpoint.campaign.store import FILE, Campaign

    for kept in sorted(Path(__file__).parent.glob("version-*")):
        (scratch / kept.name).mkdir()
        shutil.copy(kept / FILE, scratch / kept.name)
        yield Campaign(scratch / kept.name)
        with contextlib.closing(archive.load((kept / "export.toml").read_text("utf-8"), "export")) as db:
            yield Campaign.copy_of(db, scratch / f"{kept.name} imported")


def read_all(scratch):
    from jackpoint.campaign import overview
    from jackpoint.campaign.workshop import Workshop
    from jackpoint.games import scenario
    from jackpoint.games.sr3.readers import hosts
    from jackpoint.games.sr3.sheets import notation
    from jackpoint_rules.sr3.words import combat, haul, satlink, sheet
    from tests.support import preparing, worlds

    files = [*sorted(scenario.SAMPLES.glob("*.toml")), *sorted(Path(__file__).parent.glob("*/scenario.toml"))]
    for read in [*map(scenario.read, files), *map(worlds.world, range(40))]:
        yield read.written(), scenario.compile_for_deck(read).file().digest()
    for path in sorted(preparing.FILES.glob("clinic.*")):
        yield [notation.text(host) for host in hosts.read(path.read_text("utf-8"), path.name).systems]
    for campaign in stored_campaigns(scratch):
        with campaign:
            yield [campaign.scenarios.compile(name).file().digest() for name in campaign.scenarios.names()]
            preparing.finish_run(
                campaign,
                [haul.RUINED, [sheet.BROWSE], 6],
                [haul.INFECTED, [combat.TAPEWORM], 5],
                [satlink.LOST_BOX, [satlink.IRIDIUM_PRIME]],
            )
            workshop = Workshop(campaign, "Wren")
            yield (
                overview.chart(campaign),
                overview.decker(campaign, "Wren"),
                workshop.shown(workshop.current()),
            )


if __name__ == "__main__":
    if "--reworded" in sys.argv:
        reword()
    with tempfile.TemporaryDirectory() as folder:
        shown = [word.text for word in catalogue.words("sr3").values() if word.name == "TAR_BABY"]
        print(json.dumps({"shown": shown, "read": list(read_all(Path(folder)))}))
