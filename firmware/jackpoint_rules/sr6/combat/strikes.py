"""A foe's attack on the decker: the defence, and what a hit does. The attacker wins a tie."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import SEEN
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.combat import harm, tactics
from jackpoint_rules.sr6.core import catalog, contests, edge, persona, pooling, rolling
from jackpoint_rules.sr6.hosts import patrols
from jackpoint_rules.sr6.state import Test
from jackpoint_rules.sr6.words import news, sheet, software, stats, verbs

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.kit.pools import Pool
    from jackpoint_rules.sr6.state import Run, Thing


_DEFENCES: Final = {
    software.ACID: (stats.WILLPOWER, stats.FIREWALL),
    software.BINDER: (stats.WILLPOWER, stats.DATA_PROCESSING),
    software.BLACK: (stats.INTUITION, stats.FIREWALL),
    software.BLASTER: (stats.LOGIC, stats.FIREWALL),
    software.CRASH: (stats.INTUITION, stats.FIREWALL),
    software.JAMMER: (stats.WILLPOWER, stats.ATTACK),
    software.KILLER: (stats.INTUITION, stats.FIREWALL),
    software.MARKER: (stats.WILLPOWER, stats.SLEAZE),
    software.PATROL: (stats.WILLPOWER, stats.SLEAZE),
    software.SCRAMBLE: (stats.WILLPOWER, stats.FIREWALL),
    software.SPARKY: (stats.INTUITION, stats.FIREWALL),
    software.TAR_BABY: (stats.LOGIC, stats.FIREWALL),
    software.TRACK: (stats.WILLPOWER, stats.SLEAZE),
    verbs.DATA_SPIKE: (stats.DATA_PROCESSING, stats.FIREWALL),
    verbs.TARPIT: (stats.DATA_PROCESSING, stats.FIREWALL),
    verbs.FORCE_ADMIN: (stats.WILLPOWER, stats.FIREWALL),
    verbs.TRACE_ICON: (stats.WILLPOWER, stats.SLEAZE),
}


@saved_step
def begin(run: Run, number: int, word: int) -> None:
    """The word PATROL is for any search for the decker, a spider's too."""
    decker, foe = run.decker, run.thing(number)
    label: Phrase = news.DEFEND, foe.name
    if word == software.PATROL:
        label = (sheet.PATROL_CHECK if foe.kind == software.IC else news.SEARCHED_FOR,)
    elif foe in persona.foes(run):
        edge.compare(run, foe, decker, word, True)
    else:
        return
    run.test = Test(verb=word, target=number, margin=1, pool=_dice(run, foe, word))
    if decker.boost == verbs.EMERGENCY_BOOST:
        run.test.boost, decker.boost = decker.boost, 0
    pool = [(each, persona.stat(run, decker, each)) for each in _DEFENCES[word]]
    more = pooling.hindrance(run, decker) + [(stats.TWO_LEVELS, 2 * (word == verbs.FORCE_ADMIN))]
    if decker.options & marks.DEFENDING:
        more.append((verbs.FULL_DEFENSE, persona.stat(run, decker, stats.FIREWALL)))
    rolling.roll(run, label, pool + [part for part in more if part[1]], False)
    run.then(contests.oppose)


def _dice(run: Run, foe: Thing, word: int) -> Pool:
    looks = word in (software.PATROL, verbs.TRACE_ICON)
    pool = tactics.dice(
        run, foe, stats.ELECTRONICS if looks else stats.CRACKING, stats.INTUITION if looks else stats.LOGIC
    )
    if word not in software.KINDS_OF_IC:
        pool.append(pooling.unbalanced(run, foe, catalog.row(run, word)))
    return pool


def land(run: Run, foe: Thing, net: int) -> None:
    """`net` is the foe's."""
    word = run.test.verb
    if foe.marks & marks.OFF:  # the GM has taken it out while the player was deciding
        return
    if word == software.PATROL:
        patrols.conclude(run, foe, net)
    elif net < 0:
        run.say(SEEN, news.MISSES, foe.name, run.decker.name)
    else:
        run.then(harm.do, foe.id, word, net)
