"""Suits a run that is waiting for a deck on old firmware to that deck, or refuses to hand it over."""

import contextlib
import functools
import json
from collections.abc import Mapping
from typing import Any

from jackpoint.base.errors import Problem
from jackpoint.campaign.decks import Decks
from jackpoint.games import history_rules
from jackpoint.games.scenario import Compiled
from jackpoint.table import old_firmware
from jackpoint.table.handovers import MOVE, Handover, Handovers
from jackpoint_link.frames import CHECK


def screen(handovers: Handovers, about: Mapping[str, Any]) -> str:
    """Refuses each run that needs rules which this deck lacks, and says why."""
    refusal = ""
    for handover in handovers.waiting():
        compiled = handover.deck == about["deck"] and handovers.campaign.scenarios.compiled(handover.digest)
        if compiled and (reason := old_firmware.lacks_rules(about, compiled)):
            with handovers.db:
                refusal = refuse(handovers, handover, reason)
    return refusal


def suit(handovers: Handovers, deck: str) -> str:
    """Leaves out a story that tells nothing. A run whose story does is refused, and this says why."""
    refusal = ""
    for handover in handovers.waiting():
        compiled = handover.deck == deck and handovers.campaign.scenarios.compiled(handover.digest)
        if compiled and compiled.has_story:
            with handovers.db:
                if old_firmware.would_lose_play(compiled):
                    title = Decks(handovers.db).title(handover.deck)
                    refusal = refuse(handovers, handover, old_firmware.refusal(title))
                else:
                    _strip(handovers, handover, compiled)
    return refusal


def under_its_rules(handovers: Handovers, handover: Handover, revision: object) -> Handover:
    """A run that began under newer rules than its next deck has goes on under that deck's, if it can."""
    assert handover.segment
    _, _, own = json.loads(handover.segment.splitlines()[0][CHECK + 1 :])
    compiled = handovers.campaign.scenarios.compiled(handover.digest)
    if not (compiled and isinstance(revision, int) and own.get("rules", 0) > revision):
        return handover
    edit = functools.partial(history_rules.of(compiled.file().ruleset).fall_back, revision=revision)
    return handovers.prepare(handover, handover.base, _faces(handover.segment), edit, untold=True)


def _faces(segment: str) -> list[int]:
    faces: list[int] = json.loads(segment.splitlines()[-1][CHECK + 1 :])["faces"]
    return faces


def refuse(handovers: Handovers, handover: Handover, reason: str) -> str:
    text = handovers.refuse(handover, reason)
    if handover.kind == MOVE:  # its own deck may have let go already
        entry = handovers.journals.get(handover.parent)
        with contextlib.suppress(Problem):
            handovers.take_over(entry.run, entry.deck)
    return text


def _strip(handovers: Handovers, handover: Handover, compiled: Compiled) -> None:
    """A first segment that has been written already is written again, with the faces that it kept."""
    digest = handovers.campaign.scenarios.keep(old_firmware.stripped(compiled)).file().digest()
    handovers.db.execute("UPDATE handovers SET digest = ? WHERE name = ?", (digest, handover.name))
    if handover.segment and handover.seen == handovers.journals.get(handover.parent).length:
        handovers.prepare(handovers.get(handover.name), handover.base, _faces(handover.segment))
