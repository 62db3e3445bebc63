"""What must hold after every step of an evening."""

import json

from anyascii import anyascii

from jackpoint.base import names
from jackpoint.campaign import overview
from jackpoint.campaign.workshop import Workshop
from jackpoint_rules.contract import FLAGS, KEEP, PHRASE, SEEN
from jackpoint_rules.sr3.words import haul, ops
from tests.support import guest_secrets
from tests.support.evening import memory, other_game, sheets


def check(evening):
    deckers, hosts = (sheets.by_mark(kept) for kept in (evening.campaign.deckers, evening.campaign.systems))
    assert (set(deckers), set(hosts)) == (set(evening.books.orders), evening.books.hosts)
    _references_resolve(evening, deckers, hosts)
    _ledgers_add_up(evening, deckers, hosts)
    assert set(evening.seen) - stored(evening) <= evening.announced, "a result is gone without a word"
    _memory_is_what_was_earned(evening, deckers, hosts)
    _guests_see_no_secret(evening)
    other_game.check(evening)


def stored(evening):
    """The results that a player has seen, and that the campaign holds just so."""
    rows = evening.campaign.db.execute("SELECT journal, number, json_extract(record, '$[3]') FROM records")
    return {(epoch, n) for epoch, n, events in rows if evening.seen.get((epoch, n)) == json.loads(events)}


def _references_resolve(evening, deckers, hosts):
    campaign, on_map = evening.campaign, {names.key(host.name) for host in hosts.values()}
    assert campaign.db.execute("PRAGMA foreign_key_check").fetchall() == []
    assert sorted(campaign.scenarios.names()) == sorted([*evening.books.jobs, other_game.JOB])
    for job, (decker, systems) in evening.books.jobs.items():
        data = campaign.scenarios.data(job)
        assert (data["decker"], data["systems"]) == (
            deckers[decker].name,
            [hosts[mark].name for mark in systems],
        )
        assert campaign.scenarios.get(job).jackpoint.system in data["systems"]
    for host in hosts.values():
        assert set(map(names.key, host.links)) <= on_map
    for decker in deckers.values():
        shop = Workshop(campaign, decker.name).current()
        assert set(map(names.key, [*shop.sheet.accounts, *shop.bench.accounts])) <= on_map


def _ledgers_add_up(evening, deckers, hosts):
    campaign, books = evening.campaign, evening.books
    assert campaign.clock.now() == books.clock
    for mark, decker in deckers.items():
        assert overview.decker(campaign, decker.name)["nuyen"] == sum(books.orders[mark])
    paydata, alarms = [], []
    for run in campaign.journals.latest(1000):
        if not (run.ended and run.accepted) or run.title == other_game.JOB:
            continue
        decker, named = evening.sent[run.digest]
        marks = {anyascii(name): mark for name, mark in named.items()}
        events = [event for record in campaign.journals.records(run.name) for event in record.events]
        for word, *about in (event[PHRASE] for event in events if event[FLAGS] & KEEP):
            if word == ops.TOOK_PAYDATA and decker in deckers:
                paydata.append((run.name, campaign.deckers.id(deckers[decker].name), about[1]))
            if word == haul.LEFT_SYSTEM and marks[about[0]] in hosts:
                alarms.append((run.name, campaign.systems.id(hosts[marks[about[0]]].name), about[1]))
    for expected, query in (
        (paydata, "decker, amount FROM paydata"),
        (alarms, "system, tally FROM alarms JOIN systems ON id = system WHERE ruleset = 'sr3'"),
    ):
        assert sorted(map(tuple, campaign.db.execute(f"SELECT journal, {query}"))) == sorted(expected)


def _memory_is_what_was_earned(evening, deckers, hosts):
    """A restore may bring back what the GM had forgotten."""
    listed, earned = set(memory.listed(evening.campaign)), memory.earned(evening, deckers, hosts)
    assert earned - evening.forgotten <= listed <= earned | memory.out_of_sight(evening)


def _guests_see_no_secret(evening):
    for prop in evening.props:
        if not prop.game:
            continue
        shown, run = guest_secrets.shown(prop.place), prop.game.journal.name.partition(".")[0]
        own = (events for (epoch, _), events in evening.seen.items() if epoch.startswith(run))
        earned = json.dumps([event[PHRASE] for events in own for event in events if event[FLAGS] & SEEN])
        _, hosts = evening.sent[prop.game.scenario.digest()]
        earned += " ".join(evening.recalled[prop.game.scenario.digest()])
        hidden = [name for mark in hosts.values() for name in sheets.secrets(mark) if name not in earned]
        assert [secret for secret in (sheets.NOTE, *hidden) if secret in shown] == []
