"""What the campaign should remember of an evening: the files that each decker has been told of."""

from jackpoint.campaign.memory_lists import Choice, MemoryLists
from jackpoint_rules.contract import PHRASE
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.words import ops
from tests.support.evening import sheets


def listed(campaign):
    """Each as the marks of its decker and its host, and its name, with the number that forgets it."""
    deckers, hosts = (
        {sheet.name: mark for mark, sheet in sheets.by_mark(kept).items()}
        for kept in (campaign.deckers, campaign.systems)
    )
    items = [
        item
        for item in MemoryLists(campaign).items(Choice())
        if item.what == "File found" and item.decker in deckers
    ]
    found = {(deckers[item.decker], hosts[item.host], item.name): item.id for item in items}
    return {file: number for file, number in found.items() if file[2] in sheets.secrets(file[1])}


def earned(evening, deckers, hosts):
    """By the events of the runs that count."""
    journals, found = evening.campaign.journals, set()
    for run in (run for run in journals.latest(1000) if run.ended and run.accepted):
        decker, named = evening.sent[run.digest]
        told = [event[PHRASE] for record in journals.records(run.name) for event in record.events]
        found |= {
            (decker, host, name)
            for host in named.values()
            for name in sheets.secrets(host)
            if [ops.FOUND, name] in told and decker in deckers and host in hosts
        }
    return found


def out_of_sight(evening):
    """What may have been found in records that a restore took, and that their deck no longer had."""
    journals = evening.campaign.journals
    return {
        (evening.sent[run.digest][0], host, name)
        for run in journals.latest(1000)
        if run.ended and run.accepted and len(list(journals.records(run.name))) < run.length
        for host in evening.sent[run.digest][1].values()
        for name in sheets.secrets(host)
    }


def known_at_the_start(compiled, hosts):
    file, secrets = compiled.file(), {name for host in hosts for name in sheets.secrets(host)}
    things = [values for n in range(len(file.sections)) for _, _, values in file.section(n)]
    known = [each.get("name") for each in things if each.get("marks", 0) & marks.KNOWN]
    return {name for name in secrets if name in known}
