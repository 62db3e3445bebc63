"""Lists what a story can be about in an SR6 scenario."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from jackpoint.base.model import Mistake
from jackpoint.games.kit.formats import FULL
from jackpoint.games.kit.story import QUOTING, output_name
from jackpoint.games.sr6.sheets import Area, Device, Host, Icon, Network, Search, Target
from jackpoint.games.story import subjects
from jackpoint.games.story.plot import Remark
from jackpoint.games.story.sheets import Goal, Trigger, When
from jackpoint.games.story.subjects import Abilities, Subject
from jackpoint_rules.kit.marks import BEGUN
from jackpoint_rules.story import marks


def _never(subject: Subject, fact: int) -> str:
    sheet = subject.sheet
    if fact == marks.ALERT and not isinstance(sheet, Host):
        return "is an area, and only a host has alerts"
    if fact == marks.GOT and isinstance(sheet, Icon) and not sheet.contents.strip():
        return "has no contents to copy"
    return "has no feed or detail to see" if fact == marks.WATCHED and not subject.text else ""


ABILITIES = Abilities(
    turns=True,
    reveals=True,
    alerts=("spotted", "alarm"),
    hints=True,
    facts=(marks.FOUND, marks.ENTERED, marks.GOT, marks.READ, marks.WATCHED, marks.MET),
    never=_never,
    also=QUOTING,
    begun=BEGUN,
)


def _never_in_full(subject: Subject, fact: int) -> str:
    if fact == marks.CRASHED and subject.kind == subjects.PLACE:
        return "cannot be crashed, though its IC and its devices can"
    if fact in (marks.EDITED, marks.ERASED) and isinstance(subject.sheet, Search):
        return "is a search, and can only be read"
    return "" if fact == marks.GOT else _never(subject, fact)


FULL_ABILITIES = replace(
    ABILITIES,
    traces=True,
    facts=(*(ABILITIES.facts or ()), marks.EDITED, marks.ERASED, marks.CRASHED),
    never=_never_in_full,
)


def needing_full_rules(goals: Sequence[Goal], triggers: Sequence[Trigger]) -> Iterator[Mistake]:
    conditions: dict[tuple[str | int, ...], Goal | When] = {
        ("goals", n): each for n, each in enumerate(goals)
    }
    conditions |= {("triggers", n, "when"): each.when for n, each in enumerate(triggers)}
    for place, condition in conditions.items():
        for key in {"edited", "erased", "crashed", "untraced"}.intersection(condition.given()):
            yield Mistake(FULL.advice, *place, key)


def _guards(sheet: object, place: Subject) -> Iterator[Subject]:
    for each in (*sheet.spiders, *sheet.sprites) if isinstance(sheet, Network) else ():
        yield subjects.foe(each, each.name, place, notes=each.notes)


def _with_detail(subject: Subject, sheet: Target, is_apart: bool = False) -> Iterator[Subject]:
    """The detail is a thing's text if it has no other, unless it `is_apart`, and otherwise the next entry."""
    yield subject
    if subject.kind != subjects.PLACE and not (is_apart or subject.text.strip()):
        subject.text = sheet.detail
    elif sheet.detail:
        subject.wanted = True
        yield Remark(subjects.FILE, object(), f"About {sheet.name}", subject.within, sheet.detail)


def _devices(devices: Sequence[Device], place: Subject) -> Iterator[Subject]:
    for each in devices:
        device = subjects.device(each, each.name, place, notes=each.notes, output=output_name(each.output))
        yield from _with_detail(device, each)
        yield from _guards(each, place)


def subjects_in(
    areas: Sequence[Area], hosts: Sequence[Host], searches: Sequence[Search], hinted: bool, full: bool = False
) -> Iterator[Subject]:
    """Hints go by where the decker has been, so with them every place needs an entry."""
    for area in areas:
        yield (place := subjects.place(area, wanted=hinted))
        yield from _devices(area.devices, place)
    for host in hosts:
        yield from _with_detail(place := subjects.place(host, wanted=hinted), host)
        yield from (subjects.place(each, place, hinted) for each in host.areas)
        yield from _devices(host.devices, place)
        for icon in host.icons:
            file = Subject(subjects.FILE, icon, icon.name, place, icon.contents, icon.notes)
            yield from _with_detail(file, icon, full)
        if host.patrol:
            yield subjects.foe(host.patrol, host.patrol.name, place, notes=host.patrol.notes)
        yield from (subjects.foe(each, each.title, place, notes=each.notes) for each in host.ic)
        yield from _guards(host, place)
    for search in searches:
        yield Subject(subjects.FILE, search, search.name, None, search.result, search.notes)
