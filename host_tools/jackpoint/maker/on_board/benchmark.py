"""Prints one measurement a line: its name, and microseconds or bytes. The deck's own runs are not touched."""

import gc
import os
import time

SCRATCH = "/bench"


def stopwatch():
    start = time.ticks_us()
    return lambda: time.ticks_diff(time.ticks_us(), start)


def assemble():
    os.chdir("/jackpoint")
    from jackpoint_deck.board import esp32, importer

    importer.install()  # as main.py does: without it, modules load more slowly and take more room
    return esp32.assemble(SCRATCH)


def clear(path: str = SCRATCH) -> None:
    if path == SCRATCH and path[1:] not in os.listdir("/"):
        return
    if os.stat(path)[0] & 0x4000:
        for name in os.listdir(path):
            clear(path + "/" + name)
        os.rmdir(path)
    else:
        os.remove(path)


def processor(rounds: int) -> None:
    items, read = [0] * 8, stopwatch()
    for i in range(rounds):
        items[i & 7] = len(str(i)) + items[i + 1 & 7] % 5
    print("loop", read())


def playing() -> None:
    deck = assemble()
    from jackpoint_deck.parts.benchmark import Benchmark

    Benchmark(deck, stopwatch)(print)
    gc.collect()
    print("live", gc.mem_alloc())
    from jackpoint_deck.board import chip

    print("heap", chip.memory()[0])
    for _ in range(8):
        read = stopwatch()
        with open(SCRATCH + "/appended", "ab") as file:
            file.write(bytes(200))
        print("append", read())


def resuming() -> None:
    read = stopwatch()
    deck = assemble()
    while deck.canvas.dirty:
        deck.tick(0)
    print("resume", read())
