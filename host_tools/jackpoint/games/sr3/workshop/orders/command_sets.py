"""Writes a command set in advance, which holds more steps than one that is written on the fly."""

from pydantic import Field

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.base.model import Name
from jackpoint.games.sr3.sheets.decker import Cargo
from jackpoint.games.sr3.sheets.programs import Rating
from jackpoint.games.sr3.workshop import queued
from jackpoint.games.sr3.workshop.bench import Stage
from jackpoint.games.sr3.workshop.forms import Form
from jackpoint.games.sr3.workshop.programming import Job, Method
from jackpoint.games.sr3.workshop.shop import Order, Shop

_MP_A_PIP = 5


class CommandSet(Form):
    called: Name = Field(description="Its name on the deck.")
    steps: Rating = Field(4, description="How many operations it holds.")


class WriteCommandSet(Method, CommandSet, Order):
    """Write a command set to upload to a host. It can hold as many operations as the Programming skill."""

    command = "write-command-set"
    argument = "called"

    def carry_out(self, shop: Shop) -> str:
        working = shop.working
        files = [*shop.sheet.files, *(stage.file for stage in queued.stages(shop.bench) if stage.file)]
        if taken := [file.name for file in files if names.key(file.name) == names.key(self.called)]:
            raise Problem(f"{shop.sheet.name} has or is writing a file called {taken[0]}")
        size = _MP_A_PIP * working.roll(1)
        working.show("Design size", f"{size} Mp", f"1D6 x {_MP_A_PIP}")
        written = self.write(working, Job(self.steps, 1, size, {}), shop.coder())
        shop.pay(written.cost, f"Mainframe time for {self.called}")
        file = Cargo(name=self.called, size=size, steps=self.steps) if written.succeeded else None
        stage = Stage(name="Programming", hours=written.hours, file=file, failed=not file)
        shop.start(f"Write the command set {self.called}", [stage])
        return f"Write the command set {self.called}"


SECTION = (31, "Command sets")
FORMS = (WriteCommandSet,)
