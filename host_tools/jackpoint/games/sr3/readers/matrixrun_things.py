"""Turns Matrixrun's files, paydata and slaves into a host's files and devices."""

from dataclasses import dataclass
from typing import Any

from jackpoint.base import names
from jackpoint.games.sr3.readers import foreign_json
from jackpoint.games.sr3.readers.fitting import lines
from jackpoint.games.sr3.readers.matrixrun_file import Guarded
from jackpoint.games.sr3.readers.reading import Reading
from jackpoint.games.sr3.settlement.paydata import NUYEN_PER_PAYDATA

Sheet = dict[str, Any]

_BOOKKEEPING = {
    "id",
    "version",
    "createdat",
    "position",
    "category",
    "isconstruct",
    "status",
    "currentrating",
}


def list_the_rest(part: foreign_json.Foreign, where: str, reading: Reading) -> None:
    for key, value in (part.model_extra or {}).items():
        if names.key(key) not in _BOOKKEEPING and (any(value.values()) if isinstance(value, dict) else value):
            reading.warn(f"{where}, {key} = {str(value)[:200]}", "not carried over")


@dataclass
class Things:
    host: str
    security: int
    reading: Reading

    def _warn(self, name: str, message: str) -> None:
        self.reading.warn(f"{self.host}, {name}", message)

    def device(self, slave: Guarded) -> Sheet:
        return self._guarded(slave) | {"feed": slave.description}

    def file(self, file: Guarded, is_paydata: bool) -> Sheet:
        worth = file.paydata_value or file.value
        points = min(100, max(1, round(worth / NUYEN_PER_PAYDATA))) if is_paydata else 0
        sheet = self._guarded(file)
        if worth and worth != points * NUYEN_PER_PAYDATA:
            sheet["notes"] = lines(sheet["notes"], f"Worth {worth:,} nuyen")
            rule = f"paydata counts in points of {NUYEN_PER_PAYDATA:,} nuyen; the exact worth is in the notes"
            self._warn(file.name, rule)
        size = max(1, file.size_mp or file.data_size_mp)
        return sheet | {"size": size, "paydata": points, "contents": file.description}

    def _guarded(self, item: Guarded) -> Sheet:
        def rated(rating: int) -> int:
            if not rating:
                self._warn(item.name, "a guard with no rating gets the Security Value")
            return rating or self.security

        list_the_rest(item, f"{self.host}, {item.name}", self.reading)
        defense = names.key(item.defense)
        made: Sheet = {"name": item.name, "notes": lines(item.type, item.control_effect, item.gm_notes)}
        if item.is_encrypted or "encrypted" in defense or "scramble" in defense:
            made["scramble"] = rated(item.encryption_rating)
        if item.has_bomb or "bomb" in defense:
            made["bomb"] = {"rating": rated(item.bomb_rating)}
        if "worm" in defense:
            made["worm"] = {"type": "dataworm", "rating": rated(item.worm_rating)}
            self._warn(item.name, "a worm of no kind is a dataworm")
        if defense != "none" and not made.keys() & {"scramble", "bomb", "worm"}:
            made["notes"] = lines(made["notes"], f"Defense: {item.defense}")
            self._warn(item.name, f"the defense '{item.defense}' is not played, and goes in the notes")
        return made
