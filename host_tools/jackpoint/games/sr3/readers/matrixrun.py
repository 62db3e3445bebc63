"""Turns a Matrixrun run file into systems, and lists whatever has no place in one."""

from typing import Any

from jackpoint.base import names
from jackpoint.games.sr3.readers import foreign_json, matrixrun_file
from jackpoint.games.sr3.readers.matrixrun_file import Guarded, Ic, Node, Step
from jackpoint.games.sr3.readers.reading import Reading
from jackpoint.games.sr3.settlement.paydata import NUYEN_PER_PAYDATA

_OPTIONS = {"expert": "expert offense", "party": "party cluster"}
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


def read(source: str, reading: Reading) -> None:
    run = foreign_json.load(matrixrun_file.Run, source, reading.origin, "hosts", "a Matrixrun run file")
    _list_the_rest(run, "the run", reading)
    entries = [node.name for node in run.hosts if node.id in run.entry_host_ids and not run.rtg]
    about = run.model_dump(include={"name", "description", "gm_notes"}, exclude_unset=True)
    for key, value in (about | {"entry": ", ".join(entries)}).items():
        if value:
            reading.warn("the run", f"not carried over, as it belongs in a scenario: {key} = {value}")
    nodes = list(run.hosts)
    if run.rtg:
        nodes.append(run.rtg.model_copy(update={"node_type": "rtg", "next_host_ids": run.entry_host_ids}))
    taken: list[str] = []
    systems = [node for node in nodes if not _is_san(node)]
    sheets = [_Converter(node, reading).sheet(reading.name(node.name, node.name, taken)) for node in systems]
    by_id = {node.id: sheet for node, sheet in zip(systems, sheets, strict=True)}
    sans = {node.id: node for node in nodes if _is_san(node)}
    for node, sheet in zip(systems, sheets, strict=True):
        _link(node, sheet, by_id, sans, reading)
    for san in sans.values():
        reading.warn(
            san.name, f"this {san.node_type} becomes a link; its name and ratings are not carried over"
        )
    for node, sheet in zip(systems, sheets, strict=True):
        reading.add(node.name, sheet)


def _is_san(node: Node) -> bool:
    return names.key(node.node_type).endswith("san")


def _link(
    node: Node, sheet: dict[str, Any], sheets: dict[str, Any], sans: dict[str, Node], reading: Reading
) -> None:
    ahead: list[tuple[str, list[Node]]] = [(target, []) for target in node.next_host_ids]
    seen = set()
    for target, passed in ahead:
        if target in seen:
            continue
        seen.add(target)
        if target in sans:
            ahead += [(further, [*passed, sans[target]]) for further in sans[target].next_host_ids]
        elif target not in sheets:
            reading.warn(node.name, f"its link to '{target}' leads to nothing in the file")
        else:
            sheet["links"].append(sheets[target]["name"])
            for san in passed:
                if names.key(san.node_type) == "onewaysan":
                    sheet["one_way"].append(sheets[target]["name"])
                elif names.key(san.node_type) == "vanishingsan":
                    sheets[target]["vanishing"] = san.vanishing_san_variant


def _notes(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def _list_the_rest(part: foreign_json.Foreign, where: str, reading: Reading) -> None:
    for key, value in (part.model_extra or {}).items():
        if names.key(key) not in _BOOKKEEPING and (any(value.values()) if isinstance(value, dict) else value):
            reading.warn(where, f"not carried over: {key} = {str(value)[:200]}")


class _Converter:
    def __init__(self, node: Node, reading: Reading) -> None:
        self.node = node
        self.reading = reading
        self.worms: list[dict[str, Any]] = []

    def sheet(self, name: str) -> dict[str, Any]:
        node, ultraviolet = self.node, names.key(self.node.security_code) in ("uv", "ultraviolet")
        _list_the_rest(node, name, self.reading)
        variants = [f"{v.subsystem} {v.modifier:+}: {v.description}" for v in node.subsystem_variants]
        for variant in variants:
            self._warn(f"subsystemVariants are not played, and go in the notes: {variant}")
        if ultraviolet:
            self._warn("its UV security code is played as Red, on an ultraviolet host")
        taken: list[str] = []
        return node.subsystems | {
            "name": name,
            "kind": node.node_type,
            "code": "red" if ultraviolet else node.security_code,
            "ultraviolet": ultraviolet,
            "security": node.security_value,
            "sheaf": self._sheaf(),
            "data": [self._file(file, taken, file.is_paydata) for file in node.files]
            + [self._file(file, taken, True) | {"briefed": False} for file in node.paydata],
            "devices": [self._guarded(slave, taken) for slave in node.slaves],
            "worms": self.worms,
            "links": [],
            "one_way": [],
            "notes": _notes(node.description, node.metaphor, node.gm_notes, *variants),
        }

    def _warn(self, message: str) -> None:
        self.reading.warn(self.node.name, message)

    def _sheaf(self) -> list[dict[str, Any]]:
        steps: dict[int, dict[str, Any]] = {}
        for step in sorted(self.node.security_sheaf, key=lambda step: step.trigger_value):
            made = self._step(step)
            if earlier := steps.get(step.trigger_value):
                made = self._together(earlier, made)
            steps[step.trigger_value] = made
        if (last := self.node.shutdown_threshold) and names.key(self.node.node_type) != "host":
            self._warn(f"not carried over: shutdownThreshold = {last}, since only a host shuts down")
        elif last:
            shutdown = self._step(Step(trigger_value=last, alert_change="shutdown"))
            steps[last] = self._together(steps[last], shutdown) if last in steps else shutdown
        return [steps[tally] for tally in sorted(steps)]

    def _together(self, one: dict[str, Any], two: dict[str, Any]) -> dict[str, Any]:
        if one["alert"] and two["alert"] and one["alert"] != two["alert"]:
            self._warn(f"step {one['step']} has two alerts; {one['alert']} is not carried over")
        both = {"ic": one["ic"] + two["ic"], "notes": _notes(one["notes"], two["notes"])}
        return one | both | {"alert": two["alert"] or one["alert"]}

    def _step(self, step: Step) -> dict[str, Any]:
        _list_the_rest(step, f"{self.node.name}, step {step.trigger_value}", self.reading)
        alert = names.key(step.alert_change).replace("none", "") or None
        return {"step": step.trigger_value, "alert": alert, "ic": self._all(step.ic), "notes": step.gm_notes}

    def _all(self, listed: list[Ic]) -> list[dict[str, Any]]:
        return [made for ic in listed if (made := self._ic(ic))]

    def _ic(self, ic: Ic) -> dict[str, Any] | None:
        kind, label = names.key(ic.type), f"{ic.type}-{ic.rating}"
        _list_the_rest(ic, f"{self.node.name}, {label}", self.reading)
        if kind == "worm":
            self.worms.append({"type": ic.worm_subtype, "rating": ic.rating})
            self._warn(f"{label} cannot be on a sheaf or in a construct; it is a {ic.worm_subtype} in Files")
            return None
        if kind.startswith("scramble"):
            self._warn(f"not carried over: {label}, since scramble IC guards a file, a slave or Access")
            return None
        options = [names.key(option) for option in ic.options]
        held = self._all(ic.construct_payload)
        if kind == "construct" and not held:
            self._warn(f"not carried over: {label}, which holds no IC")
            return None
        if "expert" in options:
            self._warn(f"{label} does not say what it is expert in; it gets Expert Offense 1")
        if {"shield", "shift"} <= set(options):
            options = [option for option in options if option != "shift"]
            self._warn(f"{label} cannot have both Shield and Shift; Shift is not carried over")
        made: dict[str, Any] = {"type": kind.removesuffix("withtrap")}
        made["options"] = [_OPTIONS.get(option, option) for option in options if option != "trap"]
        if ic.rating:
            made["rating"] = ic.rating
        if kind in ("crippler", "ripper") and ic.target_attribute:
            made["attribute"] = names.key(ic.target_attribute).removesuffix("s")
        if kind == "construct":
            dropped = [extra for inner in held for extra in inner.pop("options") + inner.pop("trap", [])]
            if "trap" in options or dropped:
                self._warn(f"not carried over: traps in {label}, and the options of the IC in it")
            return made | {"payload": held}
        if not held and (kind.endswith("withtrap") or "trap" in options):
            held = [{"type": "killer", "rating": ic.rating}]
            self._warn(f"{label} does not say what its trap holds; it gets Killer-{ic.rating}")
        return made | {"trap": held}

    def _file(self, file: Guarded, taken: list[str], is_paydata: bool) -> dict[str, Any]:
        worth = file.paydata_value or file.value
        points = max(1, round(worth / NUYEN_PER_PAYDATA)) if is_paydata else 0
        if worth and worth != points * NUYEN_PER_PAYDATA:
            counted = f"{points} paydata of {NUYEN_PER_PAYDATA:,} each"
            self._warn(f"{file.name}, worth {worth:,} nuyen, counts as {counted}")
        size = max(1, file.size_mp or file.data_size_mp)
        return self._guarded(file, taken) | {"size": size, "paydata": points}

    def _guarded(self, item: Guarded, taken: list[str]) -> dict[str, Any]:
        def rated(rating: int, what: str) -> int | None:
            if not rating:
                self._warn(f"the {what} on {item.name} has no rating; it gets the Security Value")
            return rating or self.node.security_value

        _list_the_rest(item, f"{self.node.name}, {item.name}", self.reading)
        defense = names.key(item.defense)
        made: dict[str, Any] = {
            "name": self.reading.name(self.node.name, item.name, taken),
            "notes": _notes(item.type, item.description, item.control_effect, item.gm_notes),
        }
        if item.is_encrypted or "encrypted" in defense or "scramble" in defense:
            made["scramble"] = rated(item.encryption_rating, "encryption")
        if item.has_bomb or "bomb" in defense:
            made["bomb"] = {"rating": rated(item.bomb_rating, "data bomb")}
        if "worm" in defense:
            made["worm"] = {"type": "dataworm", "rating": rated(item.worm_rating, "worm")}
            self._warn(f"the worm on {item.name} has no type; it is a dataworm")
        if defense != "none" and not made.keys() & {"scramble", "bomb", "worm"}:
            self._warn(f"not carried over: the defense '{item.defense}' on {item.name}")
        return made
