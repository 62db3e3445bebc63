"""What each complex form does. One that is aimed at something leaves a signature on it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.combat import damage
from jackpoint_rules.sr6.core import conditions, overwatch, persona
from jackpoint_rules.sr6.operations import devices, files
from jackpoint_rules.sr6.words import news, resonance, sheet, software, stats

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


_MOST_INFUSED: Final = 4


def _sustain(run: Run, thing: Thing, what: int, amount: int) -> None:
    word = run.test.verb
    conditions.add(thing, word, what, amount)
    _sign(thing)
    run.say(
        SEEN | CUE * (word == resonance.RESONANCE_VEIL), resonance.SUSTAINS, (word,), thing.name, abs(amount)
    )


def _sign(thing: Thing) -> None:
    if thing.id and not thing.options & marks.OWN:
        thing.marks |= marks.SIGNED


def cleaner(run: Run, _: Thing, option: int, hits: int) -> None:
    decker = run.decker
    decker.checked_overwatch = max(0, decker.checked_overwatch - hits)
    run.say(SEEN, resonance.CLEANED, hits)
    overwatch.add(run, -hits)


def diffusion(run: Run, thing: Thing, option: int, net: int) -> None:
    attribute = stats.MATRIX_ATTRIBUTES[option]
    _sustain(run, thing, attribute, -min(net, max(0, persona.stat(run, thing, attribute) - 1)))


def infusion(run: Run, thing: Thing, option: int, net: int) -> None:
    """Several on one attribute share its limit."""
    attribute = stats.MATRIX_ATTRIBUTES[option]
    most = (thing.ratings or persona.network(run, thing).ratings)[option]
    if run.house & marks.INFUSION_UP_TO_FOUR:
        most = min(most, _MOST_INFUSED)
    _sustain(run, thing, attribute, max(0, min(net, most - max(0, persona.shift(thing, attribute)))))


def editor(run: Run, thing: Thing, option: int, net: int) -> None:
    _sign(thing)
    if thing.kind == sheet.ICON:
        files.edit(run, thing, option, net)
    elif net < 0:
        run.say(SEEN, news.RESISTS, thing.name)
    else:
        devices.command(run, thing, option, net)


def emulate(run: Run, decker: Thing, option: int, net: int) -> None:
    conditions.add(decker, resonance.EMULATE, resonance.EMULATE, 1 << option)
    run.say(SEEN, news.STARTED, (software.PROGRAMS[option],))


def keep_up(run: Run, thing: Thing, option: int, net: int) -> None:
    """Mirrored Persona, Resonance Veil or Static Veil. Other rules look for it by its word."""
    _sustain(run, thing, run.test.verb, max(1, net))


def pulse_storm(run: Run, thing: Thing, option: int, net: int) -> None:
    """As an instant form, its noise lasts until the next round ends."""
    if run.house & marks.INSTANT_PULSE_STORM:
        conditions.add(thing, stats.NOISE, stats.NOISE, net, run.seconds + 2 * marks.TURN)
        _sign(thing)
        run.say(SEEN, resonance.POWER_HITS, run.decker.name, (resonance.PULSE_STORM,), thing.name, net)
    else:
        _sustain(run, thing, stats.NOISE, net)


def puppeteer(run: Run, device: Thing, option: int, net: int) -> None:
    _sign(device)
    if devices.takes_over(run, device):
        conditions.add(device, resonance.PUPPETEER, resonance.PUPPETEER, 1)
        devices.command(run, device, option, net)


def resonance_channel(run: Run, decker: Thing, option: int, hits: int) -> None:
    _sustain(run, decker, stats.NOISE, -hits)


def stitches(run: Run, sprite: Thing, option: int, hits: int) -> None:
    healed = min(hits, sprite.damage)
    sprite.damage -= healed
    run.say(SEEN, resonance.HEALED, sprite.name, healed)


def tattletale(run: Run, thing: Thing, option: int, hits: int) -> None:
    _sign(thing)
    thing.overwatch += hits
    run.say(SEEN, resonance.TATTLED, thing.name, hits)
    if thing.overwatch >= marks.CONVERGENCE:
        damage.take_out(run, thing, news.CONVERGENCE)


def drop(run: Run, decker: Thing, option: int, net: int) -> None:
    thing, condition = conditions.sustained(run)[option]
    conditions.drop(thing, condition)
    if condition[marks.SOURCE] == resonance.PUPPETEER:
        devices.release(run, thing)
    run.say(SEEN, resonance.FORM_ENDS, (condition[marks.SOURCE],))
