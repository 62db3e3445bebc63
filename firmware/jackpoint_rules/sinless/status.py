"""What is known of the decker, and of each thing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import words
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sinless import marks, menus, readouts
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.kit.rows import Facts
    from jackpoint_rules.sinless.state import Run, Thing


def facts(run: Run, thing: Thing, secrets: bool) -> Facts:
    if not thing.id:
        return readouts.of_the_decker(run) if run.full else _own(run)
    if thing.kind == say.TOPIC:
        return []
    more = readouts.of_a_thing(run, thing, secrets) if run.full else []
    if not (secrets or thing.marks & marks.ANALYZED):
        return [(kit.KIND, (menus.seems(thing),)), (say.SECURITY, None)] + more
    kind = thing.kind
    if kind == say.HOST:
        nans = len(menus.nans(run, thing))
        kind = (say.VIRTUAL_HOST, say.HOST, say.CONGLOMERATE)[min(2, nans)]
    found: Facts = [(kit.KIND, (kind,)), (say.SECURITY, thing.security)]
    found += [(say.BARS, (macro,)) for macro in menus.forbidden(thing)]
    found += [(words.NAME, (say.TAKES_KEY, run.thing(nan).name)) for nan in thing.accounts]
    if thing.secured_by:
        found.append((words.NAME, (say.SECURED_BY, run.thing(thing.secured_by).name)))
    return found + more


def _own(run: Run) -> Facts:
    decker = run.decker
    found: Facts = [
        (decker.interface, menus.penalty(run)),
        (say.HACKING, decker.hacking),
        (say.FOCUS, (words.OUT_OF, run.focus, decker.full_focus)),
        (say.AVATAR_HARM, (words.OUT_OF, decker.damage, marks.BOXES)),
        (say.AWARE, (words.YES if decker.interface == say.TERMINAL else words.NO,)),
    ]
    if decker.disguised_as:
        found.append((say.PASSES_FOR, run.thing(decker.disguised_as).name))
    found += [(say.KEY_FROM, run.thing(avatar.nan).name) for avatar in menus.keys(run)]
    return found + [(words.NAME, run.thing(decker.nan).coordinates)]
