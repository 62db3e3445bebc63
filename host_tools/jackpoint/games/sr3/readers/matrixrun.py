"""Turns a Matrixrun run file into linked systems, and the beginnings of a story."""

from jackpoint.base import names, short_names, toml_file
from jackpoint.base.errors import Problem
from jackpoint.games.sr3.readers import fitting, foreign_json, matrixrun_things
from jackpoint.games.sr3.readers.matrixrun_file import Node, Run
from jackpoint.games.sr3.readers.matrixrun_host import Converter
from jackpoint.games.sr3.readers.matrixrun_things import Sheet
from jackpoint.games.sr3.readers.reading import Reading

_LONGEST_BRIEFING = 4000


def read(source: str, reading: Reading) -> None:
    run, nodes = _load(source, reading)
    matrixrun_things.list_the_rest(run, "the run", reading)
    systems = [node for node in nodes if not _is_san(node)]
    sans = {node.id: node for node in nodes if _is_san(node)}
    for san in sans.values():
        san.gm_notes = fitting.lines(san.gm_notes, run.host_gm_notes.get(san.id, ""))
        reading.warn(san.name, "a SAN becomes a link; its name and ratings are not carried over")
    sheets = [Converter(node, reading).sheet(run.host_gm_notes.get(node.id, "")) for node in systems]
    seen: dict[str, int] = {}
    for sheet in sheets:  # links go by name from here on
        seen[names.key(sheet["name"])] = copies = seen.get(names.key(sheet["name"]), 0) + 1
        if copies > 1:
            reading.warn(sheet["name"], f"the name is taken, so it becomes '{sheet['name']} {copies}'")
            sheet["name"] += f" {copies}"
    by_id = {node.id: sheet for node, sheet in zip(systems, sheets, strict=True)}
    for node, sheet in zip(systems, sheets, strict=True):
        for far, passed in _reached(node.name, node.next_host_ids, by_id, sans, reading):
            _link(sheet, far, passed)
    ways_in = _reached("the run", run.entry_host_ids, by_id, sans, reading)
    for far, passed in ways_in:
        _describe(passed, far)
    entries = (
        sheets[-1:] if systems and names.key(systems[-1].node_type) == "rtg" else [far for far, _ in ways_in]
    )
    _tell_the_story(run, entries or sheets[:1], reading)
    reading.add_all([(node.name, sheet) for node, sheet in zip(systems, sheets, strict=True)])
    if entries and (entry := reading.became(entries[0]["name"])):
        reading.story["jackpoint"] = {"system": entry}


def _load(source: str, reading: Reading) -> tuple[Run, list[Node]]:
    """Each node is checked alone, so that a doubtful one refuses no other."""
    data, origin = foreign_json.parse(source, reading.origin), reading.origin
    found = foreign_json.by_key(data)
    if found.keys() == {"v", "e"}:
        raise Problem(f"{origin}: this is Matrixrun's encrypted file for players; use the run's plain JSON")
    if not isinstance(listed := found.get("hosts"), list):
        hint = "; it looks like a character, so import it as a decker" * ("attributes" in found)
        raise Problem(f"{origin}: not a Matrixrun run file: it has no 'hosts'{hint}")
    reading.check_count(len(listed))
    rest = {key: value for key, value in data.items() if names.key(key) not in ("hosts", "rtg")}
    run, nodes = toml_file.check(Run, rest | {"hosts": []}, origin), []
    grid = found.get("rtg")
    if isinstance(grid, dict):
        listed = [*listed, grid | {"node_type": "rtg", "next_host_ids": run.entry_host_ids}]
    for number, node in enumerate(listed, 1):
        name = foreign_json.by_key(node).get("name") or f"host {number}"
        try:
            nodes.append(toml_file.check(Node, node, f"{origin}, {name}"))
        except Problem as problem:
            reading.mistakes.append(str(problem))
    return run, nodes


def _tell_the_story(run: Run, entries: list[Sheet], reading: Reading) -> None:
    """Hosts may be imported without a scenario, so the notes of the way in keep what is said of the run."""
    name = short_names.tidy(run.name) if "name" in run.model_fields_set else ""
    briefing, rest = fitting.parted(run.description, _LONGEST_BRIEFING)
    if rest:
        reading.warn("the run", f"its briefing is cut to {_LONGEST_BRIEFING:,} characters")
    about = {"name": name if names.key(name) else "", "briefing": briefing}
    reading.story |= {key: text for key, text in about.items() if text}
    for sheet in entries[1:]:
        reading.warn(
            sheet["name"], f"a scenario has one entry point, {entries[0]['name']}, and this is another"
        )
    title = f" of '{name}'" * bool(about["name"])
    told = [run.gm_notes, run.description and f"Briefing: {run.description}"]
    for sheet in entries if run.entry_host_ids or any(told) else ():
        way_in = f"Entry point{title}" * bool(run.entry_host_ids)
        sheet["notes"] = fitting.lines(sheet["notes"], way_in, *told)
        told = []


def _is_san(node: Node) -> bool:
    return names.key(node.node_type).endswith("san")


def _reached(
    where: str, ids: list[str], sheets: dict[str, Sheet], sans: dict[str, Node], reading: Reading
) -> list[tuple[Sheet, list[Node]]]:
    """Each system that the ids lead to, with the SANs on the way."""
    ahead: list[tuple[str, list[Node]]] = [(target, []) for target in ids]
    seen, found = set(), []
    for target, passed in ahead:
        if target in seen:
            continue
        seen.add(target)
        if target in sans:
            ahead += [(further, [*passed, sans[target]]) for further in sans[target].next_host_ids]
        elif target in sheets:
            found.append((sheets[target], passed))
        else:
            reading.warn(f"{where} to '{target}'", "a link that leads to no host that was read is left out")
    return found


def _describe(passed: list[Node], far: Sheet) -> None:
    """What is written of a SAN is kept with the system that it leads to."""
    for san in passed:
        told = " ".join(filter(None, (san.description, san.metaphor, san.gm_notes)))
        if told and (note := f"The way in, {san.name}: {told}") not in far["notes"]:
            far["notes"] = fitting.lines(far["notes"], note)


def _link(sheet: Sheet, far: Sheet, passed: list[Node]) -> None:
    if far is sheet:
        return
    sheet["links"].append(far["name"])
    _describe(passed, far)
    for san in passed:
        if names.key(san.node_type) == "onewaysan":
            sheet["one_way"].append(far["name"])
        elif names.key(san.node_type) == "vanishingsan":
            far["vanishing"] = san.vanishing_san_variant
