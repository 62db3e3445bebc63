"""Modelled times from power-on, and for starting a built-in run, made ready or not."""

from jackpoint.build import filesystem
from jackpoint_deck.buttons import OK
from jackpoint_deck.store.game import SNAPSHOT_EVERY
from tests.bench import stopwatch
from tests.bench.board_times import HEAVIEST, SAMPLES
from tests.bench.measure import Measure
from tests.support import sample, two_areas

_A_LONG_PAUSE_MS = 45_000
_FROM_POWER_ON = (
    ("a picture", 1000),
    ("a run resumed after a pause in play", 3000),
    (f"a run resumed with {SNAPSHOT_EVERY - 1} records to replay", 3000),
)


def _built_in(folder, board, run):
    with stopwatch.paired(folder, board, sample.SEED) as rig:
        player = stopwatch.Player(rig, rig)
        player.settle()
        player.wait(stopwatch.BEFORE_A_RUN_MS // 2)
        assert player.point_at(run)
        player.wait(stopwatch.LOOK_MS)
        player.press(OK)
        pressed = player.timed[-1].at
        assert rig.screen.shows("Incoming job")
        return round((rig.screen_after(pressed) - pressed) / 1000)


def built_in_runs(folder):
    """A deck with no scenario of the GM's prepares the first. It never prepares the second."""
    cases = [(board, run) for board in stopwatch.BOARDS for run in ("Practice run", "Learn to play")]
    took = stopwatch.in_parallel(_built_in, folder, cases)
    return [
        Measure(f"{board}: starting {run}", time, 1000, None, stopwatch.UNIT)
        for (board, run), time in took.items()
    ]


def _most_to_replay(folder, scenario):
    """What is saved at the last moment of the run at which a snapshot is one record away."""
    seed, play = two_areas.SCENARIOS[scenario]()
    with stopwatch.same_names(folder), two_areas.deck(folder, seed, 0) as rig:
        moments = two_areas.played(rig, folder, play)
    flash, _ = moments[max(count for count in moments if count % SNAPSHOT_EVERY == SNAPSHOT_EVERY - 1)]
    saved = filesystem.files_in(flash, "/data")
    return {path[1:]: contents for path, contents in saved.items() if path != "/data/wifi"}


def _from_power_on(rig):
    """Milliseconds until a picture is whole on the panel, and then the run's own screen."""
    rig.power_on()
    start = rig.now
    while not any(rig.panel.pixels()) or len(rig.pages) % 8:  # the panel is started eight pages at a time
        rig.step()
    picture = rig.now
    while not rig.rested:
        rig.step()
    return round((picture - start) / 1000), round((rig.bursts(picture)[0][-1] - start) / 1000)


def _resume(folder, board, scenario):
    saved = _most_to_replay(folder, scenario)
    with stopwatch.paired(folder / "again" / folder.name, board, sample.SEED) as rig:
        rig.flash.install(saved)
        picture, replayed = _from_power_on(rig)
        rig.run(_A_LONG_PAUSE_MS)
        assert "/data/bookmark" in rig.flash.files("/data")
        last_screen, bookmarked = _from_power_on(rig)
        return max(picture, last_screen), bookmarked, replayed


def resuming(folder):
    cases = [(board, name) for board in stopwatch.BOARDS for name in (SAMPLES[0], HEAVIEST)]
    return [
        Measure(f"{board}, {name}: power-on to {what}", took, budget, None, stopwatch.UNIT)
        for (board, name), times in stopwatch.in_parallel(_resume, folder, cases).items()
        for (what, budget), took in zip(_FROM_POWER_ON, times, strict=True)
    ]


MEASUREMENTS = (built_in_runs, resuming)
