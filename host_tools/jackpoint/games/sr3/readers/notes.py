"""Reads hosts as GMs write them: a name, ratings, a sheaf and lists, among whatever else the page says."""

from jackpoint.base import names
from jackpoint.games.sr3.readers import outline
from jackpoint.games.sr3.readers.body import Body
from jackpoint.games.sr3.readers.draft import Draft
from jackpoint.games.sr3.readers.lines import Line
from jackpoint.games.sr3.readers.outline import Host
from jackpoint.games.sr3.readers.reading import Reading
from jackpoint.games.sr3.readers.rows import Row
from jackpoint.games.sr3.readers.tables import Tables


class Notes:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.hosts: list[Draft] = []

    def read(self, found: list[Row]) -> None:
        reading, tables = self.reading, Tables()
        lines = list(tables.read(found))
        outside, hosts = outline.split(lines)
        reading.check_count(len(hosts))
        for number, host in enumerate(hosts, 1):
            host.name = host.name if names.key(host.name) else f"Host {number}"
        self._pass_over(self._hand_out(outside, hosts), bool(hosts))
        for where, heading in tables.unread:
            reading.warn(where, f"the column '{heading}' is not understood, so it is kept as notes")
        others = {names.key(name) for name in (*(host.name for host in hosts), *(reading.known or ()))}
        for host in hosts:
            self.hosts.append(draft := Draft(reading, lines[host.first].row, host.name, others=others))
            Body(draft).read(host.lines)
        reading.add_all([(draft.row.where, sheet) for draft in self.hosts if (sheet := draft.whole())])

    def _hand_out(self, outside: list[Line], hosts: list[Host]) -> list[Line]:
        """A table's row goes to the host that it names, wherever it lies. Gives what belongs to none."""
        named = {names.key(host.name): host for host in hosts}
        owned = [line for lines in (outside, *(host.lines for host in hosts)) for line in lines if line.owner]
        for host in hosts:
            host.lines = [line for line in host.lines if not line.owner]
        missing: dict[str, Line] = {}
        for line in owned:
            if owner := named.get(names.key(line.owner)):
                owner.lines.append(line)
            else:
                missing.setdefault(line.owner, line)
        for name, line in missing.items():
            self.reading.refuse(line.row.where, f"'{name}' has no security code and ratings")
        return [line for line in outside if not line.owner]

    def _pass_over(self, lines: list[Line], has_hosts: bool) -> None:
        steps = [line for line in lines if line.is_step]
        if steps and not has_hosts:
            self.reading.refuse(
                steps[0].row.where, "a step comes before any stat line, like Green-5/9/10/8/9/8"
            )
        self.reading.warn_of((line.row.where for line in steps), "a step before any host is not read")
        prose = [
            line
            for line in lines
            if not (line.is_step or line.row.heading or line.section in ("sheaf", "table"))
        ]
        self.reading.warn_of(
            (line.row.where for line in prose), "what comes before the first host is not read"
        )
