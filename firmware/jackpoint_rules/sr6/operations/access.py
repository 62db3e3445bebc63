"""Getting access to a host or a device, by a backdoor or by force, and giving it up."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.contract import SEEN
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import persona
from jackpoint_rules.sr6.hosts import alarms
from jackpoint_rules.sr6.operations import devices
from jackpoint_rules.sr6.words import news, sheet, stats, verbs

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


_BACKDOOR_HOURS: Final = 10  # less the target's rating


def probe(run: Run, thing: Thing, option: int, net: int) -> None:
    """An extended test: the net hits add up, and each roll has a die fewer."""
    so_far, rolls, until = thing.probe or (0, 0, 0)
    if net < 0:
        run.say(SEEN, news.RESISTS, thing.name)
    else:
        so_far = net + so_far * (not run.house & marks.PROBE_ONCE)
        until = run.seconds + max(1, _BACKDOOR_HOURS - thing.rating) * marks.HOUR
        run.say(SEEN, news.BACKDOOR_FOUND, thing.name, so_far)
    thing.probe = [so_far, rolls + 1, until]


def backdoor_entry(run: Run, thing: Thing, option: int, net: int) -> None:
    if net < 0:
        thing.probe = ()
        thing.keep(news.BACKDOOR_CLOSES)
        run.say(SEEN, news.BACKDOOR_CLOSES, thing.name)
    else:
        thing.marks |= marks.SNEAKED
        _grant(run, thing, marks.ADMIN)


def brute_force(run: Run, thing: Thing, option: int, net: int) -> None:
    if net < 0:
        run.decker.rebuffed_by = thing.id
        run.say(SEEN, news.RESISTS, thing.name)
    else:
        _grant(
            run,
            thing,
            marks.ADMIN if run.test.verb == verbs.FORCE_ADMIN else min(marks.ADMIN, thing.access + 1),
        )
    alarms.alert(run, thing)


def _grant(run: Run, thing: Thing, level: int) -> None:
    thing.access = level
    run.say(SEEN, news.ACCESS_IS, (stats.ACCESS_LEVELS[level],), thing.name)


def drop(run: Run, thing: Thing, option: int, net: int) -> None:
    lose(run, thing)
    run.say(SEEN, news.ACCESS_IS, (stats.ACCESS_LEVELS[thing.access],), thing.name)


def lose(run: Run, network: Thing) -> None:
    """All but lawful access goes, and with it the hold on that network's devices."""
    if network.access > network.admitted:
        network.access = network.admitted
        network.marks &= ~marks.SNEAKED
        for device in run.marked(sheet.DEVICE):
            if persona.network(run, device) is network:
                devices.release(run, device)
