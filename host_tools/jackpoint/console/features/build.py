"""Serves the Build tab, and its HTTP API for designing a deck."""

import base64
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from jackpoint.base.errors import Problem
from jackpoint.boards import drawing, pins, profiles
from jackpoint.boards.board import Board
from jackpoint.boards.parts import Battery
from jackpoint.boards.profile import Profile
from jackpoint.build import look, wording
from jackpoint.console import uploads
from jackpoint.console.pages import Tab, render
from jackpoint.console.responses.build import (
    BatteryPin,
    DesignPreview,
    FoundTexts,
    Logo,
    OfferedBoard,
    ReadDesign,
)
from jackpoint.console.responses.typed import TypedRoute
from jackpoint.maker.builder import design, files, preview

router = APIRouter(route_class=TypedRoute)
TAB = Tab(75, "Build", "/build")

Short = Annotated[str, Query(max_length=200)]
_MOST_FOUND = 12


def _battery_pin(board: Board, gpio: int) -> BatteryPin:
    if board.battery and board.measures_on(gpio):
        return {"gpio": gpio, "title": "The board's own", "divider": board.battery.divider}
    return {"gpio": gpio, "title": board.name_of(gpio), "divider": Battery(pin=gpio).divider}


def _offered(profile: Profile) -> OfferedBoard:
    board = profile.board
    usable = pins.usable(board, pins.Use(("outputs",), "", 0))
    return {
        "name": profile.base,
        "title": board.title,
        "display_on_board": profile.display_on_board,
        "pins": [{"gpio": gpio, "title": board.name_of(gpio)} for gpio in usable],
        "battery_pins": [_battery_pin(board, gpio) for gpio in pins.for_a_battery(board)],
        "profile": design.as_form(profile),
    }


@router.get("/build", include_in_schema=False)
async def page(request: Request) -> Response:
    return render(request, "build.html")


@router.get("/api/build/boards")
async def boards() -> list[OfferedBoard]:
    """The boards that a deck can be built on. The usual one comes first."""
    known = sorted(profiles.built_in().values(), key=lambda profile: profile.base != profiles.DEFAULT)
    return list(map(_offered, known))


@router.get("/api/build/texts")
async def texts(search: Short = "") -> FoundTexts:
    """The deck's texts that have these words, in the text or in its key. The shortest come first."""
    wanted, words = search.casefold().split(), wording.every_word()
    found = [
        word
        for word in words
        if all(each in f"{design.key_of(word)} {word.text}".casefold() for each in wanted)
    ]
    found.sort(key=lambda word: len(word.text.partition("\n")[0]))
    return {
        "texts": [{"key": design.key_of(word), "text": word.text} for word in found[:_MOST_FOUND]],
        "more": max(0, len(found) - _MOST_FOUND),
    }


@router.post("/api/build/logo", openapi_extra=uploads.FILE)
async def logo(request: Request, filename: Short = "the picture") -> Logo:
    """A picture as the deck would show it at power-on. Nothing is kept."""
    return {"logo": base64.b64encode(look.uploaded_logo(await request.body(), filename)).decode()}


@router.post("/api/build/read", openapi_extra=uploads.FILE)
async def read(request: Request, filename: Short = "the file") -> ReadDesign:
    """A saved design, a board profile or a wording, as the parts of a design. Nothing is kept."""
    profile, words, name, logo = files.read(await uploads.text_of(request, filename), filename)
    return {"profile": profile or {}, "wording": words, "name": name, "logo": logo}


@router.post("/api/build/preview")
async def show(chosen: design.Design, edited: Short = "") -> DesignPreview:
    """A design's mistakes, wiring, screens and files. `edited` is the key of a text to show by itself."""
    found, wiring = design.check(chosen), ""
    profile, mistakes = found.profile, found.mistakes
    try:
        wiring = drawing.svg(profile) if profile else ""
    except Problem as problem:
        mistakes.append(f"board: {problem}")
    is_sound = not any(mistake.startswith(f"{edited}: ") for mistake in mistakes)
    text, among = chosen.wording.get(edited, "") * is_sound, "".join(chosen.wording.values())
    screens = preview.screens(found.look, bool(profile and profile.buttons.jack is None), text, among)
    return {
        "mistakes": mistakes,
        "warnings": profile.warnings() if profile else [],
        "wiring": wiring,
        "screens": [
            {"title": title, "pixels": base64.b64encode(pixels).decode()} for title, pixels in screens
        ],
        "design_file": files.written(chosen, found),
        "profile_file": profiles.as_toml(profile) if profile else "",
        "wording_file": found.look.wording,
    }
