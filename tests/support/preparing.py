"""Sheets and finished runs for the tests of preparing."""

from pathlib import Path

from jackpoint.base.catalogue import Catalogue
from jackpoint.campaign.journal_rows import Record
from jackpoint_rules import words
from jackpoint_rules.contract import END, KEEP
from tests.support import sample

FILES = Path(__file__).parents[1] / "games" / "sr3" / "files"
HOST = "Pier 9 Freight"


def shared(campaign):
    """With the sample scenario, whose decker and systems belong to the campaign."""
    campaign.scenarios.add(sample.SOURCE, "sample")
    campaign.scenarios.share(sample.NAME)
    return campaign


def finish_run(campaign, *kept, name="run.1"):
    """Store a run of the sample that ended with these lasting effects."""
    digest = campaign.scenarios.compile(sample.NAME).file().digest()
    campaign.journals.begin(name, "deck", digest, sample.NAME, True)
    events = [*([KEEP, phrase] for phrase in kept), [END, [words.RUN_OVER]]]
    campaign.journals.append(name, Record(1, [], [], events, ""), Catalogue("sr3"))
    return name
