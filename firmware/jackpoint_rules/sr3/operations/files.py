"""Edit File and the Encrypt operations, and covering their tracks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules.contract import CUE, SECRET, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls, security
from jackpoint_rules.sr3.operations import fiction
from jackpoint_rules.sr3.places import MASKING
from jackpoint_rules.sr3.words import haul, ops, results, shared, sheet
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


def cover(run: Run, what: Any, subsystem: int) -> None:
    masking = run.decker.persona[MASKING]
    hours = rolls.roll(
        run,
        (results.COVER,),
        masking,
        [(subsystem, security.rating(run.system, subsystem))] + rolls.burdens(run),
    )
    run.say(SECRET, results.NOTICED_IN, what, hours)


def edit(run: Run, file: Thing, net: int) -> None:
    file.marks |= marks.EDITED
    change(run, file)
    cover(run, file.name, sheet.FILES)


def change(run: Run, file: Thing) -> None:
    if file.add(ops.EDIT_FILE, 1) == 1:
        run.haul.append((haul.FILE_EDITED, file.name))
    run.say(SEEN | CUE, results.FILE_CHANGED, file.name)
    run.tell(shared.EDITED, file.name)
    run.happen(story.EDITED, file.story_entry)


def erase(run: Run, file: Thing, net: int) -> None:
    file.marks |= marks.GONE
    run.haul.append((haul.FILE_ERASED, file.name))
    run.say(SEEN | CUE, results.FILE_GONE, file.name)
    run.tell(shared.ERASED, file.name)
    run.happen(story.ERASED, file.story_entry)


def forge(run: Run, thing: Thing, net: int) -> None:
    thing.marks &= ~marks.EDITED
    run.say(SEEN | CUE, results.DISGUISED)


def leave_behind(run: Run, thing: Thing, net: int, *phrase: Any) -> None:
    fiction.cue(run, thing, net)
    if thing.id in sheet.SUBSYSTEMS and run.system.add(run.doing, 1) > 1:
        return
    run.haul.append(phrase + (run.system.name,))


def encrypt(run: Run, thing: Thing, net: int) -> None:
    """The decker has the key, so only others are locked out. No other run has what the decker made."""
    if thing.add(run.doing, 1) == 1:
        leave_behind(run, thing, net, haul.ENCRYPTED, thing.name)
        if run.corrected and thing.step != marks.MADE:
            run.tell(shared.ENCRYPTED, thing.id if thing.kind == marks.SUBSYSTEM else thing.name)
