"""Fits what was read to what the sheets can hold. Nothing else in the readers knows their limits.

A draft has whole names, lists of any length, and the story's fields. What a sheet has no room for goes into
its notes.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from jackpoint.base import names, short_names
from jackpoint.base.model import LONGEST_NAME, Model
from jackpoint.games.sr3.sheets.system import Device, File, Step, System
from jackpoint.games.sr3.sheets.ways import with_ways

Sheet = dict[str, Any]
Warn = Callable[[str, str], None]

_STORY = ("description", "contents", "feed")
_PARTS: dict[str, type[Model]] = {"data": File, "devices": Device, "sheaf": Step}


def named(places: Sequence[str], whole: Sequence[str], taken: Iterable[str], warn: Warn) -> list[str]:
    whole = [name if names.key(name) else "Unnamed" for name in map(short_names.tidy, whole)]
    fitted = short_names.distinct(whole, LONGEST_NAME, taken)
    for where, name, short in zip(places, whole, fitted, strict=True):
        if short_names.cut(name, LONGEST_NAME) != name:
            warn(f"{where}, '{name}' as '{short}'", f"a name is shortened to {LONGEST_NAME} characters")
        elif short != name:
            warn(where, f"the name '{name}' is taken, so it becomes '{short}'")
    return fitted


def systems(drafts: Sequence[tuple[str, Sheet]], taken: Iterable[str], warn: Warn) -> list[Sheet]:
    """Links follow the names that their systems get."""
    sheets = _renamed(drafts, taken, warn)
    pairs = reversed(list(zip(drafts, sheets, strict=True)))
    becomes = {names.key(draft["name"]): sheet["name"] for (_, draft), sheet in pairs}

    def far_end(name: str) -> str:
        return becomes.get(names.key(name)) or short_names.cut(short_names.tidy(name), LONGEST_NAME)

    return [
        _fitted(System, with_ways(sheet, far_end), where, warn)
        for (where, _), sheet in zip(drafts, sheets, strict=True)
    ]


def _renamed(drafts: Sequence[tuple[str, Sheet]], taken: Iterable[str], warn: Warn) -> list[Sheet]:
    fitted = named([where for where, _ in drafts], [sheet["name"] for _, sheet in drafts], taken, warn)
    sheets = []
    for (_, sheet), name in zip(drafts, fitted, strict=True):
        lost = [f"Full name: {sheet['name']}"] * (not name.startswith(short_names.tidy(sheet["name"])))
        sheets.append(sheet | {"name": name, "notes": lines(*lost, sheet.get("notes", ""))})
    return sheets


def _most(model: type[Model], key: str) -> int | None:
    limits = (getattr(rule, "max_length", None) for rule in model.model_fields[key].metadata)
    return next(filter(None, limits), None)


def lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def parted(text: str, room: int | None) -> tuple[str, str]:
    """As many whole words as fit, and the rest."""
    if room is None or len(text) <= room:
        return text, ""
    end = max(text.rfind(gap, 0, room + 1) for gap in " \n")
    end = end if end > room // 2 else room
    return text[:end].rstrip(), text[end:].lstrip()


def _in_words(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_in_words(each)}" for key, each in value.items() if each)
    return f"({'; '.join(map(_in_words, value))})" if isinstance(value, list) else str(value)


def _fitted(model: type[Model], sheet: Sheet, where: str, warn: Warn) -> Sheet:
    sheet, notes = dict(sheet), []
    for key in sheet.keys() & _STORY:
        sheet[key], rest = parted(sheet[key], room := _most(model, key))
        if rest:
            notes.append(f"The rest of the {key}: {rest}")
            warn(where, f"there is room for {room:,} characters of {key}; the rest is in the notes")
    for key, listed in list(sheet.items()):
        most = _most(model, key) if isinstance(listed, list) and key in model.model_fields else None
        if most and len(listed) > most:
            # A sheaf's last step is its shutdown, which matters more than the steps before it.
            end = len(listed) - (key == "sheaf")
            start = end - (len(listed) - most)
            sheet[key] = listed[:start] + listed[end:]
            notes += [f"No room for: {_in_words(each)}" for each in listed[start:end]]
            warn(
                where, f"a sheet has room for {most} under '{key}'; the other {end - start} are in its notes"
            )
    if model is System:
        things = [(where, thing) for key in ("data", "devices") for thing in sheet.get(key, ())]
        renamed = iter(_renamed(things, (), warn))
        for key, part in _PARTS.items():
            parts = [each if part is Step else next(renamed) for each in sheet.get(key, ())]
            sheet[key] = [_fitted(part, each, where, warn) for each in parts]
    text, room = lines(sheet.get("notes", ""), *notes), _most(model, "notes")
    if room and len(text) > room:
        warn(where, f"notes have room for {room:,} characters, and the rest is not carried over")
    return sheet | {"notes": text[:room]}
