"""Keeps a decker's programs in step with the sheet, and copies them to and from the deck."""

from collections.abc import Sequence

from pydantic import ValidationError

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.games.sr3.sheets.decker import MOST_FRAMES, MOST_PROGRAMS
from jackpoint.games.sr3.sheets.programs import Frame
from jackpoint.games.sr3.workshop import forms, programs, queued
from jackpoint.games.sr3.workshop.bench import Code
from jackpoint.games.sr3.workshop.frames import Allocation
from jackpoint.games.sr3.workshop.shop import Shop
from jackpoint.games.sr3.workshop.working import Skill

_MOST_WORMS = 6
_FOR_A_DECK = (*programs.UTILITIES, "worm", "frame")


def adopt(shop: Shop) -> None:
    """The sheet is right about what is on it. A program that is new there counts as bought, with source."""
    library = shop.bench.library
    for seen in (*map(Code.of, shop.sheet.programs), *map(_code_of, shop.sheet.frames)):
        known = library.get(seen.title, seen)
        fields = ("name", "rating", "option", "obsolete", "allocation", "carried", "response")
        library[seen.title] = known.model_copy(update={field: getattr(seen, field) for field in fields})
        library[seen.title].learnt = bool(shop.sheet.otaku)
    for code in library.values():
        if code.name == "Evaluate" and code.current_at is None:
            code.current_at = shop.now


def _code_of(frame: Frame) -> Code:
    return Code(
        name=next(name for name, kind in programs.FRAMES.items() if kind == frame.kind),
        rating=frame.core,
        option=programs.spelled(frame.options),
        called=frame.name,
        allocation=Allocation(**frame.model_dump(include=set(Allocation.model_fields))),
        carried=[Code.of(program).design() for program in frame.programs],
    )


def _frame_of(code: Code) -> Frame:
    points = (code.allocation or Allocation()).model_dump(exclude={"utility_pool"})
    core = {"name": code.title, "kind": programs.FRAMES[code.name], "core": code.rating}
    carried = [Code(**design.model_dump()).program(True) for design in code.carried]
    return Frame.model_validate(core | points | {"options": code.options, "programs": carried})


def find(shop: Shop, name: str, on_the_deck: bool = True) -> Code:
    """By its whole title, or by enough of it. Of several versions, the one in the given place is meant."""
    library, key = shop.bench.library, names.key(name)
    exact = [code for title, code in library.items() if names.key(title) == key]
    named = [code for code in library.values() if key in (names.key(code.name), names.key(code.label))]
    partial = [code for title, code in library.items() if key and key in names.key(title)]
    found = exact or named or partial
    found = [code for code in found if on_deck(shop, code) == on_the_deck] or found
    if len(found) > 1:
        raise Problem(f"'{name}' could be {' or '.join(code.title for code in found)}; say which")
    return found[0] if found else names.look_up(name, library, "program")


def on_deck(shop: Shop, code: Code) -> bool:
    return bool(copies(shop, code.title)) or code.title in [frame.name for frame in shop.sheet.frames]


def take_off(shop: Shop, title: str) -> None:
    sheet = shop.sheet
    sheet.programs = [program for program in sheet.programs if Code.title_for(program) != title]
    sheet.frames = [frame for frame in sheet.frames if frame.name != title]


def free_memory(shop: Shop) -> int:
    return shop.sheet.deck.active_memory - sum(p.megapulses for p in shop.sheet.programs if p.loaded)


def _obstacle(shop: Shop, code: Code) -> str | None:
    sheet, frame = shop.sheet, code.kind.family == "frame"
    if code.kind.family not in _FOR_A_DECK:
        return "it does not run on a deck"
    if code.uncooked:
        return "it has yet to be cooked onto a card"
    if sheet.otaku and not code.learnt:
        return "an otaku has no deck, and runs only complex forms"
    if len(sheet.frames) >= MOST_FRAMES if frame else len(sheet.programs) >= MOST_PROGRAMS:
        return f"the deck holds at most {MOST_PROGRAMS} programs and {MOST_FRAMES} frames"
    try:
        size = (_frame_of(code) if frame else code.program(True)).megapulses
    except ValidationError as invalid:  # the GM has allowed a design that no deck can play
        return forms.plain_words(invalid.errors()[0])
    if size > sheet.free_storage:
        return f"it needs {size} Mp of storage, and {sheet.free_storage} is free"
    return None


def copies(shop: Shop, title: str | None) -> list[bool]:
    """For each copy of a program on the deck, whether it is loaded."""
    return [program.loaded for program in shop.sheet.programs if Code.title_for(program) == title]


def put_on(shop: Shop, code: Code, replaces: str | None = None, loaded: Sequence[bool] = ()) -> str | None:
    """Copy it to the deck, in place of any lesser version. Gives the reason if it cannot go there.

    There is a copy for each of `loaded`, or else for each that it replaces, as far as there is room.
    """
    sheet, before = shop.sheet, (shop.sheet.programs, shop.sheet.frames)
    lesser = [old.title for old in map(Code.of, sheet.programs) if code.supersedes(old)]
    active = not lesser or any(any(copies(shop, title)) for title in lesser)
    loaded = loaded or copies(shop, replaces or code.title) or [active]
    for title in filter(None, (code.title, replaces, *lesser)):
        take_off(shop, title)
    if obstacle := _obstacle(shop, code):
        sheet.programs, sheet.frames = before
        return obstacle
    if code.kind.family == "frame":
        sheet.frames = [*sheet.frames, _frame_of(code)]
    else:
        for wanted in loaded:
            if not _obstacle(shop, code):
                sheet.programs = [
                    *sheet.programs,
                    code.program(wanted and code.program(True).megapulses <= free_memory(shop)),
                ]
    for old in map(Code.of, before[0]):
        if old.title in lesser and old.rating > code.rating and not old.obsolete:
            shop.setback(f"{code.title} takes the place of {old.title}, which is on the shelf.")
    code.held_back = []
    _risk_infection(shop, code)
    return None


def hold_back(shop: Shop) -> None:
    """The MPCP has gone down. What is rated above it leaves the deck."""
    mpcp = shop.sheet.deck.mpcp
    for code in shop.bench.library.values():
        if not code.runs_on(mpcp) and (loaded := copies(shop, code.title)):
            code.held_back = loaded
            take_off(shop, code.title)
            shop.setback(f"{code.title} cannot run on MPCP {mpcp}, and is on the shelf.")


def bring_back(shop: Shop) -> None:
    for code in shop.bench.library.values():
        if code.held_back and code.runs_on(shop.sheet.deck.mpcp):
            obstacle, code.held_back = put_on(shop, code, loaded=code.held_back), []
            shop.tell(
                f"{code.title} {f'stays on the shelf: {obstacle}' if obstacle else 'is back on the deck'}."
            )


def _risk_infection(shop: Shop, code: Code) -> None:
    sheet = shop.sheet
    if code.worm and not sheet.otaku and code.worm not in sheet.worms and len(sheet.worms) < _MOST_WORMS:
        successes = shop.working.test("Worm", Skill(code.worm.rating), [("MPCP", sheet.deck.mpcp)])
        if successes > sheet.deck.hardening:
            sheet.worms = [*sheet.worms, code.worm]
            shop.tell(f"The {code.worm.type} in {code.title} has infected the deck.")


def receive(shop: Shop, code: Code, replaces: str | None = None, shelved: bool = False) -> None:
    library, mpcp = shop.bench.library, shop.sheet.deck.mpcp
    if code.name == "Evaluate" and code.current_at is None:
        code.current_at = shop.now
    if shelved:
        reason = None if on_deck(shop, code) else "it was to stay off the deck"
    elif not code.runs_on(mpcp):
        reason = f"it is rated above MPCP {mpcp}"
    else:
        reason = put_on(shop, code, replaces)
    if reason and not code.uncooked:
        take_off(shop, code.title)  # a title is one thing, and `adopt` would go by the deck's old copy
    if old := library.get(replaces or ""):
        if not on_deck(shop, old) and (code.runs_on(mpcp) or not old.runs_on(mpcp)):
            del library[old.title]
        queued.retitle(shop.bench, old.title, code.title)
    elif same := library.get(code.title):
        code.source, code.author = code.source or same.source, code.author or same.author
    library[code.title] = code
    stored = (held := copies(shop, code.title)) and not any(held)
    place = "on the deck" + ", but not in active memory" * bool(stored)
    unforeseen = reason and not shelved and not code.uncooked and code.kind.family in _FOR_A_DECK
    tell = shop.setback if unforeseen else shop.tell
    tell(f"{code.title} is {f'on the shelf: {reason}' if reason else place}.")


def make_room(shop: Shop) -> None:
    """After the deck has shrunk, unload and then shelve the largest programs until the rest fit."""
    sheet = shop.sheet
    while sheet.free_storage < 0 and (sheet.frames or sheet.programs):
        held = {Code.title_for(program): program.megapulses for program in sheet.programs}
        held |= {frame.name: frame.megapulses for frame in sheet.frames}
        take_off(shop, largest := max(held, key=held.__getitem__))
        shop.setback(f"{largest} no longer fits in storage, and is on the shelf.")
    while free_memory(shop) < 0:
        program = max((each for each in sheet.programs if each.loaded), key=lambda each: each.megapulses)
        program.loaded = False
        shop.setback(f"{Code.title_for(program)} no longer fits in active memory.")
