"""Debugs, verifies, disinfects and freshens programs, and sets Guardian."""

from math import ceil
from typing import Annotated

from pydantic import Field

from jackpoint.base.errors import Problem
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.sheets.programs import Rating, RatingOrZero
from jackpoint.games.sr3.workshop import forms, library
from jackpoint.games.sr3.workshop.bench import Code, Stage
from jackpoint.games.sr3.workshop.forms import Among, Owned, Text
from jackpoint.games.sr3.workshop.labour import duration
from jackpoint.games.sr3.workshop.orders.software import OnProgram, with_source
from jackpoint.games.sr3.workshop.shop import Order, Shop
from jackpoint.games.sr3.workshop.working import Skill


class Debug(OnProgram):
    """Make a program's glitches rarer."""

    command = "debug"

    hurry: RatingOrZero = Field(0, description="Successes to spend on speed, not on bugs.")

    def carry_out(self, shop: Shop) -> str:
        code, working = with_source(shop, self.program), shop.working
        if not code.occurrence:
            raise Problem(f"{code.title} has no bugs worth hunting")
        modifiers = [("rating", code.rating), ("not the author", 2 * (not code.author))]
        successes = working.test("Debugging", Skill(shop.programming), modifiers)
        hurried = min(self.hurry, successes)
        fixed = code.with_bugs(code.occurrence + successes - hurried)
        working.show("Uses for each glitch", fixed.occurrence or "bug-free", f"was {code.occurrence}")
        hours = ceil(code.actual_size / max(1, hurried))
        working.show("Time", duration(hours), "an hour for each Mp")
        stage = Stage(name="Debugging", hours=hours, failed=not successes)
        stage.debugs, stage.occurrence = code.title if successes else None, fixed.occurrence
        shop.start(f"Debug {code.title}", [stage])
        return f"Debug {code.title}"


class Verify(Order):
    """Analyze a program to see what is really in it, or the deck's MPCP for worms."""

    command = "verify"
    argument = "program"

    program: Annotated[Text | None, Owned("programs")] = Field(None, description="By default, the deck.")
    hurry: RatingOrZero = Field(0, description="Successes to spend on speed, not on findings.")

    def carry_out(self, shop: Shop) -> str:
        code, working = library.find(shop, self.program) if self.program else None, shop.working
        if not code and shop.sheet.otaku:
            raise Problem(f"{shop.sheet.name} is an otaku, and has no deck; name a program")
        title, size = (code.title, code.actual_size) if code else ("the deck", 8 * shop.sheet.deck.mpcp**2)
        working.require(not code or shop.memory >= size, "Verifying", "it needs a computer that holds it")
        modifiers = [("base", 4), ("a second look", 2 * bool(code and code.verified))]
        successes = working.test("Analysis", Skill(shop.programming), modifiers)
        hurried = min(self.hurry, max(0, successes - 1))
        if code:
            code.verified += successes - hurried
            found = "; ".join(_facts(code)[: code.verified])
        else:
            found = ", ".join(f"a {worm.type}" for worm in shop.sheet.worms) or "no worm"
        found, hours = found if successes else "nothing is learnt", ceil(size / 12 / (1 + hurried))
        working.show("Found", found)
        working.show(
            "Time", duration(hours), f"5 minutes for each of {size} Mp" + f", / {1 + hurried}" * bool(hurried)
        )
        analysis = Stage(name="Analysis", hours=hours, news=f"Analysis of {title}: {found}.")
        shop.start(f"Verify {title}", [analysis])
        return f"Verify {title}"


def _facts(code: Code) -> list[str]:
    """What each success of an analysis reveals."""
    worm = f"with a {code.worm.type} in it" if code.worm else "with no worm"
    facts = [f"it is {code.name}, of {code.actual_size} Mp, {worm}", f"its rating is {code.rating}"]
    for option, level in map(forms.with_rating, code.option):
        facts += [f"it has the {option} option", *([f"{option} is rated {level}"] if level else [])]
    return [*facts, "it has no other options"]


class Disinfect(Order):
    """Remove a worm from a program, or from the deck's MPCP."""

    command = "disinfect"
    argument = "program"

    program: Annotated[Text | None, Owned("programs")] = Field(None, description="By default, the deck.")

    def carry_out(self, shop: Shop) -> str:
        code = library.find(shop, self.program) if self.program else None
        worm, place = (code.worm, code.title) if code else (next(iter(shop.sheet.worms), None), "the deck")
        if not worm:
            raise Problem(f"there is no worm in {place}")
        purge = max((each.rating for each in shop.bench.library.values() if each.name == "Purge"), default=0)
        host = ("rating", code.rating) if code else ("MPCP", shop.sheet.deck.mpcp)
        modifiers = [host, (worm.type, worm.rating), ("Purge", -purge)]
        cleaned = shop.working.test("Disinfecting", Skill(shop.sheet.computer), modifiers)
        if cleaned and code:
            code.worm = None
            for copy in shop.sheet.programs:
                if Code.title_for(copy) == code.title and copy.size:
                    copy.size = (
                        None
                        if copy.size <= code.actual_size + worm.megapulses
                        else copy.size - worm.megapulses
                    )
        elif cleaned:
            shop.sheet.worms = shop.sheet.worms[1:]
        shop.tell(f"The {worm.type} is {'gone from' if cleaned else 'still in'} {place}.")
        return f"Disinfect {place}"


class Freshen(OnProgram):
    """Spend Good Karma to bring a stale Evaluate back, a point for a point."""

    command = "freshen"
    button = "Freshen Evaluate"

    points: Rating = 1

    def carry_out(self, shop: Shop) -> str:
        old = library.find(shop, self.program)
        if self.points > old.stale:
            raise Problem(f"{old.title} has lost {old.stale} points to age, so no more can be restored")
        shop.spend_karma(self.points)
        code = old.model_copy(update={"rating": old.rating + self.points, "stale": old.stale - self.points})
        library.receive(shop, code, old.title, not library.on_deck(shop, old))
        return f"Freshen {old.title}"


class SetGuardian(Order):
    """Choose what Guardian does to a stranger who fails its checks, besides keeping them out."""

    command = "set-guardian"
    button = "Set Guardian"
    argument = "response"
    response: Annotated[str, Among(lambda: (*vocabulary.responses(), "none"))] = Field(
        description="Send an alarm, set off an attached device, or give a jolt."
    )

    def carry_out(self, shop: Shop) -> str:
        guardians = [code for code in shop.bench.library.values() if code.name == "Guardian"]
        if not guardians:
            raise Problem(f"{shop.sheet.name} has no Guardian")
        response = None if self.response == "none" else self.response
        for code in guardians:
            code.response = response
            shop.working.show(code.title, f"{code.rating // 2} checks", "one for every 2 points of rating")
        for program in shop.sheet.programs:
            if program.name == "Guardian":
                program.response = response
        return f"Set Guardian's response to {self.response}"


SECTION = (22, "Upkeep")
FORMS = (Debug, Verify, Disinfect, Freshen, SetGuardian)
