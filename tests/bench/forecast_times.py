"""How long a forecast takes, and what it costs a console that is serving a deck."""

import time

from tests.bench.measure import Measure, percentile
from tests.support import sample
from tests.support.console import prepare, serving
from tests.support.programs import jackpoint

SAMPLES = {"SR3": "cold-storage", "SR6": "night-market", "Sinless": "mall-dive", "Savage Worlds": "cold-hulk"}


def _whole_command(folder, game):
    began = time.perf_counter()
    jackpoint("forecast", SAMPLES[game], "--runs", 1000, "--seed", 1, "--json", cwd=folder, check=True)
    took = time.perf_counter() - began
    return Measure(f"Forecast of 1,000 sample runs, the whole command ({game})", round(took, 2), 2, None, "s")


def forecast(folder):
    wholes = [_whole_command(folder, game) for game in SAMPLES]
    waits = []
    with serving(prepare(folder, (sample.SOURCE, "ok"))) as gm:
        job = gm.post("/api/forecasts", json={"name": sample.NAME, "seed": 1}).json()
        while not (job["result"] or job["problem"]):
            began = time.perf_counter()
            gm.get("/api/decks").raise_for_status()
            waits.append(1000 * (time.perf_counter() - began))
            time.sleep(0.02)
            job = gm.get(f"/api/forecasts/{job['id']}").json()
    return [
        *wholes,
        Measure("A deck's state during a forecast, p95", round(percentile(waits, 0.95), 1), 50, None, "ms"),
    ]


MEASUREMENTS = [forecast]
