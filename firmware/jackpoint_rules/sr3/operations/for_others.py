"""Operations for another user: one of the host's, another player, or a dumb frame that is to log on.

The test is made on the operation's real target, and `Run.choice` holds whom it is for. Another player's deck
is told what was done, and finds the target by its name.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import words
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, PLAYER, SEEN
from jackpoint_rules.sr3 import marks, revisions
from jackpoint_rules.sr3.core import actions, security, system_test, turns, verbs
from jackpoint_rules.sr3.operations import fiction, files, locate, logon, slaves
from jackpoint_rules.sr3.player import menus, reckoning
from jackpoint_rules.sr3.words import advanced, combat, gear, ops, results, shared
from jackpoint_rules.sr3.words import menus as say

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run, Thing

_AIMS: Final = {
    advanced.LOGON_FOR: marks.LINK,
    advanced.LOCATE_FOR: marks.TOPIC,
    advanced.EDIT_FOR: marks.FILE,
    advanced.CONTROL_FOR: marks.SLAVE,
}
HARDER: Final = 2
_MOST_ANSWERS: Final = 24  # as many files as a system holds


def _is_open(thing: Thing) -> bool:
    if thing.kind == marks.LINK:
        return not thing.marks & (marks.LOCKED | marks.ESCAPE | marks.ORBIT)
    shut = marks.LOCKED | marks.MOVING | (marks.RUNNING | marks.SUSPENDED) * (thing.kind == marks.SLAVE)
    return isinstance(thing.name, str) and not thing.marks & shut


def targets(run: Run, word: int) -> list[Thing]:
    aim = marks.LINK if word == advanced.LOG_IT_ON else _AIMS[word]
    return [thing for thing in menus.targets(run, aim) if _is_open(thing)]


def obstacle(run: Run, word: int) -> Phrase | None:
    return None if targets(run, word) else (results.NOTHING_TO_DO_IT_ON,)


def offer(run: Run, player: Thing, amount: int) -> None:
    hands = turns.fresh_actions(run)[1]
    offered = [word for word in _AIMS if targets(run, word) and verbs.find(word).cost <= hands]
    if offered:
        run.ask(
            PLAYER, (results.WHICH_OPERATION,), [(word,) for word in offered], 0, how_hard, player.id, offered
        )
    else:
        run.say(SEEN, results.NOTHING_TO_DO_IT_ON)


@saved_step
def how_hard(run: Run, number: int, offered: Sequence[int], answer: int) -> None:
    word, most = offered[answer], min(run.pool, run.decker.computer)
    usual = reckoning.usual_pool(run, most, None) if revisions.is_guided(run) else most
    run.ask(PLAYER, (results.HOW_MUCH_POOL, (word,)), most, usual, begin, word, number)


@saved_step
def begin(run: Run, word: int, number: int, pool: int) -> None:
    if not turns.affords(run, verbs.find(word).cost):
        run.then(turns.advance)
    run.then(actions.act, word, number, pool)


def choose(run: Run, user: Thing, pool: int) -> None:
    if not run.corrected:
        system_test.make(run, user, pool, [(results.FOR_ANOTHER, HARDER)])
        return
    things = targets(run, run.doing)[:_MOST_ANSWERS]
    answers: list[Phrase] = [(say.THING, thing.name) for thing in things]
    run.choice = user.id
    if things:
        numbers = [thing.id for thing in things]
        run.ask(PLAYER, (gear.WHICH_TARGET,), answers if len(things) > 1 else 0, 0, test, pool, numbers)
    else:
        run.say(SEEN, ops.TOO_LATE, (run.doing,))


@saved_step
def test(run: Run, pool: int, numbers: Sequence[int], answer: int) -> None:
    system_test.make(run, run.thing(numbers[answer]), pool, [(results.FOR_ANOTHER, HARDER)])


def done(run: Run, thing: Thing, net: int) -> None:
    if not run.corrected:
        fiction.cue(run, thing, net)
        return
    user, word = run.thing(run.choice), run.doing
    run.say(SEEN | CUE, results.DONE_FOR, (word,), user.name)
    if word == advanced.EDIT_FOR:
        files.change(run, thing)
    if user.type == combat.PEER:
        run.tell(shared.ACTS_ON, run.decker.name, user.name, word, thing.name, locate.gathered(run, net))
    elif word == advanced.LOGON_FOR:
        user.marks |= marks.GONE
        let_go(run, user)
        run.say(SEEN | CUE, results.LOGGED_ON_TO, user.name, thing.name)
    elif word == advanced.LOCATE_FOR:
        _search(run, user, thing, net)
    elif word == advanced.CONTROL_FOR:
        slaves.control(run, thing, net)
        if thing.marks & marks.RUNNING:
            thing.marks |= marks.HELD_BY_A_PROGRAM
            thing.set(gear.ORDER, user.id)


def _search(run: Run, user: Thing, topic: Thing, net: int) -> None:
    """Its successes gather apart from the decker's own, and only the GM reads what it finds."""
    total = topic.add(results.FOR_ANOTHER, locate.gathered(run, net))
    if total < topic.size:
        run.say(SEEN, ops.SEARCHING, total, topic.size)
        return
    topic.set(results.FOR_ANOTHER, 0)
    run.say(SEEN, results.SEARCH_IS_DONE, user.name)
    found: list[Any] = [
        each.name
        for each in run.things
        if each.topic == topic.id and not each.type and not each.marks & marks.GONE
    ]
    for name in found or [(results.NOTHING,)]:
        run.say(CUE, results.FINDS, user.name, name)


def let_go(run: Run, user: Thing) -> None:
    """A user who is gone or frozen holds no device."""
    for slave in run.marked(marks.SLAVE, marks.HELD_BY_A_PROGRAM):
        if slave.tag(gear.ORDER) == user.id:
            slaves.release(run, slave, 0)


def receive(run: Run, helper: Thing, word: int, name: str, successes: int) -> None:
    """What another player has done for this one. A way or a device that was hidden from this one is shown."""
    run.say(SEEN, results.DONE_BY, (word,), helper.name)
    for thing in run.things:
        if thing.kind != _AIMS[word] or thing.name != name or thing.marks & marks.GONE:
            continue
        thing.marks |= marks.KNOWN
        if word == advanced.LOCATE_FOR:
            locate.gather(run, thing, successes, bool(thing.marks & marks.SEEKS_SLAVE))
        elif word == advanced.CONTROL_FOR and turns.fresh_actions(run)[1] == marks.COMPLEX:
            slaves.control(run, thing, successes)
        elif word == advanced.LOGON_FOR and not (run.agenda or run.marks & marks.HOOKED):
            question = results.GO_THROUGH, helper.name, name
            run.ask(PLAYER, question, [(words.NO,), (words.YES,)], 1, go, thing.id)
        elif word != advanced.EDIT_FOR:
            run.say(SEEN, ops.TOO_LATE, (word,))
        return


@saved_step
def go(run: Run, number: int, yes: int) -> None:
    if yes and not run.marks & marks.HOOKED:
        logon.logon(run, run.thing(number), 0)
        run.then(security.check_sheaf)
