"""Locate File, Slave, Access Node and Paydata, which are interrogations, and Locate IC."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import words
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import GM, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import blows
from jackpoint_rules.sr3.state import IC
from jackpoint_rules.sr3.words import advanced, combat, ops, results, settings, utilities
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run, Thing

_KNOWS_IF_ABSENT: Final = 3
_MOST_ANSWERS: Final = 16
_SOUGHT: Final = {ops.LOCATE_FILE: marks.FILE, ops.LOCATE_SLAVE: marks.SLAVE, ops.LOCATE_NODE: marks.LINK}


def gathered(run: Run, net: int) -> int:
    """A tie is a success, so it counts one."""
    return max(1, run.gross if run.settings.tag(settings.GROSS_INTERROGATION) else net)


def _hidden(run: Run, kind: int) -> list[Thing]:
    return [
        thing for thing in run.things if thing.kind == kind and not thing.marks & (marks.KNOWN | marks.GONE)
    ]


def _find(run: Run, thing: Thing) -> None:
    thing.marks |= marks.KNOWN
    run.say(SEEN, ops.FOUND, thing.name)
    run.happen(story.FOUND, thing.story_entry)


def interrogate(run: Run, topic: Thing, net: int) -> None:
    gather(run, topic, gathered(run, net), run.doing == ops.LOCATE_SLAVE)


def gather(run: Run, topic: Thing, successes: int, for_a_slave: bool) -> None:
    """Successes gather on the topic until they reach its size."""
    topic.gathered_successes += successes
    matches = [thing for thing in run.things if thing.topic == topic.id and not thing.marks & marks.GONE]
    own = not isinstance(topic.name, str)
    needed = _KNOWS_IF_ABSENT if for_a_slave or not (matches or own) else topic.size
    if topic.gathered_successes < needed:
        run.say(SEEN, ops.SEARCHING, topic.gathered_successes, topic.size)
    elif own:
        topic.gathered_successes = 0
        hidden = [
            thing
            for thing in _hidden(run, _SOUGHT[run.doing])
            if not thing.subsystem and not (thing.to and thing.marks & marks.ESCAPE)
        ]
        answers: list[Phrase] = [(results.NOTHING,), (results.TOLD,)]
        answers += [(words.NAME, thing.name) for thing in hidden[:_MOST_ANSWERS]]
        run.ask(
            GM,
            (results.WHAT_SOUGHT,),
            answers,
            0,
            answered,
            [thing.id for thing in hidden[:_MOST_ANSWERS]],
        )
    else:
        topic.marks |= marks.GONE
        for thing in matches:
            _find(run, thing)
        if not matches:
            run.say(SEEN, ops.NOT_HERE, topic.name)


@saved_step
def answered(run: Run, numbers: Sequence[int], answer: int) -> None:
    if answer > 1:
        _find(run, run.thing(numbers[answer - 2]))
    else:
        run.say(SEEN, results.GM_TELLS if answer else ops.NOTHING_HIDDEN)


def paydata(run: Run, topic: Thing, net: int) -> None:
    """Each success finds a point, so a file turns up when all of its points have."""
    points = run.system.add(advanced.LOCATE_PAYDATA, gathered(run, net))
    for file in _hidden(run, marks.FILE):
        if file.paydata > points:
            run.say(SEEN, results.GETTING_WARMER)
            return
        if file.paydata:
            points = run.system.add(advanced.LOCATE_PAYDATA, -file.paydata)
            _find(run, file)
            run.say(SEEN, results.WORTH, file.name, file.paydata)
    topic.marks |= marks.GONE
    run.say(SEEN, results.NO_MORE_PAYDATA)


def ic(run: Run, thing: Thing, net: int) -> None:
    """Worms are not IC, and a construct's parts are inside it."""
    hidden = [
        ic
        for ic in _hidden(run, marks.IC)
        if ic.marks & marks.RUNNING
        and not IC[ic.type].traits & marks.WORM
        and ic.marks & (marks.CARRIED | marks.LOCATING) != marks.CARRIED
    ]
    for found in hidden:
        found.marks |= marks.KNOWN
        if not (found.marks & marks.TYPE_KNOWN or run.open_numbers):
            blows.letter(run, found)
        run.say(SEEN, combat.NOTICED, run.label(found))
        run.happen(story.MET, found.story_entry)
    if not hidden:
        run.say(SEEN, ops.NOTHING_HIDDEN)
    scrambles = run.corrected and any(each.type == combat.SCRAMBLE for each in run.things)
    if scrambles and not (run.utility(utilities.ENCRYPT) or run.visit.tag(utilities.ENCRYPT)):
        run.say(SEEN, results.SCRAMBLE_CODE)
    if scrambles:
        run.visit.set(utilities.ENCRYPT, 1)
