"""Works out what an edit of one system does to the names in a scenario's goals and triggers."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from jackpoint.base import names, renames
from jackpoint.base.model import Model
from jackpoint.games.story.mentions import SETTING, Mention
from jackpoint.games.story.subjects import DEVICE, FILE, FOE, Subject


class _Named(NamedTuple):
    kind: int
    system: str
    name: str
    device: str = ""


def _named(subjects: Iterable[Subject]) -> list[_Named]:
    found = []
    for each in subjects:
        system = (each.within or each).name
        found += [_Named(each.kind, system, each.name)] * bool(each.name)
        found += [_Named(SETTING, system, position.name, each.name) for position in each.positions]
    return found


def _meant(mention: Mention, among: Sequence[_Named]) -> list[_Named]:
    return [
        each
        for each in among
        if each.kind in mention.kinds and names.key(each.name) == names.key(mention.name)
        if mention.reaches(each.system) and names.key(each.device) == names.key(mention.device)
    ]


def _sheets(subjects: Iterable[Subject], kind: int) -> list[dict[str, Any]]:
    named = [each for each in subjects if each.kind == kind and each.name]
    return [each.sheet.written() | {"name": each.name} for each in named if isinstance(each.sheet, Model)]


class Edit:
    def __init__(self, before: Iterable[Subject], after: Iterable[Subject], system: str) -> None:
        """Each has all of a scenario's subjects. Only those in this system differ, and it keeps its name."""
        before, after = list(before), list(after)
        self._before, self._after, self._system = _named(before), _named(after), system
        old, new = (
            [each for each in side if each.within and each.within.name == system] for side in (before, after)
        )
        self._becomes = {
            _Named(kind, system, was): now
            for kind in (FILE, DEVICE, FOE)
            for was, now in renames.between(_sheets(old, kind), _sheets(new, kind))
        }
        devices = {names.key(each.name): each for each in new if each.kind == DEVICE}
        for device in (each for each in old if each.kind == DEVICE):
            name = self._becomes.get(_Named(DEVICE, system, device.name), device.name)
            if (same := devices.get(names.key(name))) and len(same.positions) == len(device.positions):
                self._follow_settings(device, same)

    def _follow_settings(self, old: Subject, new: Subject) -> None:
        """A setting is little more than its name, so it is renamed only if it keeps its place."""
        was, now = ({names.key(each.name) for each in device.positions} for device in (old, new))
        for one, other in zip(old.positions, new.positions, strict=True):
            if names.key(one.name) not in now and names.key(other.name) not in was:
                self._becomes[_Named(SETTING, self._system, one.name, old.name)] = other.name

    def new_name(self, mention: Mention) -> str | None:
        """Only if it would stand for just what the old one did."""
        meant = _meant(mention, self._before)
        found = {self._becomes.get(each) for each in meant}
        if len(found) != 1 or not (name := found.pop()):
            return None
        device = self._becomes.get(_Named(DEVICE, self._system, meant[0].device), mention.device)
        return (
            name
            if len(_meant(mention._replace(name=name, device=device), self._after)) == len(meant)
            else None
        )

    def changes(self, mentions: Iterable[Mention]) -> list[tuple[Mention, str]]:
        return [(mention, name) for mention in mentions if (name := self.new_name(mention))]

    def narrowed(self, mentions: Iterable[Mention]) -> Iterator[str]:
        """The names that no longer stand for something in this system, but still do for another thing."""
        for mention in mentions:
            device = mention._replace(name=mention.device, kinds=(DEVICE,), device="")
            if self._is_narrowed(mention) and not self._is_narrowed(device):
                yield mention.name

    def _is_narrowed(self, mention: Mention) -> bool:
        return 0 < len(_meant(mention, self._after)) < len(_meant(mention, self._before))
