"""The odds of a command's roll, as a whole percentage, from what the player knows.

They go by ratings as last learned, so a secret alert makes the real odds worse. Karma is left out.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import decker_attacks
from jackpoint_rules.sr3.core import rolls, security, verbs
from jackpoint_rules.sr3.operations import device_settings
from jackpoint_rules.sr3.player import menus, reckoning
from jackpoint_rules.sr3.uplink import contact, jackpoint
from jackpoint_rules.sr3.words import (
    advanced,
    fighting,
    jackpoints,
    ops,
    satlink,
    settings,
    sheet,
    systems,
    utilities,
)
from jackpoint_rules.sr3.words import story as say
from jackpoint_rules.story.words import READY, STORY

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path
    from jackpoint_rules.sr3.core.verbs import Operation
    from jackpoint_rules.sr3.state import Run, Thing

_CERTAIN: Final = 100_000_000  # five times this is still a small integer on a board
_PERCENT: Final = _CERTAIN // 100


def percent(run: Run, path: Path) -> int | None:
    """For a command that the menus offer, with its pool dice last. None if a number is unknown, or none is
    rolled. For an attack it is the chance to hit. Only what needs no roll is 100, and nothing is 0."""
    if path[0] == STORY:
        return percent(run, path[2:]) if path[1] == READY and len(path) > 2 else None
    if len(path) == 3 and path[0] == satlink.CONTACT:
        modifiers = contact.modifiers(run, path[1], path[2]) + [(settings.NUDGE, run.nudge)]
        return _chance(run.decker.computer, rolls.target_number(modifiers), 0, 0, 0)
    if len(path) == 2 and path[0] == jackpoints.LINE and path[1] < len(run.uplink.ways):
        word, dice, base = run.uplink.ways[path[1]]
        if not base or word == jackpoints.FREESAT:
            return None
        modifiers = jackpoint.modifiers(run, word, base) + [(settings.NUDGE, run.nudge)]
        return _chance(dice, rolls.target_number(modifiers), 0, 0, 0)
    word = device_settings.operation_at(run, path) if path[0] == say.SETTING else path[0]
    operation: Operation | None = verbs.look_up(word) if len(path) > 2 else None
    # A trace's rating adds to the target of a logoff.
    untraced = run.open_numbers and not (run.traced or run.marked(marks.IC, marks.LOCATING))
    foreseen = word in advanced.BY_SENSOR or (word == ops.GRACEFUL_LOGOFF and untraced)
    if not operation or (operation.before and not foreseen):
        return None
    thing = menus.targets(run, operation.on)[path[1]]
    target, dice = reckoning.target(run, reckoning.parts(run, operation, thing)), menus.dice(run, operation)
    if verbs.tested(operation, thing):
        return _system_test(run, operation, thing, dice + path[-1], target)
    if operation.effect == decker_attacks.attack and not (thing.tag(fighting.ANALYZED) or run.open_numbers):
        return None
    return _chance(dice + path[-1], target, 0, 0, 0) if target else None


def _system_test(run: Run, operation: Operation, thing: Thing, dice: int, target: int | None) -> int | None:
    system, program = security.opponent(run, thing), run.program(operation.utility)
    account = system.tag(systems.ACCOUNT)
    if 0 < operation.account <= account and (run.corrected or operation.word != ops.DECRYPT_FILE):
        # A personal account does not cover paydata, and which files are paydata is a secret.
        return None if account == systems.PERSONAL and thing.kind == marks.FILE else 100
    theirs = security.believed(run, system, sheet.SECURITY)
    if not (target and theirs):
        return None
    hacked_card = run.system.realm == marks.OFFLINE and not run.uplink.way
    detection = rolls.detection_factor(run, contact.black_box(run).rating if hacked_card else None)
    detection += program.tag(utilities.SNEAK) - program.tag(utilities.NOISE)
    return _chance(dice, target, theirs, detection, 1 if run.settings.tag(settings.HOST_WINS_TIES) else 0)


def _share(whole: int, target: int) -> int:
    """The part of `whole` in which one die succeeds. Each six in the target takes a six."""
    sixes, rest = divmod(max(rolls.LOWEST_TARGET, target) - 1, 6)
    whole = whole * (6 - rest) // 6 if rest else whole
    for _ in range(sixes):
        whole //= 6
    return whole


def _chance(dice: int, target: int, theirs: int, detection: int, margin: int) -> int:
    """Of a success at least, and of `margin` more than the other side has."""
    ahead = [_CERTAIN] + [0] * dice  # the chance of being ahead by each number
    for rolled in range(dice):
        for count in range(rolled, -1, -1):
            moved = _share(ahead[count], target)
            ahead[count] -= moved
            ahead[count + 1] += moved
    ahead[0] = 0
    for _ in range(theirs):
        for count in range(dice + 1):
            moved = _share(ahead[count], detection)
            ahead[count] -= moved
            if count:
                ahead[count - 1] += moved
    return max(1, min(99, (sum(ahead[margin:]) + _PERCENT // 2) // _PERCENT))
