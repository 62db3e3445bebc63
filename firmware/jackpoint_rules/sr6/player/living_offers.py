"""What a technomancer is offered: complex forms, sprites to compile, and orders for them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.kit import rows
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import conditions, persona
from jackpoint_rules.sr6.player import offers
from jackpoint_rules.sr6.words import labels, resonance, sheet, software, stats

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr6.state import Run, Thing


_POWERS: Final = {
    resonance.COURIER: (resonance.COOKIE, resonance.HASH),
    resonance.CRACK: (resonance.PHANTOM, resonance.SUPPRESSION),
    resonance.DATA: (resonance.CAMOUFLAGE, resonance.WATERMARK),
    resonance.FAULT: (resonance.ELECTRON_STORM, resonance.TRAP),
    resonance.MACHINE: (resonance.DIAGNOSTICS, resonance.OVERRIDE, resonance.STABILITY),
}


def for_thing(run: Run, thing: Thing) -> list[int]:
    decker = run.decker
    if thing.id and not offers.is_here(run, thing):
        return []
    found = [word for word in _forms(run, thing) if decker.carried >> resonance.FORMS.index(word) & 1]
    if not thing.id:
        return [resonance.DROP_FORM] * bool(conditions.sustained(run)) + found + list(resonance.SPRITES)
    return found + [resonance.DECOMPILE] * (thing.kind == software.SPRITE and not thing.options & marks.OWN)


def _forms(run: Run, thing: Thing) -> list[int]:
    if not thing.id:
        own = [resonance.CLEANER, resonance.EMULATE, resonance.INFUSION, resonance.MIRRORED_PERSONA]
        return [resonance.STATIC_BOMB] * bool(persona.watchers(run)) + own + [resonance.RESONANCE_CHANNEL]
    if thing.options & marks.OWN:
        return [resonance.STITCHES, resonance.INFUSION]
    if thing.kind == sheet.ICON:
        return [resonance.EDITOR]
    found = [resonance.STATIC_VEIL] * (thing.access > thing.admitted)
    if thing.kind == sheet.DEVICE:
        found += [resonance.PUPPETEER] + [resonance.EDITOR] * bool(thing.marks & marks.FAKEABLE)
    if thing.kind != sheet.HOST:
        found += [resonance.RESONANCE_SPIKE, resonance.PULSE_STORM]
    if thing.kind not in (sheet.HOST, software.IC):
        found.append(resonance.TATTLETALE)
    return found + [resonance.DIFFUSION, resonance.INFUSION, resonance.RESONANCE_VEIL]


def orders(run: Run, sprite: Thing) -> list[int]:
    fights = [resonance.FIGHT] * bool(persona.foes(run) and not sprite.marks & marks.CONTROLLED)
    return fights + list(_POWERS[sprite.breed]) + [resonance.ERRAND, resonance.REGISTER, resonance.DISMISS]


def targets(run: Run, power: int) -> list[Thing]:
    """What a sprite can use it on."""
    kinds: Sequence[int] = (sheet.DEVICE,) + software.FOES
    if power in (resonance.HASH, resonance.CAMOUFLAGE, resonance.WATERMARK):
        kinds = (sheet.ICON,)
    elif power == resonance.SUPPRESSION:
        kinds = (sheet.HOST,)
    elif power == resonance.PHANTOM:
        kinds = (0, sheet.DEVICE, sheet.ICON)
    elif power in (resonance.DIAGNOSTICS, resonance.STABILITY):
        kinds = (0, sheet.DEVICE)
    elif power == resonance.OVERRIDE:
        kinds = (sheet.DEVICE,)
    return [
        thing
        for thing in rows.targets(run)
        if thing.kind in kinds
        and not thing.options & marks.OWN
        and (not thing.id or offers.is_here(run, thing))
    ]


def obstacle(run: Run, word: int, thing: Thing) -> Phrase | None:
    own = [each for each in run.things if each.options & marks.OWN]
    registered = [each for each in own if each.options & marks.REGISTERED]
    most = min(marks.MOST_REGISTERED, persona.stat(run, run.decker, stats.RESONANCE))
    if word in resonance.SUSTAINED and len(conditions.sustained(run)) >= marks.MOST_SUSTAINED:
        return labels.TOO_MANY, marks.MOST_SUSTAINED
    if word in resonance.SPRITES and len(own) > len(registered):
        return (labels.ONE_UNREGISTERED,)
    if word == resonance.REGISTER and thing not in registered and len(registered) >= most:
        return labels.TOO_MANY, most
    is_task = word in resonance.POWERS or word in (resonance.FIGHT, resonance.ERRAND)
    return (labels.NO_TASKS,) if is_task and not thing.tasks else None
