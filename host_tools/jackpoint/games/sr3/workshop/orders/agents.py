"""Makes frames, agents and constructs, and loads them."""

from typing import Annotated

from pydantic import Field

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.base.model import Name
from jackpoint.base.two_wordings import TwoWordings
from jackpoint.games.sr3.workshop import frames, library, queued
from jackpoint.games.sr3.workshop.bench import Code, Stage
from jackpoint.games.sr3.workshop.forms import Owned, Several, Text
from jackpoint.games.sr3.workshop.frames import Allocation, FrameCore, FrameDesign
from jackpoint.games.sr3.workshop.labour import WORKDAY, duration
from jackpoint.games.sr3.workshop.orders.software import Purchase, Writing
from jackpoint.games.sr3.workshop.shop import Order, Preset, Shop
from jackpoint.games.sr3.workshop.working import Skill


class MakeFrame(Writing, Purchase, Allocation, FrameCore, Order):
    """Write or buy the core of a frame, agent or construct."""

    command = "make-frame"

    called: Name = Field(description="Its name on the deck.")
    bought: bool = Field(False, description="Buy it, and do not write it.")

    def carry_out(self, shop: Shop) -> str:
        working = shop.working
        if self.kind == "Knowbot":
            advice = "Knowbots: no decker can write or buy one. The GM designs them with"
            raise TwoWordings(f"{advice} design-frame", f"{advice} “Design frame”")
        for verb, codes in queued.had_or_coming(shop.bench).items():
            if taken := [code.title for code in codes if names.key(code.title) == names.key(self.called)]:
                raise Problem(f"{shop.sheet.name} {verb} something called {taken[0]}")
        points = Allocation(**self.model_dump(include=set(Allocation.model_fields)))
        code = Code(**self.core().model_dump(), called=self.called, allocation=points)
        code.measure(working)
        self.allocate(working, self.kind, self.rating)
        if self.bought:
            self.buy(shop, code, code.price(working, self.object_only))
            return f"Buy {code.label}, {self.called}"
        shop.start(f"Write {code.label}, {self.called}", self.stages(shop, code))
        return f"Write {code.label}, {self.called}"


def _to_carry(shop: Shop, core: Code, name: str) -> Code:
    """What a frame carries can stay, even if the decker has no other copy of it."""
    only_here = [Code(**each.model_dump()) for each in core.carried if each.label not in shop.bench.library]
    for code in only_here:
        if names.key(name) == names.key(code.label):
            return code
    try:
        return library.find(shop, name)
    except Problem:
        if alike := [code for code in only_here if names.key(name) == names.key(code.name)]:
            return alike[0]
        raise


def _warn_of_the_old_load(shop: Shop, core: Code, carried: list[Code]) -> None:
    old, new = [each.label for each in core.carried], [each.label for each in carried]
    if dropped := [label for label in old if label not in new]:
        shop.working.warn(f"{core.title} will no longer carry {', '.join(dropped)}.")
    if last := [label for label in dropped if label not in shop.bench.library]:
        shop.working.warn(f"{shop.sheet.name} has no other copy of {', '.join(last)}.")
    if sorted(old) == sorted(new):
        shop.working.warn(f"That is the load that {core.title} has already.")


class LoadFrame(Order):
    """Stock a frame, agent or construct with copies of programs, in place of those that it carries."""

    command = "load-frame"
    argument = "frame"

    frame: Annotated[Text, Owned("frames")]
    carry: Annotated[Several, Owned("to_carry")] = Field(
        min_length=1, max_length=8, description="Its whole load, with whatever is to stay."
    )

    @classmethod
    def presets(cls, shop: Shop) -> list[Preset]:
        cores = [queued.planned(shop.bench, code) for code in shop.bench.library.values() if code.allocation]
        return [Preset({"frame": core.title}, {"carry": [p.label for p in core.carried]}) for core in cores]

    def carry_out(self, shop: Shop) -> str:
        core, working = queued.planned(shop.bench, library.find(shop, self.frame)), shop.working
        if not core.allocation:
            raise Problem(f"{core.title} is not a frame, an agent or a construct")
        carried = [_to_carry(shop, core, name) for name in self.carry]
        if unfit := [code.title for code in carried if not code.can_be_carried]:
            raise Problem(f"{unfit[0]} cannot be carried")
        _warn_of_the_old_load(shop, core, carried)
        payload = core.allocation.payload(core.name, core.rating)
        average = frames.load(working, core.name, core.rating, payload, carried)
        successes = working.test("Programming", Skill(shop.programming), [("average rating", average)])
        hours = WORKDAY * working.period(frames.loading_days(average), successes)
        working.show("Loading" if successes else "Found to be flawed after", duration(hours))
        worm = next((code.worm for code in carried if code.worm), None)
        loaded = core.model_copy(update={"carried": [code.design() for code in carried], "worm": worm})

        stage = Stage(
            name=queued.LOADING, hours=hours, code=loaded if successes else None, failed=not successes
        )
        shop.start(f"Load {core.title}", [stage])
        return f"Load {core.title}"


SECTION = (30, "Frames and agents")
FORMS = (FrameDesign, MakeFrame, LoadFrame)
