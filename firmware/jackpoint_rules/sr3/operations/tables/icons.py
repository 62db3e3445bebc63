"""Verbs for IC and for hostile personas."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.sr3.combat import decker_attacks, maneuvers, suppression
from jackpoint_rules.sr3.core.verbs import Operation, not_offered
from jackpoint_rules.sr3.ic import bomb, trace, worms
from jackpoint_rules.sr3.marks import (
    BOMB,
    COMPLEX,
    FIGHTING,
    FREE,
    IC,
    ICONLESS,
    ITS,
    LOADED,
    NO_ACTION,
    PERSONA,
    RUNNING,
    SIMPLE,
    SUPPRESSED,
    TAR,
    TRACER,
    WORM,
)
from jackpoint_rules.sr3.operations import analyze, fiction, for_others, personas
from jackpoint_rules.sr3.words import advanced, fighting, ops, sheet, utilities
from jackpoint_rules.sr3.words import menus as say
from jackpoint_rules.sr3.words.sheet import ANALYZE, CONTROL
from jackpoint_rules.sr3.words.systems import SECURITY_ACCOUNT, SUPERUSER

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run, Thing

_ARMED: Final = RUNNING | LOADED
_DUEL: Final = _ARMED | PERSONA
_FOE: Final = RUNNING | FIGHTING
_RIVAL: Final = RUNNING | PERSONA


# fmt: off
TABLE = (
    Operation(ops.STRIKE, on=IC, utility=sheet.ATTACK, cost=SIMPLE, when=RUNNING, unless=WORM | ICONLESS,
              effect=decker_attacks.attack),
    Operation(advanced.IMPROVISED_STRIKE, on=IC, utility=fighting.IMPROVISED, cost=SIMPLE, when=_ARMED,
              unless=WORM | ICONLESS, effect=decker_attacks.attack),
    Operation(advanced.USE_STEAMROLLER, on=IC, utility=utilities.STEAMROLLER, cost=SIMPLE, when=_ARMED | TAR,
              unless=ICONLESS, effect=decker_attacks.attack),
    Operation(advanced.USE_SLOW, on=IC, utility=utilities.SLOW, cost=SIMPLE, when=_FOE | LOADED,
              unless=PERSONA | ICONLESS, effect=decker_attacks.attack),
    Operation(advanced.USE_BLACK_HAMMER, on=IC, utility=utilities.BLACK_HAMMER, cost=SIMPLE, when=_DUEL,
              unless=ICONLESS, effect=decker_attacks.attack),
    Operation(advanced.USE_KILLJOY, on=IC, utility=utilities.KILLJOY, cost=SIMPLE, when=_DUEL,
              unless=ICONLESS, effect=decker_attacks.attack),
    Operation(advanced.USE_POISON, on=IC, utility=utilities.POISON, cost=SIMPLE, when=_DUEL, unless=ICONLESS,
              effect=decker_attacks.attack),
    Operation(advanced.USE_RESTRICT, on=IC, utility=utilities.RESTRICT, cost=SIMPLE, when=_DUEL,
              unless=ICONLESS, effect=decker_attacks.attack),
    Operation(advanced.USE_REVEAL, on=IC, utility=utilities.REVEAL, cost=SIMPLE, when=_DUEL, unless=ICONLESS,
              effect=decker_attacks.attack),
    Operation(advanced.USE_BLINDER, on=IC, utility=utilities.BLINDER, cost=SIMPLE, when=_DUEL,
              unless=ICONLESS, effect=decker_attacks.attack),
    Operation(advanced.USE_HOG, on=IC, utility=utilities.HOG, cost=SIMPLE, when=_DUEL, unless=ICONLESS,
              effect=decker_attacks.attack),
    Operation(advanced.USE_TRACK, on=IC, utility=utilities.TRACK, cost=SIMPLE, when=_DUEL, unless=ICONLESS,
              effect=decker_attacks.attack),
    Operation(advanced.USE_REDECORATE, on=IC, utility=utilities.REDECORATE, cost=SIMPLE, when=_DUEL,
              unless=ICONLESS, effect=decker_attacks.attack),
    Operation(ops.ANALYZE_IC, on=IC, test=CONTROL, utility=ANALYZE, cost=FREE, when=RUNNING,
              effect=analyze.ic),
    Operation(advanced.RELOCATE_TRACE, on=IC, test=CONTROL, utility=utilities.RELOCATE, cost=SIMPLE,
              when=RUNNING | TRACER, unless=FIGHTING | ICONLESS, effect=trace.relocate),
    Operation(advanced.DISARM, on=IC, test=ITS, utility=utilities.DEFUSE, cost=COMPLEX, when=RUNNING | BOMB,
              effect=bomb.disarm),
    Operation(advanced.DISINFECT, on=IC, test=ITS, utility=utilities.PURGE, cost=COMPLEX,
              when=RUNNING | WORM, account=SUPERUSER, effect=worms.disinfect),
    Operation(advanced.CLEAN_FILE, on=IC, test=sheet.COMPUTER, utility=utilities.PURGE, cost=COMPLEX,
              when=RUNNING | WORM, effect=worms.clean),
    Operation(advanced.EVADE, on=IC, test=sheet.EVASION, utility=utilities.CLOAK, cost=SIMPLE, when=_FOE,
              unless=ICONLESS, effect=maneuvers.maneuver),
    Operation(advanced.PARRY, on=IC, test=sheet.EVASION, utility=utilities.CLOAK, cost=SIMPLE, when=_FOE,
              unless=ICONLESS, effect=maneuvers.maneuver),
    Operation(advanced.POSITION, on=IC, test=sheet.EVASION, utility=utilities.CLOAK, cost=SIMPLE, when=_FOE,
              unless=ICONLESS, effect=maneuvers.maneuver),
    Operation(advanced.HOLD, on=IC, cost=COMPLEX, when=_FOE, effect=maneuvers.hold),
    Operation(advanced.SCAN_ICON, on=IC, test=sheet.COMPUTER, utility=utilities.SCANNER, cost=SIMPLE,
              when=_RIVAL, effect=personas.scan),
    Operation(advanced.ANALYZE_OPERATION, on=IC, test=CONTROL, utility=utilities.SNOOPER, cost=SIMPLE,
              when=_RIVAL, account=SECURITY_ACCOUNT, effect=personas.snoop),
    Operation(advanced.BLOCK, on=IC, test=CONTROL, utility=utilities.CRASH, cost=COMPLEX, when=_RIVAL,
              account=SECURITY_ACCOUNT, effect=personas.block),
    Operation(advanced.RESTRICT_ICON, on=IC, test=CONTROL, utility=utilities.VALIDATE, cost=COMPLEX,
              when=_RIVAL, account=SECURITY_ACCOUNT, before=personas.aim, effect=personas.restrict),
    Operation(advanced.EXPOSE_ICON, on=IC, test=CONTROL, utility=utilities.VALIDATE, cost=COMPLEX,
              when=_RIVAL, account=SECURITY_ACCOUNT, before=personas.aim, effect=personas.restrict),
    Operation(advanced.ACT_FOR, on=IC, cost=NO_ACTION, when=_RIVAL, unless=FIGHTING, effect=for_others.offer),
    Operation(advanced.INVALIDATE_RIVAL, on=IC, test=CONTROL, utility=utilities.VALIDATE, cost=COMPLEX,
              when=_RIVAL, account=SUPERUSER, effect=personas.invalidate),
    Operation(advanced.ALTER_IC, on=IC, test=CONTROL, utility=utilities.REDECORATE, cost=COMPLEX,
              when=_ARMED, unless=PERSONA, effect=fiction.alter),
    Operation(ops.RELEASE_IC, on=IC, cost=FREE, when=SUPPRESSED, effect=suppression.release),
)
# fmt: on


def obstacle(run: Run, operation: Operation, thing: Thing) -> Phrase | None:
    word = operation.word
    if word in (advanced.EXPOSE_ICON, advanced.ACT_FOR) and not run.corrected:
        return not_offered()
    if operation.utility == utilities.PURGE and worms.in_a_file(run, thing) != (word == advanced.CLEAN_FILE):
        return not_offered()
    if word == ops.STRIKE and not run.utility(sheet.ATTACK):
        return say.NO_UTILITY, (sheet.ATTACK,)
    return None
