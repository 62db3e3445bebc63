"""Reads the project file of the SR3 web host generator, which holds more than the text that it prints."""

from typing import Any

from pydantic import Field

from jackpoint.games.sr3.readers import foreign_json
from jackpoint.games.sr3.readers.foreign_json import Foreign
from jackpoint.games.sr3.readers.rows import Row


class _Event(Foreign):
    ic_step: int
    event_name: str = ""
    ic_name: str = ""
    ic_rating: str = ""
    ic_sub_type: Any = ""
    ic_options: Any = ""


class _Paydata(Foreign):
    size: str
    def_type: str = ""
    def_rating: str = ""
    description: str = ""


class _Surprise(Foreign):
    type: str = ""
    options: Any = ""


class _Project(Foreign):
    system_name: str = "Host"
    acifs: str = ""
    event_list: list[_Event] = Field([], max_length=200)
    pay_data_list: list[_Paydata] = Field([], max_length=200)
    system_surprise: list[_Surprise] = Field([], max_length=20)


def _words(value: Any) -> str:
    """It writes `false` for nothing, and a list for two options."""
    return " ".join(part.strip() for part in _each(value) if isinstance(part, str))


def _happens(event: _Event) -> str:
    """Options come before the trap, which would otherwise take them."""
    said = [_words(part) for each in (event.ic_sub_type, event.ic_options) for part in _each(each)]
    rated = f"{event.ic_name}-{event.ic_rating}" if event.ic_rating else event.ic_name
    return event.event_name or " ".join([rated, *sorted(said, key=lambda part: "trap" in part)]).strip()


def _each(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _surprise(surprise: _Surprise) -> str:
    about = surprise.options if isinstance(surprise.options, dict) else {}
    rating = f"-{about['rating']}" if about.get("rating") else ""
    return f"{about.get('type', surprise.type)}{rating}{about.get('extra', '')}"


def as_rows(source: str, origin: str) -> list[Row]:
    """The host as a GM would have typed it."""
    project = foreign_json.load(_Project, source, origin, "eventlist", "a host generator's file")
    lines = [("the name", f"Name: {project.system_name}"), ("the ratings", project.acifs)]
    lines += [
        (f"step {each.ic_step}", f"Step {each.ic_step}: {_happens(each)}") for each in project.event_list
    ]
    for number, file in enumerate(project.pay_data_list, 1):
        guard = f"{file.def_type}-{file.def_rating}" if file.def_type else ""
        size = file.size if not file.size.isdecimal() else f"{file.size} Mp"
        lines.append((f"paydata {number}", f"Paydata: {size} ({guard}, {file.description})"))
    lines += [("the surprise", _surprise(each)) for each in project.system_surprise]
    return [Row(1, [" ".join(text.split())], place=place) for place, text in lines if text.strip()]
