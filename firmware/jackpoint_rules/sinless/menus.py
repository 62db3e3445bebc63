"""What the player may do. The verbs follow what a thing seems to be, since that is all the player knows."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import words
from jackpoint_rules.kit import words as kit
from jackpoint_rules.menu import Menu, View
from jackpoint_rules.sinless import draft_menus, forms, limits, marks, offers
from jackpoint_rules.sinless.words import full, programs, screens
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Phrase, Row
    from jackpoint_rules.sinless.state import Decker, Run, Thing

_NOTES: Final = {
    marks.SUPPRESSED: say.IS_SUPPRESSED,
    marks.SHIFTED: say.IN_AR,
    marks.LOCKED: say.IS_ENCRYPTED,
    marks.STOLEN: say.KEY_HELD,
}
_TAGS: Final = {say.HOST: say.TAG_HOST, say.CONNECTION: say.TAG_CONNECTION, say.TOPIC: say.TAG_TOPIC}
_TRACKS: Final = {
    say.NERVE_RIG: full.PHYSICAL,
    say.DATAJACK: full.STUN,
    say.NERVE_WREATH: full.STUN,
    say.TERMINAL: full.DECK_DAMAGE,
}
_PENALTIES: Final = {say.NERVE_RIG: 0, say.DATAJACK: -2, say.NERVE_WREATH: -3, say.TERMINAL: -3}


def penalty(run: Run) -> int:
    return _PENALTIES[run.decker.interface]


def unready(decker: Decker) -> bool:
    """A wreath must be set up, and a terminal operated, before anything can be done in the grid."""
    return decker.interface in (say.NERVE_WREATH, say.TERMINAL) and not decker.marks & marks.READY


def seems(thing: Thing) -> int:
    return thing.kind if thing.marks & marks.ANALYZED else thing.passes_for or thing.kind


def beside(run: Run, thing: Thing) -> bool:
    """In the same host, and on the same side of its AR field."""
    decker = run.decker
    apart = (thing.marks ^ decker.marks) & marks.SHIFTED
    return thing.system == decker.system and not apart and not thing.marks & marks.GONE


def admitted(thing: Thing) -> int:
    """Whether the decker has got past its restrictions, by force or by a key that is still good."""
    return thing.marks & marks.ADMITTED or thing.accepted_key


def forbidden(thing: Thing) -> list[int]:
    return [macro for macro in say.MACROS if thing.forbidden_bits & marks.macro_bit(macro)]


def denies(thing: Thing, word: int) -> bool:
    return word in forbidden(thing) and not admitted(thing)


def needs_key(thing: Thing) -> object:
    """Whether it is a connection that takes only certain NANs' keys, and has not been given one."""
    return thing.kind == say.CONNECTION and thing.accounts and not thing.accepted_key


def nans(run: Run, host: Thing) -> list[Thing]:
    return [nan for nan in run.marked(say.NAN) if nan.system == host.id]


def keys(run: Run) -> list[Thing]:
    """The avatars whose keys the decker holds."""
    return [run.decker] + [thing for thing in run.things if thing.marks & marks.STOLEN]


def slot(run: Run, word: int) -> Any:
    """What this program is doing in the deck's I/O, or None if it is not running."""
    for each in run.decker.running:
        if each[marks.PROGRAM] == word:
            return each
    return None


def has_hold(run: Run, word: int, thing: Thing) -> bool:
    """Whether this program is running on the thing, and has gathered all its successes."""
    held = slot(run, word)
    return bool(held and held[marks.AIMED_AT] == thing.id and held[marks.FIGURE])


def track(decker: Decker, word: int = 0) -> tuple[int, int]:
    """The filled boxes of a damage track, and all of them. With no word, the one that ICE would hurt."""
    word = word or _TRACKS[decker.interface]
    if word == full.DECK_DAMAGE:
        return decker.damage, decker.mcp or marks.BARE_COHESION
    if word == full.PHYSICAL:
        return decker.physical, 6 + decker.body // 2
    return decker.stun, 6 + decker.willpower // 2


def header(run: Run) -> View:
    decker = run.decker
    status = (say.STATUS, run.focus, decker.full_focus, "*" * run.actions_left)
    place = (say.AR_FIELD if decker.marks & marks.SHIFTED else words.NAME, run.thing(decker.system).name)
    view = View(
        place, (kit.CLOCK, run.turn), status, track(decker) if run.full else (decker.damage, marks.BOXES)
    )
    gauges: list[Phrase] = [(screens.FOCUS_LEFT, run.focus + run.mcp_left), (words.NAME, status[-1])]
    view.gauges = gauges
    view.alert = (screens.BEING_TRACED,) if decker.marks & marks.WARNED else None
    if run.full:
        gauges.insert(0, (screens.KISMET_LEFT, decker.kismet))
        if decker.mcp:
            view.status = full.DICE_LEFT, run.focus, run.mcp_left, status[-1]
        if slot(run, programs.ALERT_MONITOR) or run.open_numbers:
            view.clock = full.CLOCK_AND_ALERT, run.turn, decker.alert_total
            view.alert = view.alert or (screens.ALERT_IS, decker.alert_total)
    return view


def top(run: Run) -> list[Row]:
    return offers.top(run) if run.full else draft_menus.top(run)


def verbs(run: Run, thing: Thing | None) -> list[int]:
    if not thing:
        return [say.LOGOFF, kit.JACK_OUT]
    return offers.verbs(run, thing) if run.full else draft_menus.verbs(run, thing)


def obstacle(run: Run, word: int, thing: Thing) -> Phrase | None:
    return forms.obstacle(run, word, thing) if run.full else draft_menus.obstacle(run, word, thing)


def form(run: Run, word: int, thing: Thing, path: Path) -> Menu | None:
    return forms.form(run, word, thing, path) if run.full else draft_menus.form(run, word, thing, path)


def has_a_dial(run: Run, word: int, thing: Thing) -> bool:
    return run.full and limits.is_rolled(run, word, thing)


def note(run: Run, thing: Thing) -> Phrase | None:
    for mark, word in _NOTES.items():
        if thing.marks & mark:
            return (word,)
    kind = seems(thing)
    if kind == say.HOST and thing.influence:
        return full.METRES, thing.influence
    if has_hold(run, programs.ANALYSIS_LOCUS, thing):
        return words.OUT_OF, thing.ratings[marks.COHESION] - thing.damage, thing.ratings[marks.COHESION]
    if thing.marks & marks.RUNNING and kind == thing.kind:
        return words.NAME, thing.effect or "!"
    return (_TAGS[kind],) if kind in _TAGS else None
