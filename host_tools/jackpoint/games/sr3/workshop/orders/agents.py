"""Makes frames, agents and constructs, and loads them."""

from typing import Annotated

from pydantic import Field

from jackpoint.base.errors import Problem
from jackpoint.base.model import Name
from jackpoint.games.sr3.workshop import frames, library
from jackpoint.games.sr3.workshop.bench import Code, Stage
from jackpoint.games.sr3.workshop.forms import Owned, Several, Text
from jackpoint.games.sr3.workshop.frames import Allocation, FrameCore, FrameDesign
from jackpoint.games.sr3.workshop.labour import WORKDAY, duration
from jackpoint.games.sr3.workshop.orders.software import Purchase, Writing
from jackpoint.games.sr3.workshop.shop import Order, Shop
from jackpoint.games.sr3.workshop.working import Skill

_PLAYED = ("adaptive", "chaser", "optimization", "penetration", "stealth", "targeting")


class MakeFrame(Writing, Purchase, Allocation, FrameCore, Order):
    """Write or buy the core of a frame, agent or construct."""

    command = "make-frame"

    called: Name = Field(description="Its name on the deck.")
    bought: bool = Field(False, description="Buy it, and do not write it.")

    def carry_out(self, shop: Shop) -> str:
        working = shop.working
        if self.kind == "Knowbot":
            raise Problem("Knowbots: no decker can write or buy one. The GM designs them with design-frame")
        if self.called in shop.bench.library:
            raise Problem(f"{shop.sheet.name} already has something called {self.called}")
        points = Allocation(**self.model_dump(include=set(Allocation.model_fields)))
        code = Code(**self.core().model_dump(), called=self.called, allocation=points)
        code.measure(working)
        self.allocate(working, self.kind, self.rating)
        if self.bought:
            self.buy(shop, code, code.price(working, self.object_only))
            return f"Buy {code.label}, {self.called}"
        shop.start(f"Write {code.label}, {self.called}", self.stages(shop, code))
        return f"Write {code.label}, {self.called}"


def _not_played(carried: list[Code]) -> list[str]:
    return [f"{code.name}'s {option}" for code in carried for option in code.options if option not in _PLAYED]


class LoadFrame(Order):
    """Stock a frame, agent or construct with copies of programs from the library."""

    command = "load-frame"
    argument = "frame"

    frame: Annotated[Text, Owned("frames")]
    carry: Annotated[Several, Owned("programs")] = Field(min_length=1, max_length=8)

    def carry_out(self, shop: Shop) -> str:
        core, working = library.find(shop, self.frame), shop.working
        if not core.allocation:
            raise Problem(f"{core.title} is not a frame, an agent or a construct")
        carried = [library.find(shop, name) for name in self.carry]
        if unfit := [code.title for code in carried if code.allocation or code.name == "Suite"]:
            raise Problem(f"{unfit[0]} cannot be carried")
        payload = core.allocation.payload(core.name, core.rating)
        average = frames.load(working, core.name, core.rating, payload, carried)
        successes = working.test("Programming", Skill(shop.programming), [("average rating", average)])
        hours = WORKDAY * working.period(frames.loading_days(average), successes)
        working.show("Loading" if successes else "Found to be flawed after", duration(hours))
        worm = next((code.worm for code in (core, *carried) if code.worm), None)
        loaded = core.model_copy(update={"carried": [code.design() for code in carried], "worm": worm})
        if core.name != "Construct" and (idle := _not_played(carried)):
            working.show("For the GM to apply", len(idle), f"a frame on the deck ignores {', '.join(idle)}")
        stage = Stage(name="Loading", hours=hours, code=loaded if successes else None, failed=not successes)
        shop.start(f"Load {core.title}", [stage])
        return f"Load {core.title}"


SECTION = (30, "Frames and agents")
FORMS = (FrameDesign, MakeFrame, LoadFrame)
