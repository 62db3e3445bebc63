"""What the GM has put into the scenario, kept so that it outlasts the decker's visit."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.places import LEFT_TAGS
from jackpoint_rules.sr3.systems import sections
from jackpoint_rules.sr3.words import systems

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_rules.sr3.state import Run, System, Thing

_FOR_GOOD: Final = 1 << 29  # seconds


def keep(run: Run, section: int, part: Any) -> None:
    """A system or a thing, in place of what was kept of it before. The decker may be anywhere."""
    kind, values = type(part).__name__, dict(part.__dict__)
    entry, added = (section, ("system" if kind == "System" else "things", kind, values)), list(run.added)
    same = [index for index, old in enumerate(added) if _is(old, section, part)]
    if same:
        added[same[0]] = entry
    else:
        added.append(entry)
    run.added = added


def _is(entry: Any, section: int, part: Any) -> bool:
    """A thing is known by its name, since its id changes from one visit to the next."""
    _, kind, values = entry[1]
    alike = values.get("name") == part.name and values.get("kind") == getattr(part, "kind", None)
    return bool(entry[0] == section and kind == type(part).__name__ and alike)


def is_kept(run: Run, thing: Thing) -> bool:
    return any(_is(entry, run.system.id, thing) for entry in run.added)


def hosts(run: Run) -> Iterator[System]:
    """All but the one that the decker is in, read one at a time."""
    for section in range(1, run.sections):
        if section != run.system.id:
            system = sections.peek(run, section)
            if system.realm == marks.HOST:
                yield system


def is_closed(run: Run, host: System) -> bool:
    return host.tag(systems.DOWN) == _FOR_GOOD


def close(run: Run, host: System, closed: bool) -> None:
    if closed != is_closed(run, host):
        host.set(systems.DOWN, _FOR_GOOD * closed)
        if run.left[host.id]:
            run.left[host.id][LEFT_TAGS] = host.tags
        else:
            keep(run, host.id, host)
