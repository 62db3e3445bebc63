"""What is known of the decker, and of each thing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import words
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks, spotting
from jackpoint_rules.sr6.core import edge, persona, pooling
from jackpoint_rules.sr6.words import labels, sheet, software, stats

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.kit.rows import Facts
    from jackpoint_rules.sr6.state import Run, Thing


def of(run: Run, thing: Thing, secrets: bool) -> Facts:
    if not thing.id:
        return _of_the_decker(run)
    network, is_own = persona.network(run, thing), thing.options & marks.OWN
    is_studied = secrets or is_own or thing.marks & marks.STUDIED
    found: Facts = [
        (kit.KIND, (thing.breed if thing.kind in (software.IC, software.SPRITE) else thing.kind,))
    ]
    if thing.kind not in (software.IC, software.SPRITE):
        found.append((labels.ACCESS, (stats.ACCESS_LEVELS[network.access],)))
    if thing.kind == sheet.HOST:
        found += [(labels.ENTRY, (stats.ACCESS_LEVELS[thing.entry_level],))]
        found += [(labels.CANDIDATES, thing.candidates)] * (thing.candidates > 1)
    if thing.probe and thing.probe[marks.OPEN_UNTIL]:
        found.append((labels.BACKDOOR_FOR, _hours(run, thing.probe[marks.OPEN_UNTIL])))
    if thing.kind == sheet.ICON:
        found += _of_a_file(thing, is_studied)
    elif thing.kind != sheet.HOST:
        is_rated = is_studied or thing.marks & marks.RATED
        found.append(
            (stats.MATRIX_DAMAGE, (words.OUT_OF, thing.damage, persona.boxes(thing) if is_rated else None))
        )
    found += _numbers(run, thing, is_studied)
    if thing.system and not is_own:
        found.append((sheet.INSIDE, run.thing(thing.system).name))
    if 0 < thing.spotted_until < marks.FOR_GOOD:
        found.append((sheet.VISIBLE, _hours(run, thing.spotted_until)))
    if thing.detail and (secrets or thing.marks & marks.ANALYZED):
        found.append((words.NAME, spotting.detail(run, thing)))
    return found


def _hours(run: Run, until: int) -> Phrase:
    return sheet.HOURS, (until - run.seconds + marks.HOUR - 1) // marks.HOUR


def _of_a_file(file: Thing, is_studied: object) -> Facts:
    found: Facts = (
        [(stats.ENCRYPTION_RATING, file.encryption if is_studied else None)] if file.encryption else []
    )
    if is_studied or file.marks & marks.RATED:
        bomb = file.bomb_rating and (file.bomb_rating if is_studied else (words.YES,))
        return found + [(stats.BOMB_RATING, bomb or (words.NO,))]
    return found + [(stats.BOMB_RATING, None)]


def _numbers(run: Run, thing: Thing, is_studied: object) -> Facts:
    found: Facts = []
    if thing.kind == sheet.ICON and not thing.rating:
        pass
    elif is_studied or thing.marks & marks.RATED:
        found.append((kit.RATING, thing.rating))
    else:
        found.append((kit.RATING, spotting.estimate(run, thing) if thing.marks & marks.ANALYZED else None))
    if thing.options & marks.RECOGNISED:
        found.append((kit.KIND, (labels.IS_TECHNOMANCER,)))
    if thing.kind == sheet.DEVICE and thing.owner and run.thing(thing.owner).marks & marks.KNOWN:
        found.append((labels.SLAVED_TO, run.thing(thing.owner).name))
    if is_studied:
        found += [(labels.TASKS, thing.tasks)] * (thing.kind == software.SPRITE)
        found += [(word, persona.stat(run, thing, word)) for word in stats.MATRIX_ATTRIBUTES]
        found += [(labels.RUNNING, (word,)) for word in software.PROGRAMS if persona.runs(thing, word)]
    return found


def _of_the_decker(run: Run) -> Facts:
    decker = run.decker
    found: Facts = [(labels.ACTIONS, (labels.MAJOR_AND_MINOR, decker.majors, decker.minors))]
    found += [(stats.INITIATIVE, decker.initiative)] * bool(decker.initiative)
    found += [(word, persona.stat(run, decker, word)) for word in stats.MATRIX_ATTRIBUTES]
    found += [(labels.ATTACK_RATING, edge.attack_rating(run, decker))]
    found += [(labels.DEFENSE_RATING, edge.defense_rating(run, decker))]
    if not decker.options & marks.TECHNOMANCER:
        found.append((stats.MATRIX_DAMAGE, (words.OUT_OF, decker.damage, persona.boxes(decker))))
    for word, boxes, attribute in (
        (stats.STUN, decker.stun, stats.WILLPOWER),
        (stats.PHYSICAL, decker.physical, stats.BODY),
    ):
        found.append((word, (words.OUT_OF, boxes, persona.track(persona.stat(run, decker, attribute)))))
    skills = [
        (word, persona.stat(run, decker, word)) for word in (stats.CRACKING, stats.ELECTRONICS, stats.LOGIC)
    ]
    return found + [(stats.NOISE, pooling.noise(run, decker))] + skills
