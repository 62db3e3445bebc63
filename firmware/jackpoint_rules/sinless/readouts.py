"""The facts that the full rules add to the decker's page, and to each thing's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import words
from jackpoint_rules.kit import rows
from jackpoint_rules.sinless import alert, attacks, limits, marks, menus, offers, whereabouts
from jackpoint_rules.sinless.words import full, programs
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.kit.rows import Facts
    from jackpoint_rules.sinless.state import Run, Thing


def slot_name(run: Run, slot: Sequence[int]) -> Phrase:
    word = slot[marks.PROGRAM]
    if word == full.LOOP:
        return words.PAIR, (word,), run.thing(slot[marks.AIMED_AT]).name
    return (programs.SHADOW_PROTOCOLS if word == programs.RUN_SHADOW else word,)


def of_the_software(run: Run) -> Facts:
    decker, loaded = run.decker, offers.stored(run, 1)
    found: Facts = [(programs.IO, (words.OUT_OF, len(decker.running), decker.io_slots))]
    found += [(words.NAME, (programs.RUNNING, slot_name(run, each))) for each in decker.running]
    if menus.slot(run, programs.ALERT_MONITOR):
        found.append((words.NAME, alert.next_response(run)))
    found += [
        (programs.CORES, (words.OUT_OF, run.cores_left, decker.cores)),
        (programs.THREADS, (words.OUT_OF, len(loaded), decker.threads)),
    ]
    return found + [(word, limits.rating(decker, word)) for word in loaded]


def of_the_decker(run: Run) -> Facts:
    decker = run.decker
    found: Facts = [
        (decker.interface, menus.penalty(run)),
        (full.TARGET_NUMBER, limits.target(run)),
        (say.HACKING, decker.hacking),
        (full.WARFARE, decker.warfare),
        (programs.HACKING_PROGRAM, decker.hacking_program),
        (say.FOCUS, (words.OUT_OF, run.focus, decker.full_focus)),
        (full.MCP, (words.OUT_OF, run.mcp_left, decker.mcp)),
        (full.KISMET, (words.OUT_OF, decker.kismet, decker.full_kismet)),
        (full.HARDENING, decker.hardening),
        (full.HEAT, decker.heat),
    ]
    for word in (full.PHYSICAL, full.STUN, full.DECK_DAMAGE):
        found.append((word, (words.OUT_OF,) + menus.track(decker, word)))
    if decker.marks & marks.FIGHTING:
        found.append((full.INITIATIVE, decker.initiative))
    if decker.disguised_as:
        ghost = decker.disguised_as == marks.GHOST
        looks = (programs.FALSE_IDENTITY,) if ghost else run.thing(decker.disguised_as).name
        found.append((words.NAME, rows.sentence(say.PASSES_FOR, looks)))
    found += [(say.KEY_FROM, run.thing(avatar.nan).name) for avatar in menus.keys(run)]
    return found + [(words.NAME, (full.YOUR_SPOT, whereabouts.spot(run, decker)[0]))]


def insides(run: Run, entity: Thing) -> Facts:
    """What Analysis Locus shows."""
    defence, cohesion, attack, damage = entity.ratings
    found: Facts = [
        (full.COHESION, (words.OUT_OF, cohesion - entity.damage, cohesion)),
        (full.HARDENING, attacks.hardening(run, entity)),
        (full.DEFENCE_DICE, defence),
        (full.ATTACK_DICE, attack),
    ]
    return found + [
        (words.NAME, (programs.DE_REZ,)) if entity.marks & marks.DE_REZZES else (full.DAMAGE, damage)
    ]


def of_a_thing(run: Run, thing: Thing, secrets: bool) -> Facts:
    """A host's site is plain to whoever is in it, since it lowers their limit."""
    found: Facts = []
    if thing.kind == say.HOST and (secrets or thing.id == run.decker.system):
        found = [(words.NAME, (full.SITES[thing.site],))]
        found += [(full.INFLUENCE, (full.METRES, thing.influence))] if thing.influence else []
    if thing.ratings and (secrets or menus.has_hold(run, programs.ANALYSIS_LOCUS, thing)):
        found = insides(run, thing)
    if not (secrets or thing.marks & marks.ANALYZED):
        return found
    if thing.kind == say.PHYSICAL:
        found.append(
            (words.NAME, (full.CAMERA,)) if thing.marks & marks.CAMERA else (full.HARDENING, thing.hardening)
        )
    if thing.marks & marks.ENCRYPTED:
        found.append((programs.FILE_SECURITY, thing.file_security))
    if thing.kind == say.ICE and thing.breed:
        found.append((words.NAME, (thing.breed,)))
    if thing.kind == say.ICE and thing.shields and run.thing(thing.shields).marks & marks.KNOWN:
        found.append((words.NAME, (full.SHIELDS, run.thing(thing.shields).name)))
    if thing.nan:
        found.append((words.NAME, (full.CONNECTS_BY, run.thing(thing.nan).name)))
    return found
