"""Spiders, and the sprites that guard beside them: who is there, and their search for the decker."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.sr6 import marks, sight
from jackpoint_rules.sr6.combat import strikes, tactics
from jackpoint_rules.sr6.core import persona
from jackpoint_rules.sr6.hosts import patrols
from jackpoint_rules.sr6.words import software

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


_MIND: Final = 4  # where the mental attributes start among a thing's ratings


def of(run: Run, network: Thing) -> list[Thing]:
    return [
        thing
        for thing in run.things
        if thing.kind in (software.SPIDER, software.SPRITE)
        and not (thing.options & marks.OWN or thing.marks & marks.DOWN)
        and persona.ward(run, thing) is network
    ]


def searchers(run: Run) -> list[Thing]:
    """Those who have been called, and are here, but do not have the decker in sight."""
    return [
        thing
        for thing in run.things
        if thing.marks & (marks.AWAKE | marks.OFF) == marks.AWAKE
        and thing.kind != software.IC
        and sight.beside(run, thing)
        and persona.ward(run, thing).remembers_until <= run.seconds
    ]


@saved_step
def search(run: Run, after: int) -> None:
    """Each looks once a round, in the order of their ids. A decker who is not silent is found at once."""
    for spider in searchers(run):
        if spider.id > after and tactics.is_able(run, spider):
            if run.decker.marks & marks.SILENT:
                run.then(strikes.begin, spider.id, software.PATROL)
            else:
                patrols.finds(run, spider, 0)
            run.then(search, spider.id)
            return


def leave_post(run: Run, spider: Thing) -> None:
    """Their network has the next spider's mind to defend with, or none."""
    network = persona.ward(run, spider)
    others = [each for each in of(run, network) if each.kind == software.SPIDER]
    mind = list(others[0].ratings[_MIND : 2 * _MIND]) if others else []
    network.ratings = list(network.ratings[:_MIND]) + mind
