"""Defines a deck's place at the table: its number, its port and its seat."""

from dataclasses import dataclass

from jackpoint.table.ports import Port
from jackpoint.table.seat import Seat


@dataclass
class Place:
    number: int
    port: Port
    seat: Seat

    @property
    def version(self) -> object:
        """Differs whenever there is something new to show."""
        return id(self.seat), self.seat.changes, self.seat.notice, self.port.label, self.port.trouble
