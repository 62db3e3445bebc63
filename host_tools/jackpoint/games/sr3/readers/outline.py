"""Cuts a GM's notes into hosts. Each runs from its title to the next one's, and has its ratings somewhere.

A page may give the ratings a line at a time, say them twice, or mention another host's in passing.
"""

from dataclasses import dataclass, field

from jackpoint.base import names
from jackpoint.games.sr3.readers import titles
from jackpoint.games.sr3.readers.lines import Line
from jackpoint.games.sr3.readers.rows import SUBSYSTEMS
from jackpoint.games.sr3.readers.stat_lines import Stats


@dataclass
class Host:
    first: int
    """The index of its first line of ratings."""
    last: int
    name: str = ""
    values: dict[str, str] = field(default_factory=dict)
    is_whole: bool = False
    lines: list[Line] = field(default_factory=list)

    def agrees_with(self, values: dict[str, str]) -> bool:
        return all(self.values.get(key, value) == value for key, value in values.items())

    @property
    def is_rated(self) -> bool:
        return self.is_whole or len(self.values.keys() & set(SUBSYSTEMS)) > 1


def _starts_another(host: Host, stats: Stats, between: list[Line]) -> bool:
    if stats.name and host.name:
        return names.key(titles.bare(stats.name)) != names.key(host.name) or host.is_rated
    repeats = bool((host.values.keys() & stats.values.keys()) - {"shutdown"})
    if not (stats.is_whole or "code" in stats.values):
        # Alone, "Files: 9" is a rating of the host above. Another's would start from Access, under a title.
        starts_a_block = "access" in stats.values and (len(stats.values) > 2 or not stats.has_more)
        return repeats and starts_a_block and titles.any_in(between)
    if not host.agrees_with(stats.values) or (host.is_whole and stats.is_whole and not repeats):
        return True
    if not host.is_rated:
        return repeats and any(line.row.heading and titles.could_be_one(line) for line in between)
    is_parted = stats.name or titles.any_in(between) or any(line.is_step for line in between)
    return bool(stats.mistake or (is_parted and (repeats or stats.is_whole)))


def _drop_mentions(lines: list[Line]) -> None:
    """Ratings in a sentence are a host's if nothing else gives them, and they have a heading or a sheaf."""
    stated = {
        (line.stats.values.get("code"), line.stats.values.get("security"))
        for line in lines
        if line.stats and not line.stats.in_sentence
    }
    is_free = True
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if (stats := line.stats) and stats.in_sentence:
            is_repeated = (stats.values.get("code"), stats.values.get("security")) in stated
            if (
                is_repeated
                or not (is_free or (following and following.is_step))
                or (stats.mistake and stated)
            ):
                line.stats = None
        is_free = not line.stats and (is_free or bool(line.row.heading and titles.could_be_one(line)))


def _gather(lines: list[Line]) -> list[Host]:
    hosts: list[Host] = []
    for index, line in enumerate(lines):
        if stats := line.stats:
            if not hosts or _starts_another(hosts[-1], stats, lines[hosts[-1].last + 1 : index]):
                hosts.append(Host(index, index))
            host = hosts[-1]
            host.last, host.name = index, host.name or titles.bare(stats.name)
            host.values, host.is_whole = stats.values | host.values, host.is_whole or stats.is_whole
    return hosts


def _without_fragments(hosts: list[Host], lines: list[Line]) -> list[Host]:
    """A code and value with no subsystems may be a host that lacks them, a repeat, or a name like "Red 9"."""
    kept: list[Host] = []
    for host, following in zip(hosts, [*hosts[1:], None], strict=False):
        own = lines[host.first : following.first if following else None]
        ratings = {key: value for key, value in host.values.items() if key != "shutdown"}
        has_steps = any(line.is_step for line in own)
        before = kept[-1] if kept else None
        had_steps = before and any(line.is_step for line in lines[before.first : host.first])
        if host.is_rated:
            kept.append(host)
        elif before and before.agrees_with(ratings) and not (has_steps and had_steps) and not host.name:
            continue
        elif has_steps or ({"code", "security"} <= ratings.keys() and _is_titled(host, own, lines)):
            kept.append(host)
        else:
            for line in own:
                line.stats = None
    return kept


def _is_titled(host: Host, own: list[Line], lines: list[Line]) -> bool:
    above = lines[host.first - 1] if host.first else None
    sits_on_ratings = len(own) == 1 and own[-1] is not lines[-1] and not lines[host.first + 1].row.is_apart
    has_title = lines[host.first].row.heading or (above and titles.could_be_one(above))
    return bool(has_title or not host.first) and not sits_on_ratings


def split(lines: list[Line]) -> tuple[list[Line], list[Host]]:
    """The lines that belong to no host, and the hosts."""
    _drop_mentions(lines)
    hosts = _without_fragments(_gather(lines), lines)
    starts, used = [], []
    for number, host in enumerate(hosts):
        since = hosts[number - 1].last + 1 if number else 0
        title = None if host.name else _title(host, hosts[number + 1 : number + 2], lines, since)
        if title:
            host.name = titles.bare(title.value or title.text)
            used.append(title)
        starts.append(lines.index(title, since) if title else host.first)
    for host, start, end in zip(hosts, starts, [*starts[1:], len(lines)], strict=False):
        host.lines = [line for line in lines[start:end] if line not in used]
    return lines[: starts[0]] if hosts else lines, hosts


def _title(host: Host, following: list[Host], lines: list[Line], since: int) -> Line | None:
    depth = None
    for other in following:
        levels = (line.row.heading for line in lines[host.last + 1 : other.first + 1])
        depth = min(filter(None, levels), default=0)
    return titles.find(lines[since : host.first], lines[host.first], depth, not since)
