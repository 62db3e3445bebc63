"""What happens to a link when the decker moves or the sky changes: hand-off, a retest, or losing it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import api, words
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, GM, OPEN_TARGET, SEEN, SWEEP
from jackpoint_rules.menu import Menu, Refused
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import ending, rolls
from jackpoint_rules.sr3.systems import visits
from jackpoint_rules.sr3.uplink import contact
from jackpoint_rules.sr3.words import satlink as sky

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Row
    from jackpoint_rules.sr3.state import Run

_MOST_INTERFERENCE: Final = 12

# The word for each condition, its field in `Uplink`, and its values.
_CONDITIONS = (
    (sky.MOVEMENT, "movement", sky.MOVEMENTS),
    (sky.TERRAIN, "terrain", sky.TERRAINS),
    (sky.PLACE, "place", sky.PLACES),
)


def menu(run: Run, who: int, path: Path) -> Menu:
    uplink, page = run.uplink, path[1] if len(path) == 2 else 0
    if uplink.way:
        raise Refused((words.NOT_NOW,))
    if len(path) == 1:
        return Menu((sky.SATLINK,), _pages(run, who))
    for word, _, values in _CONDITIONS:
        if page == word:
            return Menu((word,), [_command(word, value, (value,)) for value in values])
    if page == sky.JAM and who == GM:
        return Menu((sky.JAM,), [], api.dial((sky.JAM_AMOUNT,), 0, _MOST_INTERFERENCE, uplink.interference))
    if page == sky.OUTDATE and who == GM:
        boxes = [
            box.constellation for box in run.programs if box.constellation and not box.marks & marks.OBSOLETE
        ]
        return Menu((sky.OUTDATE,), [_command(sky.OUTDATE, word, (word,)) for word in boxes])
    raise Refused((words.NOT_NOW,))


def _command(page: int, value: int, label: tuple[int]) -> Row:
    return api.command_row(label, (sky.SATLINK, page, value))


def _pages(run: Run, who: int) -> list[Row]:
    """The deck has room only for each condition's value."""
    rows: list[Row] = []
    for word, field, _ in _CONDITIONS:
        value = (getattr(run.uplink, field),)
        rows.append(
            api.menu_row((word,), (sky.SATLINK, word), note=value)
            if who == GM
            else api.menu_row(value, (sky.SATLINK, word))
        )
    if who == GM:
        rows += [api.menu_row((word,), (sky.SATLINK, word)) for word in (sky.JAM, sky.OUTDATE)]
    if run.uplink.constellation and (who == GM or run.system.realm == marks.OFFLINE):
        word = sky.CUT if who == GM else sky.DROP_LOCK
        rows.append(api.command_row((word,), (sky.SATLINK, word)))
    return rows


def perform(run: Run, path: Path) -> None:
    page = path[1]
    if page == sky.DROP_LOCK:
        run.say(SEEN, sky.LOCK_DROPPED)
        visits.go_offline(run)
    elif page == sky.CUT:
        held(run, 0)
    elif page == sky.OUTDATE:
        contact.black_box(run, path[2]).marks |= marks.OBSOLETE
        run.say(SEEN, sky.BOX_OBSOLETE, (path[2],))
        run.haul.append((sky.LOST_BOX, (path[2],)))
    else:
        _change(run, page, path[2])


def _change(run: Run, page: int, value: int) -> None:
    uplink = run.uplink
    before = _target(run)
    field = next((field for word, field, _ in _CONDITIONS if word == page), "interference")
    moved = field == "place" and value != uplink.place
    setattr(uplink, field, value)
    run.say(SEEN, sky.CHANGED, (words.PAIR, (sky.INTERFERENCE,), value) if page == sky.JAM else (value,))
    if moved and uplink.constellation:
        run.say(SEEN, sky.HANDED_OFF)
    if _target(run) > before:
        modifiers = contact.modifiers(run, uplink.constellation, uplink.antenna)
        flags = OPEN_TARGET | SWEEP
        rolls.decker_roll(run, (sky.HOLD_LOCK,), run.decker.computer, modifiers, flags, held)


def _target(run: Run) -> int:
    uplink = run.uplink
    if not uplink.constellation:
        return 0
    return rolls.target_number(contact.modifiers(run, uplink.constellation, uplink.antenna))


@saved_step
def held(run: Run, successes: int) -> None:
    if successes:
        run.say(SEEN, sky.LOCK_HELD)
        return
    run.say(SEEN | ALARM | CUE, sky.LINK_LOST)
    if run.system.realm == marks.OFFLINE:
        visits.go_offline(run)
    else:
        ending.dump(run, False)
