"""Worms: catching one, what each does to a deck, cleaning one out, and seeding one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, OPEN_TARGET, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls, system_test, verbs
from jackpoint_rules.sr3.cyberdeck import programs
from jackpoint_rules.sr3.operations import fiction
from jackpoint_rules.sr3.state import IC, Kind
from jackpoint_rules.sr3.words import advanced, combat, fighting, gear, haul, ops, results, sheet, utilities

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


def react(run: Run, worm: Thing, thing: Thing, net: int) -> int:
    """A worm on a file or device needs it to be opened. One on a subsystem needs only a test there."""
    decker = run.decker
    opened = net >= 0 and verbs.find(run.doing).utility not in (sheet.ANALYZE, sheet.DECRYPT)
    exposed = opened or (worm.guards in sheet.SUBSYSTEMS and run.doing != advanced.DISINFECT)
    immune = decker.tag(gear.OTAKU) or run.thing(run.using).marks & marks.FRAME
    if exposed and not immune and not decker.tag(worm.type):
        label = fighting.INFECTS, run.label(worm, True)
        if rolls.roll(run, label, worm.rating, [(sheet.MPCP, rolls.mpcp(run))]) > decker.tag(gear.HARDENING):
            run.say(CUE, fighting.INFECTED, run.label(worm, True))
            run.haul.append((haul.INFECTED, (worm.type,), worm.rating))
            settle(run, worm.type, worm.rating)
    return net


def _works(run: Run, kind: int) -> int:
    return rolls.roll(
        run, (fighting.WORM_TEST, (kind,)), run.decker.tag(kind), [(sheet.MPCP, rolls.mpcp(run))]
    )


def settle(run: Run, kind: int, rating: int) -> None:
    decker = run.decker
    decker.set(kind, rating)
    if kind == combat.DEATHWORM:
        decker.set(gear.SLUGGISH, rating // 2)
    elif kind == combat.SPAWNWORM:
        run.every_turn(spawn)
    elif kind == combat.RINGWORM and _works(run, kind):
        run.say(SEEN | CUE, fighting.RESTYLED)


@saved_step
def spawn(run: Run) -> None:
    """It rolls once for each program, and takes that much from it every turn until it crashes."""
    running = [each for each in run.programs if each.marks & marks.RUNNING and not each.marks & marks.FRAME]
    if not running:
        return
    ranked = [
        (each.tag(gear.DRAIN), each.rating - each.tag(utilities.CRASHGUARD), each.id) for each in running
    ]
    program = run.thing(max(ranked)[2])
    drain = program.tag(gear.DRAIN) or program.add(gear.DRAIN, _works(run, combat.SPAWNWORM))
    program.damage = min(program.rating, program.damage + drain)
    if program.damage == program.rating:
        program.set(gear.DRAIN, 0)
        programs.crash(run, program)
    elif drain:
        run.say(SEEN, fighting.WORN, (program.type,), program.rating - program.damage)


def eats(run: Run, file: Thing) -> int:
    eaten = _works(run, combat.TAPEWORM)
    if eaten:
        run.say(SEEN | ALARM, fighting.CORRUPTED, file.name)
    return eaten


def in_a_file(run: Run, worm: Thing) -> bool:
    return bool(run.corrected and worm.subsystem == sheet.FILES and worm.guards != sheet.FILES)


def resize(run: Run, worm: Thing, sign: int) -> None:
    """Add a worm's size to the file that it is in, or take that away again."""
    if IC[worm.type].traits & marks.WORM and in_a_file(run, worm):
        file, multiplier = run.thing(worm.guards), 3 if worm.type == combat.DATAWORM else 2
        file.size = max(1, file.size + sign * (worm.size or worm.rating * worm.rating * multiplier))
        if file.transferred > file.size:
            file.transferred = file.size


def clean(run: Run, worm: Thing, pool: int) -> None:
    """A file has no rating of its own to add to the target."""
    modifiers = [(sheet.RATING, worm.rating), (utilities.PURGE, -run.utility(utilities.PURGE))]
    modifiers += rolls.computer_hindrances(run)
    flags = OPEN_TARGET if worm.marks & marks.RATING_KNOWN else 0
    rolls.decker_roll(run, (run.doing,), run.decker.computer + pool, modifiers, flags, cleaned, worm.id)


@saved_step
def cleaned(run: Run, number: int, successes: int) -> None:
    run.say(SEEN, ops.SUCCEEDS if successes else ops.FAILS)
    if successes and run.thing(number).marks & marks.RUNNING:
        disinfect(run, run.thing(number), successes)


def disinfect(run: Run, worm: Thing, net: int) -> None:
    resize(run, worm, -1)
    worm.marks = worm.marks & ~marks.RUNNING | marks.GONE
    run.say(SEEN, results.CLEANED, run.label(worm))


def _best(run: Run) -> int:
    return max((run.utility(kind), kind) for kind in combat.WORMS)[1]


def prepare(run: Run, subsystem: Thing, pool: int) -> None:
    system_test.make(run, subsystem, pool, [(_best(run), -run.utility(_best(run)))])


def seed(run: Run, subsystem: Thing, net: int) -> None:
    fiction.cue(run, subsystem, net)
    if run.system.add(advanced.INFECT, 1) == 1:
        run.haul.append((haul.LEFT_BEHIND, (_best(run),), run.system.name))


IC[combat.CRASHWORM] = IC[combat.DATAWORM] = Kind(traits=marks.GUARDS | marks.WORM, react=react)
IC[combat.DEATHWORM] = IC[combat.SPAWNWORM] = Kind(traits=marks.GUARDS | marks.WORM, react=react)
IC[combat.RINGWORM] = IC[combat.TAPEWORM] = Kind(traits=marks.GUARDS | marks.WORM, react=react)
