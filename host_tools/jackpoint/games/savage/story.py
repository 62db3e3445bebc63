"""Lists what a story can be about in a Savage Worlds scenario."""

from collections.abc import Iterator, Sequence

from jackpoint.base import names
from jackpoint.games.kit.story import QUOTING, output_name
from jackpoint.games.savage.sheets import Network, System
from jackpoint.games.story import subjects
from jackpoint.games.story.subjects import Abilities, Position, Subject
from jackpoint_rules.kit.marks import BEGUN
from jackpoint_rules.story import marks


def _never(subject: Subject, fact: int) -> str:
    if fact == marks.CRASHED and subject.kind == subjects.PLACE:
        return "is a network, and only what is on one can be crashed"
    return "has no feed to see" if fact == marks.WATCHED and not subject.text else ""


ABILITIES = Abilities(
    turns=True,
    reveals=True,
    alerts=("active",),
    hints=True,
    facts=(
        *(marks.FOUND, marks.ENTERED, marks.GOT, marks.READ, marks.ERASED),
        *(marks.WATCHED, marks.MET, marks.CRASHED),
    ),
    never=_never,
    also=QUOTING,
    begun=BEGUN,
)


def _system(system: System, place: Subject, is_new: bool) -> Subject:
    """Use is the verb of every setting. Those of format 1 have none, and last only for one run."""
    if system.contents.strip():
        return Subject(subjects.FILE, system, system.name, place, system.contents, system.notes)
    device = Subject(subjects.DEVICE, system, system.name, place, system.feed, system.notes)
    device.output, when = output_name(system.output), names.key(system.output_when or "")
    verb, lasts = "Use" if is_new or not system.lasts else "", system.lasts and is_new
    device.positions = [
        Position(name, verb, False, lasts, names.key(name) == when if when else n > 0)
        for n, name in enumerate(system.settings)
    ]
    return device


def subjects_in(networks: Sequence[Network], is_new: bool, hinted: bool) -> Iterator[Subject]:
    """Hints go by where the hacker has been, so with them every network needs an entry."""
    for each in networks:
        place = subjects.place(each, wanted=hinted)
        yield place
        yield from (_system(system, place, is_new) for system in each.systems)
        for file in each.files:
            yield Subject(subjects.FILE, file, file.name, place, file.contents, file.notes)
        for foe in (*each.programs, *each.rivals):
            yield subjects.foe(foe, foe.name, place, notes=foe.notes)
