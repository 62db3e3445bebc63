"""Writes systems and deckers in the few words that GMs use. `readers` reads the same notation back."""

from typing import Any

from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.sheets import programs
from jackpoint.games.sr3.sheets.decker import Decker
from jackpoint.games.sr3.sheets.system import File, Guarded, Ic, Step, System


def stat_line(system: System) -> str:
    return f"{system.code.title()}-{system.security}/{'/'.join(map(str, system.subsystem_ratings))}"


def ic_text(ic: Ic) -> str:
    black = " Black IC" if ic.type in vocabulary.black_ic() else ""
    details = [detail.title() for detail in (ic.attribute, ic.effect, ic.utility) if detail]
    details += [f"{name.title()} {n}" if "expert" in name else name.title() for name, n in ic.options.items()]
    details += map(ic_text, ic.trap + ic.payload)
    text = f"{'Trap ' * bool(ic.trap)}{ic.type.title()}{black}-{ic.rating}"
    return f"{text} ({', '.join(details)})" if details else text


def events(step: Step) -> str:
    alert = [step.alert.title() + " Alert" * (step.alert != "shutdown")] if step.alert else []
    rivals = [f"{'Security ' * (r.kind == 'decker')}{r.kind.title()}-{r.mpcp}" for r in step.deckers]
    return ", ".join([*alert, *map(ic_text, step.ic), *rivals])


def _guarded(item: Guarded) -> str:
    facts = (
        [f"{item.size} Mp", *[f"{item.paydata} paydata"] * bool(item.paydata)]
        if isinstance(item, File)
        else []
    )
    facts += [f"Scramble-{item.scramble}"] * bool(item.scramble)
    facts += [f"{guard.type.title()}-{guard.rating}" for guard in (item.bomb, item.worm) if guard]
    return ", ".join([item.name, *facts, *item.notes.splitlines()])


def _tricks(system: System) -> list[str]:
    bouncer = system.bouncer
    tricks = [
        system.scramble and f"Scramble-{system.scramble} on Access",
        bouncer and f"Bouncer: {bouncer.code.title()}-{bouncer.security} from step {bouncer.step}",
        system.vanishing and f"Vanishing SAN: {system.vanishing}",
        system.ultraviolet and "Ultraviolet",
        *(f"{worm.type.title()}-{worm.rating} in {worm.subsystem.title()}" for worm in system.worms),
        *(f"One-way SAN to {name}" for name in system.one_way),
        *(f"Step {step.step}: {step.notes}" for step in system.sheaf if step.notes),
        *system.notes.splitlines(),
    ]
    return [str(trick) for trick in tricks if trick]


def summary(system: System) -> dict[str, Any]:
    return {
        "name": system.name,
        "code": system.code,
        "stat_line": stat_line(system),
        "sheaf": [{"step": s.step, "events": events(s), "has_ic": bool(s.ic)} for s in system.sheaf],
        "files": [_guarded(file) for file in system.data],
        "devices": [_guarded(device) for device in system.devices],
        "notes": _tricks(system),
        "links": system.links,
    }


def text(system: System) -> str:
    parts = summary(system)
    lines = [system.name, parts["stat_line"], *(f"{s['step']:<4}{s['events']}" for s in parts["sheaf"])]
    labels = {"files": "File", "devices": "Device", "notes": "Note", "links": "Link"}
    return "\n".join(lines + [f"{label}: {line}" for part, label in labels.items() for line in parts[part]])


def as_json(system: System) -> dict[str, Any]:
    """The sheet, in which every step spells out its alert and its IC."""
    sheaf = [step.model_dump(include={"step", "alert", "ic"}) | step.written() for step in system.sheaf]
    return {"name": system.name, "kind": system.kind} | system.written() | {"sheaf": sheaf}


def broken_rules(decker: Decker) -> list[str]:
    """Tables have house rules, so these are warnings."""
    deck, broken = decker.deck, []
    persona = {"Bod": deck.bod, "Evasion": deck.evasion, "Masking": deck.masking, "Sensor": deck.sensor}
    if (total := sum(persona.values())) > 3 * deck.mpcp and not decker.otaku:
        broken.append(f"Persona ratings add up to {total}; the limit is 3 x MPCP, {3 * deck.mpcp}")
    for name, rating in [*persona.items(), *((each.name, each.rating) for each in decker.programs)]:
        if rating > deck.mpcp and not decker.otaku:
            broken.append(
                f"{name} is {rating}; no persona rating or utility may exceed the MPCP, {deck.mpcp}"
            )
    if deck.response_increase > deck.mpcp // 4:
        broken.append(
            f"Response Increase is {deck.response_increase}; the limit is MPCP / 4, {deck.mpcp // 4}"
        )
    for program in decker.programs:
        size = programs.sizes(program.rating, program.multiplier, program.options)[0]
        if program.megapulses != size:
            rule = f"rating squared x multiplier {program.multiplier} gives {size} Mp"
            broken.append(f"The size of {program.name}-{program.rating} is {program.size} Mp; {rule}")
    return broken


def decker_lines(decker: Decker) -> list[tuple[str, str]]:
    deck = decker.deck
    held = [
        (each.loaded, f"{each.name}{f' ({each.damage})' * bool(each.damage)}-{each.rating}")
        for each in decker.programs
    ]
    skills = {
        "Computer": decker.computer,
        "Programming": decker.programming,
        "Electronics": decker.electronics,
    }
    lines = {
        "Skills": ", ".join(f"{skill} {rating}" for skill, rating in skills.items() if rating),
        "Deck": f"{deck.model} {deck.mpcp}/{deck.bod}/{deck.evasion}/{deck.masking}/{deck.sensor}".strip(),
        "Loaded": ", ".join(name for loaded, name in held if loaded),
        "Stored": ", ".join(name for loaded, name in held if not loaded),
        "Accounts": ", ".join(f"{system} ({level})" for system, level in decker.accounts.items()),
        "Wounds": f"{decker.stun} Stun, {decker.physical} Physical",
    }
    return [(title, line) for title, line in lines.items() if line]


def decker_summary(decker: Decker, warnings: list[str] | None = None) -> dict[str, Any]:
    loaded = sum(program.megapulses for program in decker.programs if program.loaded)
    figures = {
        "mpcp": ("MPCP", decker.deck.mpcp),
        "detection_factor": ("Detection Factor", decker.detection_factor),
        "hacking_pool": ("Hacking Pool", decker.hacking_pool),
        "memory": ("Memory in use", f"{loaded}/{decker.deck.active_memory} Mp"),
    }
    return {
        "name": decker.name,
        **{key: value for key, (_, value) in figures.items()},
        "figures": dict(figures.values()),
        "warnings": (warnings or []) + broken_rules(decker),
        "sheet": decker.written(),
    }
