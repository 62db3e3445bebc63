"""Modelled times of presses. `stopwatch` has the method, and the pace at which the player presses."""

from tests.bench import stopwatch
from tests.bench.measure import Measure, percentile
from tests.support import games

SAMPLES = ["the SR3 sample", *(f"the {game} sample" for game in games.SAMPLES)]
HEAVIEST = "the heaviest scenario"


def _time(presses, kinds, part, share):
    return percentile([getattr(press, part) for press in presses if press.kind in kinds], share)


def _figure(title, presses, kinds, part, share, budget):
    return Measure(title, round(_time(presses, kinds, part, share)), budget, None, stopwatch.UNIT)


def _of_a_board(board, played):
    for name, presses in (
        ("samples", [p for s in SAMPLES for p in played[s]]),
        ("heaviest", played[HEAVIEST]),
    ):
        every_kind = {press.kind for press in presses}
        for title, kinds, part, share, budget in (
            ("any press to its first pixels, p95", every_kind, "first_pixels", 0.95, 50),
            ("a cursor move, median", {"cursor"}, "drawn", 0.5, 30),
            ("a cursor move, p95", {"cursor"}, "drawn", 0.95, 30),
            ("a scroll, p95", {"scroll"}, "drawn", 0.95, 60),
            ("opening a menu, median", {"menu"}, "drawn", 0.5, 100),
            ("opening a menu, p95", {"menu"}, "drawn", 0.95, 100),
            ("starting a run, the slowest", {"start"}, "drawn", 1, 1000),
        ):
            yield _figure(f"{board}, {name}: {title}", presses, kinds, part, share, budget)
    for name, presses in played.items():
        median, p95 = (300, 500) if name == HEAVIEST else (120, 250)
        title = f"{board}, {name}: press to saved result"
        yield _figure(f"{title}, median", presses, {"roll"}, "saved", 0.5, median)
        yield _figure(f"{title}, p95", presses, {"roll"}, "saved", 0.95, p95)


def pressing(folder):
    names = [*SAMPLES, HEAVIEST]
    played = stopwatch.in_parallel(
        stopwatch.presses, folder, [(b, name) for b in stopwatch.BOARDS for name in names]
    )
    return [
        measure
        for board in stopwatch.BOARDS
        for measure in _of_a_board(board, {name: played[board, name] for name in names})
    ]


def agreement(folder):
    """How far apart two runs of one scenario put the figures above."""
    one, other = (stopwatch.presses(folder / run, "ESP32", SAMPLES[0]) for run in ("first", "other"))
    apart = 0
    for kinds, part in (
        ({"cursor"}, "drawn"),
        ({"scroll"}, "drawn"),
        ({"menu"}, "drawn"),
        ({"roll"}, "saved"),
    ):
        for share in (0.5, 0.95):
            first, second = (_time(presses, kinds, part, share) for presses in (one, other))
            apart = max(apart, abs(first - second) / first)
    return [Measure("The most by which two runs differ in a time", round(100 * apart, 2), 2, None, "%")]


MEASUREMENTS = (pressing, agreement)
