"""Compiling, registering and decompiling sprites."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.contract import SEEN
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.combat import damage
from jackpoint_rules.sr6.hosts import alarms, ic
from jackpoint_rules.sr6.state import Thing
from jackpoint_rules.sr6.technomancy import fading, powers
from jackpoint_rules.sr6.words import news, resonance, software, stats

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run


# What each kind adds to its level for Attack, Sleaze, Data Processing and Firewall.
_ATTRIBUTES: Final = {
    resonance.COURIER: (0, 3, 1, 2),
    resonance.CRACK: (0, 3, 2, 1),
    resonance.DATA: (-1, 0, 4, 1),
    resonance.FAULT: (3, 0, 1, 2),
    resonance.MACHINE: (1, 0, 3, 2),
}
_MIND_AND_SKILLS: Final = 6
_INITIATIVE_DICE: Final = 4
_LEAST_FADING: Final = 2


def ratings(breed: int, level: int) -> list[int]:
    return [level + more for more in _ATTRIBUTES[breed]] + [level] * _MIND_AND_SKILLS + [_INITIATIVE_DICE]


def summon(run: Run, decker: Thing, level: int, net: int) -> None:
    breed = run.test.verb
    if net < 0:
        run.say(SEEN, news.RESISTS, (breed,))
    else:
        sprite = Thing(kind=software.SPRITE, name=[breed], breed=breed, rating=level, options=marks.OWN)
        sprite.ratings, sprite.tasks, sprite.system = ratings(breed, level), net, decker.system
        sprite.due_at = run.seconds + 2 * level * marks.HOUR
        ic.place(run, sprite)
        run.say(SEEN, resonance.SPRITE_COMES, sprite.name, level, net)
    fading.resist(
        run,
        run.test.against,
        stats.CHARISMA if run.house & marks.COMPILING_FADES_ON_CHARISMA else stats.LOGIC,
    )


def register(run: Run, sprite: Thing, option: int, net: int) -> None:
    if net < 0:
        run.say(SEEN, news.RESISTS, sprite.name)
    else:
        sprite.options |= marks.REGISTERED
        sprite.tasks += net
        sprite.due_at = sprite.overwatch = 0
        run.say(SEEN, resonance.KEPT_SPRITE, sprite.name, sprite.rating, sprite.tasks)
    fading.resist(run, max(_LEAST_FADING, 2 * run.test.against), stats.LOGIC)


def decompile(run: Run, sprite: Thing, option: int, net: int) -> None:
    alarms.provoke(run, sprite)
    if net < 0:
        run.say(SEEN, news.RESISTS, sprite.name)
    elif net < sprite.tasks:
        sprite.tasks -= net
        run.say(SEEN, resonance.TASKS_LEFT, sprite.name, sprite.tasks)
    else:
        damage.take_out(run, sprite, resonance.SPRITE_GOES)
    fading.resist(run, max(_LEAST_FADING, 2 * run.test.against), stats.LOGIC)


def dismiss(run: Run, sprite: Thing, option: int, net: int) -> None:
    run.say(SEEN, resonance.SPRITE_GOES, sprite.name)
    dissolve(run, sprite)


def dissolve(run: Run, sprite: Thing) -> None:
    powers.end(run, sprite, 0)
    ic.remove(run, sprite)


def tidy(run: Run, sprite: Thing) -> None:
    """It goes when its time is up, or when it has finished its last task."""
    is_idle = not (sprite.tasks or sprite.marks & marks.CONTROLLED or powers.kept_up(run, sprite))
    if is_idle or 0 < sprite.due_at <= run.seconds:
        dismiss(run, sprite, 0, 0)
