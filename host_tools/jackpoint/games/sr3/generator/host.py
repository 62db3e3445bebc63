"""Rolls a host in parts, any of which can be rolled again. The same seed and rerolls give the same host."""

import random
from collections.abc import Callable, Sequence

from jackpoint.base import names, toml_file
from jackpoint.games.generating import businesses, wardrobe
from jackpoint.games.generator_rules import GeneratorRules, Order
from jackpoint.games.sr3.generator import tables
from jackpoint.games.sr3.generator.dressing import Dressing
from jackpoint.games.sr3.generator.sheaf import Roller, Sheet
from jackpoint.games.sr3.scenario import MOST_THINGS
from jackpoint.games.sr3.sections import defenders
from jackpoint.games.sr3.sheets.system import File, System
from jackpoint_rules.sr3.state import Thing

_ROOM_FOR_THE_GM = 8  # links, searches and the goal of the run
_SUBSYSTEMS = ("access", "control", "index", "files", "slave")
_FOR_THE_GM = {
    "chokepoint": "Chokepoint: put this host on the only route to another.",
    "trap door": "Trap door: choose the system that it leads to, under Trap doors.",
    "virtual host": "Virtual host: choose the real host that runs it, under Virtual in.",
}


def generate(
    name: str | None,
    code: str,
    difficulty: str,
    seed: int | str,
    rerolls: Sequence[str] = (),
    business: str | None = None,
    owner: str | None = None,
    is_taken: Callable[[str], object] = lambda name: False,
) -> System:
    """A reroll is ratings, sheaf, options, paydata, surprises, story, or step-N for the IC of the Nth step.

    The seed chooses any name, business or owner that is left out. It chooses no name that `is_taken`.
    """
    draft = _Draft(
        names.look_up(code, {known: known for known in tables.STEP_GAPS}, "security code"),
        names.look_up(difficulty, tables.DIFFICULTIES, "difficulty"),
        random.Random(str(seed)),
    )
    for part in rerolls:
        draft.reroll(part)
    business = businesses.chosen(business, seed)
    owner = wardrobe.tidy_owner(owner)
    if business == businesses.NONE:
        return _checked({"name": name or wardrobe.numbered("Host", is_taken)} | draft.sheet())
    dressing = Dressing(business, f"{seed} story {draft.stories}", owner)
    bare = _checked({"name": name or dressing.name(is_taken)} | draft.sheet())
    room = MOST_THINGS - _ROOM_FOR_THE_GM - _count_things(bare)
    return toml_file.check(System, dressing.dressed(bare.written(), room), "the generated host")


class Generator(GeneratorRules):
    difficulties, codes, code_title = tuple(tables.DIFFICULTIES), tuple(tables.STEP_GAPS), "Code"

    def parts(self) -> Sequence[str]:
        return "ratings", "sheaf", "options", "paydata", "surprises", "story"

    def generate(self, order: Order, is_taken: Callable[[str], object]) -> System:
        return generate(*order, is_taken)


def _checked(sheet: Sheet) -> System:
    system = toml_file.check(System, sheet, "the generated host")
    _fit_on_a_deck(system)
    return system


def _count_ic(system: System) -> int:
    ic: list[Thing] = []

    def add(thing: Thing) -> int:
        ic.append(thing)
        return len(ic)

    for step in system.sheaf:
        defenders.add_step(add, step)
    return len(ic)


def _count_things(system: System) -> int:
    held = (*system.data, *system.devices)
    guards = sum(bool(guard) for each in held for guard in (each.scramble, each.bomb, each.worm))
    return _count_ic(system) + len(held) + guards + len(system.worms)


def _fit_on_a_deck(system: System) -> None:
    """If a deck cannot hold a file for each point of paydata, points with the same defence share one."""
    ic = _count_ic(system)
    firsts: dict[tuple[bool, ...], File] = {}
    for file in [file for file in reversed(system.data) if file.paydata]:
        if ic + 2 * len(system.data) <= MOST_THINGS - _ROOM_FOR_THE_GM:
            return
        first = firsts.setdefault((not file.scramble, not file.bomb, not file.worm), file)
        if first is not file:
            first.size, first.paydata = first.size + file.size, first.paydata + 1
            system.data.remove(file)


class _Draft:
    def __init__(self, code: str, difficulty: tuple[tables.Roll, tables.Roll], chance: random.Random) -> None:
        self.code, self.difficulty, self.chance = code, difficulty, chance
        self.stories = 0
        self._roll_ratings()
        self._roll_sheaf()
        self._roll_paydata()
        self._roll_surprise()

    def reroll(self, part: str) -> None:
        parts = {"ratings": self._roll_ratings, "sheaf": self._roll_sheaf, "options": self._roll_options}
        parts |= {"paydata": self._roll_paydata, "surprises": self._roll_surprise, "story": self._roll_story}
        steps = {f"step-{number}": step for number, step in enumerate(self.steps, 1) if step.table}
        part = names.look_up(part, {known: known for known in (*parts, *steps)}, "part")
        if part in parts:
            parts[part]()
        else:
            self.roller.fill(steps[part])

    def _roll_story(self) -> None:
        """The words have a stream of their own, so this takes no dice."""
        self.stories += 1

    def _roll_ratings(self) -> None:
        security, subsystem = self.difficulty
        self.roller = Roller(self.chance, security(self.chance))
        self.ratings = {name: subsystem(self.chance) for name in _SUBSYSTEMS}

    def _roll_sheaf(self) -> None:
        self.steps = self.roller.steps(self.code)

    def _roll_options(self) -> None:
        for step in self.steps:
            self.roller.give_options(step)

    def _roll_paydata(self) -> None:
        points, density, defence = tables.PAYDATA[self.code]
        self.files = [
            {"name": f"Paydata {number}", "size": density * tables.TWO_D6(self.chance), "paydata": 1}
            | {"briefed": False}
            | self._guard(defence(self.chance))
            for number in range(1, 1 + points(self.chance))
        ]

    def _guard(self, kind: str) -> Sheet:
        if kind == "worm":
            return {"worm": {"type": tables.WORM(self.chance), "rating": tables.WORM_RATING(self.chance)}}
        if kind == "bomb":
            return {"bomb": {"type": tables.BOMB(self.chance), "rating": self.roller.rating()}}
        return {"scramble": self.roller.rating()} if kind else {}

    def _roll_surprise(self) -> None:
        """The book names a surprise and leaves its ratings open, so they are rolled like those of IC."""
        kind, codes = tables.SURPRISE(self.chance), list(tables.STEP_GAPS)
        self.surprise: Sheet
        if kind in tables.GUARDED:
            where, guard = tables.GUARDED[kind](self.chance), self._guard(kind)
            guarded = {"name": "Guarded file", "size": 50} if where == "data" else {"name": "Guarded device"}
            self.surprise = {where: [guarded | guard]} if where else guard
        elif kind == "worm":
            self.surprise = {"worms": list(self._guard(kind).values())}
        elif kind == "bouncer":
            code = codes[min(codes.index(self.code) + 1, len(codes) - 1)]
            self.surprise = {"bouncer": {"code": code, "security": tables.D3(self.chance)}}
        elif kind in ("knowbot", "decker"):
            self.surprise = {"rival": {"kind": kind, "mpcp": self.roller.rating()}}
        else:
            self.surprise = {"notes": _FOR_THE_GM[kind]} if kind in _FOR_THE_GM else {"vanishing": kind}

    def sheet(self) -> Sheet:
        """A bouncer and a rival wait for an alert, wherever the sheaf now has it."""
        surprise, security = dict(self.surprise), self.roller.security
        sheaf: list[Sheet] = [{"step": step.tally, "alert": step.alert, "ic": step.ic} for step in self.steps]
        alerts = {step["alert"]: step for step in sheaf}
        if rival := surprise.pop("rival", None):
            alerts["active"]["deckers"] = [rival]
        if bouncer := surprise.get("bouncer"):
            raised = {"security": security + bouncer["security"], "step": alerts["passive"]["step"]}
            surprise["bouncer"] = bouncer | raised
        data = self.files + surprise.pop("data", [])
        return (
            {"code": self.code, "security": security, "sheaf": sheaf, "data": data} | self.ratings | surprise
        )
