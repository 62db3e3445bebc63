"""How the companion's time and memory grow with a campaign, whose runs are copies of the sample."""

import time
import tracemalloc

from jackpoint.campaign import archive, overview
from jackpoint.campaign.store import Campaign
from jackpoint.console import views
from jackpoint.table.mirror import Mirror
from jackpoint.virtual.deck import VirtualDeck
from tests.bench.measure import Measure
from tests.support import preparing, sample

USUAL = 2000  # records: about a hundred runs
LARGE = 100_000
_COPIED = (("journals", "name"), ("records", "journal"), ("snapshots", "journal"), ("ledger", "journal"))


def _filled(folder, records):
    with Campaign.create(folder, "Bench") as campaign:
        compiled, deck = preparing.shared(campaign).scenarios.compile(sample.NAME), folder / "deck"
        sample.play(sample.holding(VirtualDeck(deck, sample.SEED), campaign, compiled))
        (played,), db = campaign.journals.latest(1), campaign.db
        with db:
            for table, key in _COPIED:
                for row in db.execute(f"SELECT * FROM {table} WHERE {key} = ?", (played.name,)).fetchall():
                    for copy in range(records // played.length):
                        own = {key: f"copy{copy}.1"} | ({"run": f"copy{copy}"} if "run" in dict(row) else {})
                        values = list((dict(row) | own).values())
                        db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", values)
        campaign.deckers.settle()
    return folder


def _open(folder):
    """All that the table, the campaign's page and the map show first."""
    with Campaign(folder) as campaign:
        views.run(Mirror(campaign, views.campaign(campaign)["runs"][0]["name"]))
        return overview.time(campaign), overview.history(campaign, 50), overview.chart(campaign)


def _read_everything(folder):
    with Campaign(folder) as campaign:
        return overview.history(campaign, LARGE), archive.export(campaign.db)


def _seconds(work, folder):
    def once():
        start = time.perf_counter()
        work(folder)
        return time.perf_counter() - start

    return min(once() for _ in range(3))


def _peak(work, folder):
    tracemalloc.start()
    try:
        work(folder)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def growth(folder):
    usual, tenfold, large = (_filled(folder / str(size), size) for size in (USUAL, 10 * USUAL, LARGE))
    results = [Measure("Open a campaign of 100,000 records", round(_seconds(_open, large), 3), 1, None, "s")]
    for name, work in (("opening", _open), ("all history and an export", _read_everything)):
        for what, cost in (("time", _seconds), ("memory", _peak)):
            times = round(cost(work, tenfold) / cost(work, usual), 1)
            results.append(Measure(f"Ten times the records, {name}: {what}", times, 10, None, "times"))
    return results


MEASUREMENTS = (growth,)
