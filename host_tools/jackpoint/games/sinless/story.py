"""Lists what a story can be about in a Sinless scenario."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence

from jackpoint.games.kit.story import QUOTING, output_name
from jackpoint.games.sinless.sheets import Host, Node, Response
from jackpoint.games.story import subjects
from jackpoint.games.story.subjects import Abilities, Position, Subject
from jackpoint_rules.kit.marks import BEGUN
from jackpoint_rules.story import marks

AT_REST = "NORMAL"
"""The first setting of a device that has only an `effect`."""


def _never(subject: Subject, fact: int) -> str:
    if fact == marks.CRASHED and subject.kind != subjects.FOE:
        return "cannot be crashed: only an entity can be suppressed"
    return "has no feed to see" if fact == marks.WATCHED and not subject.text else ""


ABILITIES = Abilities(
    turns=True,
    reveals=True,
    alerts=("active",),
    traces=True,
    hints=True,
    facts=(
        *(marks.FOUND, marks.ENTERED, marks.GOT, marks.READ, marks.EDITED, marks.ERASED),
        *(marks.WATCHED, marks.MET, marks.CRASHED),
    ),
    never=_never,
    also=QUOTING,
    begun=BEGUN,
)
FULL_ABILITIES = dataclasses.replace(ABILITIES, facts=(*(ABILITIES.facts or ()), marks.STEP))


def _device(node: Node, place: Subject) -> Subject:
    """Settings with no verbs are the two that Control switches between."""
    device = subjects.device(node, node.name, place, notes=node.notes, output=output_name(node.output))
    device.positions = subjects.positions(node.name, node.usual_settings, node.lasts, node.output_when) or [
        Position(AT_REST, "", alters_data=False, lasts=node.lasts, drives=False),
        Position(node.effect, "", alters_data=False, lasts=node.lasts, drives=True),
    ]
    return device


def subjects_in(
    hosts: Sequence[Host], as_told: Callable[[str], str], hinted: bool, responses: Sequence[Response] = ()
) -> Iterator[Subject]:
    """Hints go by where the decker has been, so with them every host needs an entry.

    The story knows the responses as the steps of the first host.
    """
    for host in hosts:
        place = subjects.place(host, wanted=hinted)
        yield place
        for each in responses if host is hosts[0] else ():
            step = subjects.step(each, each.alert, place, each.message, each.notes)
            step.name = each.name
            yield step
        for node in host.nodes:
            if node.kind != "pointer":
                file = Subject(subjects.FILE, node, node.name, place, notes=node.notes)
                subject = _device(node, place) if node.kind == "physical" else file
                subject.text = as_told(node.feed or node.contents)
                yield subject
        for entity in host.entities:
            yield subjects.foe(entity, entity.name, place, notes=entity.notes)
