"""The decker's roll in a test, by the deck or at the table, with its glitch, wild die and exploding 6s."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import api, words
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import OPEN_TARGET, OWN_SCORE, PLAYER, SEEN
from jackpoint_rules.kit import pools
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.words import labels, news, sheet, verbs

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.kit.pools import Pool
    from jackpoint_rules.sr6.state import Run


_MOST_FACES: Final = 60  # a record is whole in memory
_WILD_HITS: Final = 3


def roll(run: Run, label: Phrase, pool: Pool, is_wild: bool) -> None:
    """Fills in the test's hits, at once or by steps that are queued. A defence cannot glitch."""
    test = run.test
    test.size = size = pools.size(pool)
    explodes = test.boost == verbs.ADD_EDGE
    if run.decker.marks & marks.REAL_DICE and size:
        asking = labels.ROLL_EXPLODING if explodes else labels.ROLL_WILD if is_wild else kit.ROLL_POOL
        most = 2 * size * explodes or size + (_WILD_HITS - 1) * is_wild
        run.ask(PLAYER, (asking, label, size, marks.HIT), most, size // 3, entered)
        return
    faces = [run.dice.roll() for _ in range(size)]
    test.fours, test.glitch = faces.count(4), int(2 * faces.count(1) > size and not test.pool)
    wild = faces[-1] if is_wild and faces else 0
    more = faces.count(6) * explodes
    while more and len(faces) < _MOST_FACES:
        faces.append(run.dice.roll())
        more -= faces[-1] != 6
    test.hits = faces.count(6) + faces.count(5) * (wild != 1) + (_WILD_HITS - 1) * (wild >= marks.HIT)
    run.events.append(
        api.roll_event(SEEN | OPEN_TARGET | OWN_SCORE, label, faces, marks.HIT, test.hits, pool)
    )
    if wild == 1 or wild >= marks.HIT:
        run.say(SEEN, news.WILD_DIE, wild)
    run.say(SEEN, sheet.HITS, test.hits)


@saved_step
def entered(run: Run, hits: int) -> None:
    """The deck cannot see the dice, so any miss may be a 4."""
    test = run.test
    test.hits, test.fours = hits, max(0, test.size - hits)
    answers: list[Phrase] = [(words.NO,), (words.YES,)] if 2 * hits < test.size and not test.pool else []
    run.ask(PLAYER, (sheet.ANY_GLITCH, test.size // 2 + 1), answers, 0, glitched)


@saved_step
def glitched(run: Run, answer: int) -> None:
    run.test.glitch = answer
    run.say(SEEN, sheet.HITS, run.test.hits)
