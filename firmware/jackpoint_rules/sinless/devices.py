"""Tests whose successes add up: working a device, the three that loop a camera, and some software."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.kit import rows, workings
from jackpoint_rules.sinless import marks, nodes, readouts, software
from jackpoint_rules.sinless.words import full, programs
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.sinless.state import Run, Thing

# By the site, from open to black.
_CAMERA_OFF: Final = (1, 2, 4, 8)
_LOOP_TESTS: Final = ((1, 2, 3, 4), (1, 2, 4, 8), (1, 2, 4, 6))
_A_POINT_OF_SECURITY: Final = 6
_RED: Final = 2


def whole(run: Run, word: int, thing: Thing) -> int:
    """All the successes that it takes. For a loop, those of the next of its tests."""
    site = run.thing(thing.system).site
    if word == programs.CRACK_ENCRYPTION:
        return _A_POINT_OF_SECURITY * max(1, thing.file_security)
    if word == programs.ANALYSIS_LOCUS:
        return thing.hardening + 1
    if word == programs.DEVICE_CONTROL or not thing.marks & marks.CAMERA:
        return max(1, 2 * thing.hardening)
    if word == say.WRITE:
        return _LOOP_TESTS[thing.loop_test][site]
    return 3 if site == _RED and run.house_bits & marks.RED_CAMERAS_THREE else _CAMERA_OFF[site]


def gather(run: Run, word: int, thing: Thing, successes: int) -> None:
    """A thing keeps the successes of one kind of test at a time."""
    looping = word == say.WRITE and thing.marks & marks.CAMERA
    thing.gathered = successes + (thing.gathered if thing.gathering_for == word else 0)
    thing.gathering_for, needed = word, whole(run, word, thing)
    done = thing.gathered >= needed
    if looping or not done:
        label = full.LOOP_TESTS[thing.loop_test] if looping else word
        run.say(SEEN, full.SO_FAR, (label,), min(needed, thing.gathered), needed)
    if word in programs.STAYING:
        software.occupy(run, word, thing.id, int(done))
    if not done:
        return
    thing.gathered = 0
    if looping:
        thing.loop_test = (thing.loop_test + 1) % len(_LOOP_TESTS)
        if thing.loop_test:
            return
    run.again = ()
    _succeed(run, word, thing)


def _succeed(run: Run, word: int, thing: Thing) -> None:
    if word == say.CONTROL:
        nodes.control(run, thing, 1)
    elif word == say.WRITE:
        if not (thing.marks & marks.CAMERA and workings.move(run, thing, say.WRITE)):
            nodes.write(run, thing, 1)
        elif [full.LOOP, thing.id, thing.choice] not in run.decker.running:
            run.decker.running = list(run.decker.running) + [[full.LOOP, thing.id, thing.choice]]
    elif word == programs.CRACK_ENCRYPTION:
        thing.marks |= marks.MAY_DECRYPT
        nodes.decrypt(run, thing, 0)
    elif word == programs.DEVICE_CONTROL:
        run.say(SEEN | CUE, programs.OBEYS, thing.name)
    else:
        for fact, value in readouts.insides(run, thing):
            run.say(SEEN, *rows.sentence(fact, value))
