"""Working a device, spying on it, and taking it offline. An option is one more than a setting's number."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.kit import texts
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.combat import damage
from jackpoint_rules.sr6.core import commands, conditions, persona
from jackpoint_rules.sr6.core.action import MAJOR
from jackpoint_rules.sr6.words import news, resonance, sheet, software, verbs
from jackpoint_rules.story import entries
from jackpoint_rules.story import marks as story
from jackpoint_rules.story.places import ALTERS_DATA, DETAILS, LASTS, SETTINGS

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.sr6.state import Run, Thing


def settings(run: Run, device: Thing) -> Sequence[Sequence[Any]]:
    if not device.marks & marks.WORKABLE:
        return ()
    found: Sequence[Sequence[Any]] = run.scenario.entry(device.story_entry)[DETAILS][SETTINGS]
    return found


def command(run: Run, device: Thing, option: int, net: int) -> None:
    """Spoof Command or Edit File, and the end of Control Device."""
    device.marks |= marks.HELD
    if device.options & marks.FALSIFIED:
        device.options ^= marks.FALSIFIED
    if not option:
        run.say(SEEN | CUE, news.OBEYS, device.name, run.decker.name)
        return
    setting = settings(run, device)[option - 1]
    if setting[ALTERS_DATA] and option > 1 and not setting[LASTS]:
        device.options |= marks.FALSIFIED
        run.say(SEEN, news.FEED_HELD, device.name)
    run.happen(story.SET, device.story_entry, option - 1)


def takes_over(run: Run, device: Thing) -> bool:
    if device.marks & marks.RIGGED:
        run.say(SEEN, news.HAS_A_RIGGER, device.name)
    else:
        device.marks |= marks.CONTROLLED
    return not device.marks & marks.RIGGED


def control_device(run: Run, device: Thing, option: int, net: int) -> None:
    if takes_over(run, device):
        command(run, device, option, net)


def watch(run: Run, device: Thing, option: int, net: int) -> None:
    if takes_over(run, device):
        _show_feed(run, device)


def _show_feed(run: Run, device: Thing) -> None:
    if device.marks & marks.HAS_FEED and (text := texts.read(run, device.story_entry)):
        run.say(SEEN, kit.SETS, device.name, text)


def jump_in(run: Run, device: Thing, option: int, net: int) -> None:
    if takes_over(run, device):
        run.say(SEEN | CUE, news.JUMPED_IN, run.decker.name, device.name)


def release(run: Run, device: Thing) -> None:
    """The story then puts its setting back, unless that lasts."""
    device.marks &= ~(marks.HELD | marks.CONTROLLED)
    if device.options & marks.FALSIFIED:
        device.options ^= marks.FALSIFIED
    conditions.remove(device, resonance.PUPPETEER)


def let_go(run: Run, device: Thing, option: int, net: int) -> None:
    release(run, device)
    run.say(SEEN, news.DOES_TO, run.decker.name, (verbs.LET_GO,), device.name)


def keep_up_feeds(run: Run) -> None:
    """Each takes a Major Action as the turn begins. One that cannot have it goes back."""
    for device in run.marked(sheet.DEVICE):
        if device.options & marks.FALSIFIED:
            if entries.now(run, device.story_entry) and persona.has_major(run.decker):
                commands.pay(run, MAJOR)
            else:
                release(run, device)


def snoop(run: Run, thing: Thing, option: int, net: int) -> None:
    run.say(SEEN | CUE, news.SNOOPING, run.decker.name, thing.name)
    _show_feed(run, thing)


def trace(run: Run, thing: Thing, option: int, net: int) -> None:
    place: Any = [news.ASK_THE_GM]  # a list, as a snapshot gives it back
    for _, _, values in run.scenario.section(marks.LOCATIONS):
        if values["id"] == thing.id:
            place = values["topic"]
    if thing.options & marks.VIRTUAL:
        place = [news.NOWHERE]
    run.say(SEEN | CUE, news.LOCATED, thing.name, place)
    thing.keep(news.LOCATED, place)


def format_device(run: Run, thing: Thing, option: int, net: int) -> None:
    thing.marks |= marks.FORMATTED
    run.say(SEEN, news.FORMATTED, thing.name, thing.rating)
    thing.keep(news.FORMATTED, thing.rating)


def reboot(run: Run, thing: Thing, option: int, net: int) -> None:
    """It is offline until the next round ends, and has to be spotted again."""
    if thing.marks & marks.LOCKED:
        run.say(SEEN, news.RESISTS, thing.name)
    elif thing.marks & marks.FORMATTED:
        damage.take_out(run, thing, news.IS_BRICKED)
    else:
        run.say(SEEN | CUE, news.GOES_OFFLINE, thing.name)
        damage.disconnect(run, thing)
        thing.due_at = run.seconds + 2 * marks.TURN
        thing.programs, thing.crashed, thing.overwatch = thing.programs | thing.crashed, 0, 0


def crash_program(run: Run, thing: Thing, option: int, net: int) -> None:
    thing.programs &= ~(1 << option)
    thing.crashed |= 1 << option
    run.say(SEEN, news.PROGRAM_CRASHES, thing.name, (software.PROGRAMS[option],))
