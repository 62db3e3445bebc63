"""Carries out the GM's controls, and whatever follows from a number that they have changed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import ALARM, SECRET, SEEN
from jackpoint_rules.sr6 import marks, sight, spotting
from jackpoint_rules.sr6.combat import damage
from jackpoint_rules.sr6.core import ending, muster, persona, rounds, waiting
from jackpoint_rules.sr6.core.action import FREE
from jackpoint_rules.sr6.hosts import alarms, ic, patrols, spiders
from jackpoint_rules.sr6.operations import access, travel
from jackpoint_rules.sr6.words import news, sheet, software

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


def end_turn(run: Run, _: Thing) -> None:
    run.say(SEEN, sheet.WAITED)
    run.then(rounds.end_turn)


def pass_an_hour(run: Run, decker: Thing) -> None:
    waiting.begin(run, marks.HOUR)
    end_turn(run, decker)


def unplug(run: Run, _: Thing) -> None:
    if not run.decker.options & marks.DUMPED:
        ending.unplug(run, 0)


def reveal(run: Run, thing: Thing) -> None:
    if not thing.marks & marks.OFF:
        thing.options &= ~marks.BURIED
        thing.spotted_until = max(thing.spotted_until, run.seconds + marks.seconds_visible(0))
        run.say(SEEN, news.POINTED_OUT, thing.name)


def hide(run: Run, thing: Thing) -> None:
    """Its Hide action succeeded at the table. It runs silent from now on."""
    thing.marks |= marks.SILENT
    _drop_out_of_sight(run, thing)


def reboot(run: Run, thing: Thing) -> None:
    access.lose(run, thing)
    thing.probe = ()
    _drop_out_of_sight(run, thing)


def _drop_out_of_sight(run: Run, thing: Thing) -> None:
    """It will roll a fresh defence. The host that the decker is in cannot be lost."""
    if thing.id != run.decker.system or thing.marks & marks.OFF:
        run.say(SEEN if thing.spotted_until else SECRET, sheet.FADED, thing.name)
        thing.spotted_until, thing.defence_hits = 0, marks.UNROLLED


def end_alarm(run: Run, network: Thing) -> None:
    """Its spiders stop searching."""
    network.marks &= ~marks.ALARMED
    run.say(SECRET, sheet.ALARM_OVER, network.name)
    for spider in spiders.of(run, network) if network.remembers_until <= run.seconds else ():
        spider.marks &= ~marks.AWAKE


def spot(run: Run, network: Thing) -> None:
    is_here = network.id == run.decker.system or (network.kind == sheet.DEVICE and sight.beside(run, network))
    run.say((SEEN | ALARM) * is_here, news.SPOTS, network.name, run.decker.name)
    alarms.spot(run, network, 0)


def lose_sight(run: Run, network: Thing) -> None:
    if network in persona.watchers(run):
        alarms.lose_sight(run, network)
    network.remembers_until = 0


def launch(run: Run, host: Thing) -> None:
    ic.launch(run, ic.unlaunched(run, host))


def send_in(run: Run, foe: Thing) -> None:
    foe.marks, foe.due_at = foe.marks & ~marks.OFF | marks.AWAKE, 0
    run.say(SECRET, news.IS_ONLINE, foe.name)


def take_out(run: Run, foe: Thing) -> None:
    damage.take_out(run, foe, news.FLEES if foe.kind == software.SPIDER else news.CRASHES)


def unlock(run: Run, foe: Thing) -> None:
    foe.marks ^= marks.LOCKING
    run.say(SEEN * (not persona.lockers(run)), news.LOCK_ENDS)


def settle(run: Run) -> None:
    """A test that is waiting for the player is left alone, so nothing here starts another then."""
    decker, is_idle = run.decker, not run.agenda
    for thing in run.things:
        if thing.access < thing.admitted:
            thing.admitted = thing.access
        if thing.damage >= persona.boxes(thing) and not thing.marks & marks.DOWN:
            damage.take_out(run, thing, news.CRASHES if thing.kind in software.FOES else news.IS_BRICKED)
        elif thing.marks & marks.OFF and thing.spotted_until:
            _drop_out_of_sight(run, thing)
            damage.disconnect(run, thing)
    host = run.thing(decker.system)
    while host.id and not host.marks & marks.OFF:
        host = run.thing(host.system)
    if host.id:
        travel.arrive(run, 0)
    patrols.post(run)
    spotting.settle(run)
    muster.show_foes(run)
    if is_idle:
        run.then(rounds.after_action, FREE)
    else:
        run.then(ending.check)
