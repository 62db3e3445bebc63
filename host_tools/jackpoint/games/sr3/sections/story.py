"""Lists what a story can be about in an SR3 scenario."""

from collections.abc import Iterable, Iterator

from anyascii import anyascii

from jackpoint.games.sr3.sheets.system import Findable, Ic, System
from jackpoint.games.story import subjects
from jackpoint.games.story.subjects import Abilities, Subject
from jackpoint_rules.sr3 import marks

ABILITIES = Abilities(turns=True, reveals=True, alerts=("passive", "active"), traces=True, hints=True)
UNNAMED = {
    marks.SEEKS_FILE: "Other files",
    marks.SEEKS_SLAVE: "Other devices",
    marks.SEEKS_NODE: "Other systems",
}
"""The searches that find what the briefing does not name."""


def topic_of(item: Findable, seeks: int, secret_names: bool) -> str:
    return item.topic or (UNNAMED[seeks] if secret_names else item.name)


def _every_ic(given: Iterable[Ic]) -> Iterator[Ic]:
    for ic in given:
        yield ic
        yield from _every_ic(ic.trap)


def subjects_in(systems: Iterable[System], secret_names: bool) -> Iterator[Subject]:
    for system in systems:

        def lead(item: Findable, seeks: int, system: System = system) -> list[str]:
            """What to search for, and where it is, for once it has been found."""
            return [
                topic_of(item, seeks, secret_names) if item.briefed and not item.known else "",
                system.name,
            ]

        place = subjects.place(system)
        place.lead = lead(system, marks.SEEKS_NODE)
        yield place
        for file in system.data:
            yield Subject(
                subjects.FILE, file, file.name, place, file.contents, file.notes, lead(file, marks.SEEKS_FILE)
            )
        for device in system.devices:
            output, found_by = anyascii(device.output or "").lower(), lead(device, marks.SEEKS_SLAVE)
            yield subjects.device(
                device, device.name, place, notes=device.notes, output=output, lead=found_by
            )
        for step in system.sheaf:
            yield subjects.step(step, step.step, place, step.message, step.notes)
            for ic in _every_ic(step.ic):
                yield subjects.foe(ic, ic.name or "", place, lead=["", system.name], wanted=bool(ic.name))
            for rival in step.deckers:
                yield subjects.foe(rival, rival.name or "", place, lead=["", system.name])
