"""The form before a roll: its dice, its odds once every number is known, and other ways to make it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import words
from jackpoint_rules.kit import odds, pools, rows
from jackpoint_rules.menu import Menu
from jackpoint_rules.rows import command_row, info_row
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import catalog, overwatch, persona, pooling, resisting
from jackpoint_rules.sr6.core.action import AIMED, FORKS, MAJOR, NEEDS_NET
from jackpoint_rules.sr6.player import obstacles, offers
from jackpoint_rules.sr6.words import labels, resonance, sheet, software, stats, verbs

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Phrase, Row
    from jackpoint_rules.sr6.core.action import Action
    from jackpoint_rules.sr6.state import Run, Thing


_DICE_A_BOUGHT_HIT: Final = 4


def form(run: Run, action: Action, thing: Thing, label: Phrase, path: Path) -> Menu:
    """Its first row rolls. The title is the target's name, by which a readied action is known."""
    word, option, path = action.named, path[2], tuple(path)
    title = (words.NAME, thing.name) if thing.id else (word,)
    if not catalog.needs_roll(run, action, thing):
        return Menu(title, [command_row(label, path + (0,))])
    if action.traits & AIMED:
        option = offers.things(run, word, thing)[option].id
    pool = pooling.of_the_decker(run, action, thing, option, 0)
    dice = pools.size(pool)
    found = [command_row(label, path + (0,), (labels.DICE, dice))]
    found += _chances(run, action, thing, option, dice) + _warnings(run, action, thing)
    found += _other_ways(run, action, thing, path, dice)
    parts = [
        info_row((part,), (words.SIGNED if index else words.NAME, amount))
        for index, (part, amount) in enumerate(pool)
    ]
    return Menu(title, found + parts)


def _chances(run: Run, action: Action, thing: Thing, option: int, dice: int) -> list[Row]:
    opponents = catalog.opponents(run, action.named, thing)
    threshold, against = resisting.threshold(run, action, thing), 0
    if threshold:
        found = [info_row((labels.THRESHOLD,), (words.NAME, threshold))]
    elif not action.resisted:
        return []
    elif len(opponents) == 1 and _is_known(run, action, opponents[0]):
        against = pools.size(resisting.pool(run, action, opponents[0], option))
        found = [info_row((labels.AGAINST,), (labels.DICE, against))]
    else:
        return [info_row((labels.AGAINST,), (labels.DICE, None))]
    if run.decker.boost != verbs.ADD_EDGE:  # whose 6s explode
        chance = odds.percent(dice, marks.HIT, threshold + bool(action.traits & NEEDS_NET), against)
        found.append(info_row((labels.ODDS,), (labels.PERCENT, chance)))
    return found


def _is_known(run: Run, action: Action, thing: Thing) -> bool:
    """What has its network's attributes is known with that network, but a file's own locks are not."""
    if run.open_numbers or not thing.id or thing.options & marks.OWN or thing.marks & marks.STUDIED:
        return True
    is_own = thing.ratings or action.named in (verbs.CRACK_FILE, verbs.DISARM_BOMB, verbs.STUDY)
    return bool(not is_own and persona.network(run, thing).marks & marks.STUDIED)


def _warnings(run: Run, action: Action, thing: Thing) -> list[Row]:
    takes, found = catalog.cost(run, action, thing), []
    if takes > MAJOR:
        found.append(info_row((labels.TAKES,), (labels.MINUTES, takes // marks.MINUTE)))
        upkeep = overwatch.upkeep(run) * takes // marks.TURN
        if upkeep:
            found.append(info_row((labels.UPKEEP,), (words.SIGNED, upkeep)))
    if action.named in resonance.FORMS:
        found.append(info_row((stats.FADING,), (words.NAME, action.price)))
    if (
        thing.kind == sheet.ICON
        and offers.knows_of_bomb(thing)
        and action.named not in (verbs.DISARM_BOMB, verbs.STUDY)
    ):
        found.append(info_row((labels.BOMB_WARNING,)))
    return found


def _other_ways(run: Run, action: Action, thing: Thing, path: tuple[int, ...], dice: int) -> list[Row]:
    decker, word = run.decker, action.named
    found: list[Row] = []
    if (
        persona.runs(decker, software.OVERCLOCK)
        and word not in resonance.FORMS
        and stats.TASKING not in action.rolled
    ):
        found.append(command_row((software.OVERCLOCK,), path + (marks.OVERCLOCKED,), (labels.DICE, dice + 2)))
    if action.traits & FORKS and persona.runs(decker, software.FORK):
        for place, other in enumerate(rows.targets(run)):
            is_alike = other.kind == thing.kind or (
                other.kind in software.FOES and thing.kind in software.FOES
            )
            is_open = (
                is_alike and other is not thing and any(word in each for each in offers.for_thing(run, other))
            )
            if is_open and not obstacles.to(run, action, other):
                found.append(command_row((labels.FORK_TO, other.name), path + (marks.FORKED + place,)))
    if dice >= _DICE_A_BOUGHT_HIT and not decker.boost:
        found.append(command_row((labels.BUY_HITS, dice // _DICE_A_BOUGHT_HIT), path + (marks.BOUGHT,)))
    return found
