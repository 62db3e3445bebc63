"""A host's or a PAN's alarm, and its sighting of the decker. Either one calls its spiders."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import ALARM, CUE, SEEN
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import muster, persona, waiting
from jackpoint_rules.sr6.hosts import patrols, spiders
from jackpoint_rules.sr6.words import news, sheet, software
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


def _defended_by(run: Run, thing: Thing) -> Thing:
    return persona.ward(run, thing) if thing.kind in software.FOES else persona.network(run, thing)


def alert(run: Run, thing: Thing) -> None:
    """The decker has set it off, and knows so."""
    _sound(run, _defended_by(run, thing), SEEN | ALARM)


def raise_alarm(run: Run, network: Thing) -> None:
    _sound(run, network, (SEEN | ALARM) * (run.decker.system == network.id))


def _sound(run: Run, network: Thing, flags: int) -> None:
    if flags or not network.marks & marks.ALARMED:
        run.say(CUE | flags, sheet.ALARM, network.name)
    network.marks |= marks.ALARMED
    _call_staff(run, network, marks.FULL_ALARM)
    if run.decker.system == network.id and run.patrol_due:
        run.patrol_due = run.seconds or 1


def provoke(run: Run, target: Thing) -> None:
    """An attack always alerts. One on a defender also shows it who struck."""
    network = _defended_by(run, target)
    if target.kind in software.FOES:
        if network.remembers_until <= run.seconds:
            run.say(SEEN | ALARM | CUE, news.SPOTS, network.name, run.decker.name)
            spot(run, network, 0)
    elif not network.marks & marks.ALARMED:
        alert(run, target)


def spot(run: Run, network: Thing, net_hits: int) -> None:
    """A trigger can tell a host of a decker who is elsewhere. It has them in sight as they come in."""
    network.remembers_until = run.seconds + marks.seconds_visible(net_hits)
    _call_staff(run, network, marks.SIGHTED)
    if network in persona.watchers(run):
        network.keep(sheet.WAS_SPOTTED)
        waiting.interrupt(run)
        muster.show_foes(run)


def lose_sight(run: Run, network: Thing) -> None:
    network.remembers_until = 0
    run.say(SEEN, news.LOSES_YOU, network.name)
    if network.id == run.decker.system and run.patrol_due:
        run.patrol_due = run.seconds + marks.TURN * patrols.period(network)


def _call_staff(run: Run, network: Thing, level: int) -> None:
    if network.kind == sheet.HOST:
        run.happen(story.ALERT, network.story_entry, level)
    for foe in spiders.of(run, network):
        if not foe.marks & marks.AWAKE:
            foe.marks |= marks.AWAKE
            if foe.responds:
                foe.due_at = run.seconds + marks.TURN * foe.responds
