"""The verbs of the full rules, the likeliest first. They follow what a thing seems to be."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import api
from jackpoint_rules.kit import rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sinless import marks, menus
from jackpoint_rules.sinless.words import full, programs
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Row
    from jackpoint_rules.sinless.state import Decker, Run, Thing

_ANY_NODE: Final = (say.ANALYZE, say.KEY, say.FORCE_ACCESS, say.MODIFY_SECURITY, say.SHIFT, say.DISGUISE)
_ANY_HOST: Final = (say.LOCATE, say.ANALYZE, say.KEY, say.FORCE_ACCESS, say.MODIFY_SECURITY)
_ORDER: Final = (say.ENTITIES, say.NODES, (say.CONNECTION,), (say.TOPIC,), (say.HOST,))


def _loaded(run: Run, wanted: Sequence[int]) -> list[int]:
    return [word for word in wanted if run.decker.loaded_bits >> programs.PROGRAMS.index(word) & 1]


def _pressing(decker: Decker) -> list[int]:
    found = [say.SHIFT] if decker.marks & marks.SHIFTED else []
    if menus.unready(decker):
        found.insert(0, say.SET_UP if decker.interface == say.NERVE_WREATH else say.OPERATE)
    return found


def _urgency(run: Run, thing: Thing) -> int:
    if thing.system and not menus.beside(run, thing):
        return len(_ORDER) + 1
    kind = menus.seems(thing)
    if kind in say.ENTITIES and thing.marks & marks.SUPPRESSED:
        return len(_ORDER)
    hostile = kind in say.ENTITIES and kind == thing.kind and thing.marks & marks.RUNNING
    return -1 if hostile else [kind in kinds for kinds in _ORDER].index(True)


def top(run: Run) -> list[Row]:
    decker = run.decker
    things = [thing for thing in run.things if thing.marks & marks.KNOWN and verbs(run, thing)]
    things.sort(key=lambda thing: (_urgency(run, thing), thing.id))
    found = rows.verbs(run, decker, _pressing(decker)) + rows.rows_for(run, things)
    if decker.marks & marks.WARNED:
        found.insert(1, api.info_row((say.TRACE_STARTS,)))
    last = [programs.SOFTWARE] if decker.programs or decker.running else []
    return found + rows.verbs(run, decker, last + [kit.END_TURN, say.IN_THE_FLESH])


def on_the_software_page(run: Run) -> list[int]:
    found = _loaded(run, programs.UNAIMED)
    if programs.SHADOW_PROTOCOLS in found and not menus.slot(run, programs.RUN_SHADOW):
        found.insert(found.index(programs.SHADOW_PROTOCOLS) + 1, programs.RUN_SHADOW)
    if programs.ALERT_MONITOR in found and menus.slot(run, programs.ALERT_MONITOR):
        found.remove(programs.ALERT_MONITOR)
    found += [programs.STOP] if run.decker.running else []
    return found + ([programs.LOAD, programs.UNLOAD] if stored(run, 0) and run.decker.threads else [])


def stored(run: Run, loaded: int) -> list[int]:
    """The decker's programs that are loaded, or those that are not."""
    decker = run.decker
    return [
        programs.PROGRAMS[index]
        for index, rating in enumerate(decker.programs)
        if rating and decker.loaded_bits >> index & 1 == loaded
    ]


def verbs(run: Run, thing: Thing) -> list[int]:
    decker, kind = run.decker, menus.seems(thing)
    shifted = decker.marks & marks.SHIFTED
    if not thing.id:
        own = [kit.END_TURN, say.IN_THE_FLESH, programs.SOFTWARE]
        return _pressing(decker) + own + on_the_software_page(run)
    if kind == say.TOPIC:
        return [] if shifted else [say.SEARCH]
    if kind == say.HOST:
        if shifted or thing.id != decker.system:
            return []
        on_a_nan = [full.BY_STEALTH, full.BY_FORCE] if menus.nans(run, thing) else []
        return _forcing_first(thing, [say.SEARCH, say.MAP] + on_a_nan + list(_ANY_HOST))
    traceable = [full.FIND_USER] if thing.marks & (marks.ANALYZED | marks.STOLEN) and thing.nan else []
    if not menus.beside(run, thing):
        if traceable and run.thing(thing.nan).system == decker.system:
            return traceable
        return [say.CONTACT] if thing.marks & (marks.CONTACT | marks.GONE) == marks.CONTACT else []
    if kind in say.ENTITIES:
        return _for_an_entity(run, thing, kind) + traceable
    return _forcing_first(thing, _for_a_node(run, thing, kind, shifted))


def _forcing_first(thing: Thing, found: list[int]) -> list[int]:
    """What the player has run into decides the next move."""
    first = 0
    if thing.marks & marks.WANTS_KEY and not thing.accepted_key:
        first = say.KEY
    elif thing.marks & marks.HAS_DENIED and not menus.admitted(thing):
        first = say.FORCE_ACCESS
    return [word for word in found if word == first] + [word for word in found if word != first]


def _for_an_entity(run: Run, thing: Thing, kind: int) -> list[int]:
    theft = [] if thing.marks & marks.STOLEN else [say.STEAL_KEY]
    if thing.marks & marks.SUPPRESSED:
        return theft + [say.ANALYZE, say.DISGUISE]
    weapons = [say.ATTACK] + _loaded(run, (programs.DE_REZ, programs.ACID_BURN)) + [say.SHIFT]
    study = [say.ANALYZE] + _loaded(run, (programs.ANALYSIS_LOCUS,))
    if kind == thing.kind and thing.marks & marks.RUNNING:
        return weapons + study + [say.KEY, say.DISGUISE, say.CONTACT] + theft
    if kind == say.AVATAR:
        return theft + [say.CONTACT] + study + [say.DISGUISE] + weapons + [say.KEY]
    return study + weapons + [say.CONTACT, say.KEY, say.DISGUISE] + theft


def _for_a_node(run: Run, thing: Thing, kind: int, shifted: int) -> list[int]:
    if thing.marks & marks.LOCKED:
        if thing.marks & marks.MAY_DECRYPT or thing.accepted_key:
            return [say.DECRYPT]
        return _loaded(run, (programs.CRACK_ENCRYPTION,)) + [say.KEY, say.DECRYPT]
    going = [] if shifted else [say.CONNECT]
    if kind == say.PHYSICAL:
        found = [say.CONTROL, say.READ, say.WRITE] + _loaded(run, (programs.ACID_BURN,))
        if not menus.has_hold(run, programs.DEVICE_CONTROL, thing):
            found[3:3] = _loaded(run, (programs.DEVICE_CONTROL,))
    elif kind == say.VIRTUAL:
        found = [say.READ, say.WRITE] + going + _loaded(run, (programs.ENCRYPT_FILE,))
    else:
        found = going
    return found + list(_ANY_NODE) + ([say.ENCRYPT] if thing.marks & marks.ENCRYPTED else [])
