"""Ongoing operations: downloads, uploads and Swap Memory, which share the link's I/O speed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.frames import payload
from jackpoint_rules.sr3.ic import worms
from jackpoint_rules.sr3.player import status
from jackpoint_rules.sr3.words import advanced, combat, frames, gear, ops, results, shared, systems, utilities
from jackpoint_rules.sr3.words import menus as say
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run, Thing


def no_room(run: Run, thing: Thing) -> Phrase | None:
    if thing.kind == marks.FILE:
        coming = [file.size for file in run.marked(marks.FILE, marks.MOVING) if not file.tag(gear.SENDING)]
        free = run.decker.storage - sum(coming)
        return (say.NO_STORAGE, thing.size, free) if thing.size > free else None
    free = status.free_memory(run) + (thing.size if thing.marks & (marks.RUNNING | marks.PACKED) else 0)
    return (say.NO_MEMORY, thing.size, free) if thing.size > free else None


def compressible(run: Run, thing: Thing) -> bool:
    return thing.size <= 100 * run.utility(utilities.COMPRESSOR)


def _start(thing: Thing, sending: int) -> None:
    thing.marks |= marks.MOVING
    thing.transferred = 0
    if sending or thing.tags:
        thing.set(gear.SENDING, sending)


def download(run: Run, file: Thing, net: int) -> None:
    _start(file, 0)
    run.say(SEEN, ops.DOWNLOADING, file.size)


def send(run: Run, thing: Thing, net: int) -> None:
    if thing.marks & marks.FRAME and run.corrected:
        if thing.tag(frames.WORN):
            payload.renew(run, thing)
        thing.marks &= ~marks.PACKED
        thing.set(gear.COMPRESSED, int(run.doing == advanced.LAUNCH_PACKED))
    _start(thing, 1)
    if thing.steps and not thing.type:
        thing.set(advanced.UPLOAD, int(run.doing == advanced.UPLOAD))
    run.say(SEEN, results.SENDING, thing.size)


def load(run: Run, program: Thing, amount: int) -> None:
    program.marks &= ~(marks.RUNNING | marks.PACKED)
    _start(program, 0)
    program.damage = 0
    program.set(gear.DEGRADES, 0)
    program.set(gear.COMPRESSED, int(run.doing == advanced.SWAP_PACKED))
    if program.tag(gear.COMPRESSED):
        run.again = ()
    if run.system.realm == marks.OFFLINE:
        program.marks ^= marks.MOVING
        unpack(run, program, 0)
    else:
        run.say(SEEN, ops.LOADING, run.label(program))


def unpack(run: Run, program: Thing, amount: int) -> None:
    if program.add(gear.PACKED, -min(1, program.tag(gear.PACKED))) and run.system.realm != marks.OFFLINE:
        run.say(SEEN, results.PACKED, run.label(program))
    else:
        program.marks = program.marks & ~marks.PACKED | marks.RUNNING
        run.say(SEEN, ops.LOADED, run.label(program))


def unload(run: Run, program: Thing, amount: int) -> None:
    program.marks &= ~marks.RUNNING
    run.say(SEEN, ops.UNLOADED, run.label(program))


def _packings(run: Run, thing: Thing) -> int:
    """How many times it is halved on the way. A program takes an action to unpack, so that is a choice."""
    chosen = thing.tag(gear.COMPRESSED) if thing.type and run.corrected else compressible(run, thing)
    return thing.tag(utilities.SQUEEZE) + chosen


@saved_step
def flow(run: Run, count: int = 1) -> None:
    """So many turns' worth. Transfers share it evenly, and what a short one leaves goes to the rest."""
    moving = [thing for thing in run.things + run.programs if thing.marks & marks.MOVING]
    moving.sort(key=lambda thing: ((thing.size - thing.transferred) >> _packings(run, thing), thing.id))
    speed = run.bandwidth or run.decker.io_speed
    left = min(speed, run.visit.tag(systems.WEAK_BANDWIDTH) or speed) * min(count, 5000)
    for index, thing in enumerate(moving):
        halved = _packings(run, thing)
        moved = min(-((thing.transferred - thing.size) >> halved), left // (len(moving) - index))
        left -= moved
        thing.transferred = min(thing.size, thing.transferred + (moved << halved))
        if thing.transferred == thing.size:
            _arrive(run, thing, halved)


def _arrive(run: Run, thing: Thing, halved: int) -> None:
    thing.marks &= ~marks.MOVING
    if thing.type:
        thing.damage = 0
        thing.marks |= marks.PACKED
        thing.set(gear.PACKED, halved + 1)
        unpack(run, thing, 0)
    elif thing.tag(gear.SENDING):
        run.say(SEEN | CUE, results.SENT, thing.name)
        if thing.steps and run.corrected and thing.tag(advanced.UPLOAD):
            run.visit.set(results.COMMAND_SET, thing.steps)
    elif not (run.decker.tag(combat.TAPEWORM) and worms.eats(run, thing)):
        run.say(SEEN | CUE, ops.DOWNLOADED, thing.name)
        _keep(run, thing, thing.paydata)
        run.happen(story.GOT, thing.story_entry)


def _keep(run: Run, file: Thing, points: int) -> None:
    file.marks |= marks.COPIED
    run.decker.storage -= file.transferred
    if points and file.marks & marks.TAKEN:
        run.say(SEEN, shared.STALE)
        points = 0
    run.haul.append((ops.TOOK_PAYDATA, file.name, points) if points else (ops.TOOK_FILE, file.name))
    if points:
        run.tell(shared.TAKEN, file.name)


def cut_short(run: Run, thing: Thing) -> None:
    """Part of a file is useless, but part of paydata is worth its share, in whole points."""
    thing.marks &= ~marks.MOVING
    points = 0 if thing.tag(gear.SENDING) else thing.paydata * thing.transferred // thing.size
    if points:
        run.say(SEEN, results.PART_KEPT, thing.name)
        _keep(run, thing, points)
    else:
        run.say(SEEN, ops.COPY_LOST, thing.name)
