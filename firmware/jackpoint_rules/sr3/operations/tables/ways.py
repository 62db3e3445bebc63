"""Verbs for links and searches, for waiting, and for leaving."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.sr3.combat import jacking_out
from jackpoint_rules.sr3.core import ending, turns
from jackpoint_rules.sr3.core.verbs import Operation
from jackpoint_rules.sr3.ic import scramble
from jackpoint_rules.sr3.marks import (
    COMPLEX,
    DECK,
    ESCAPE,
    GRID,
    HOOKED,
    HOST,
    LINK,
    LOCKED,
    NO_ACTION,
    OFFLINE,
    OUTSIDE,
    SATELLITE,
    SEEKS_FILE,
    SEEKS_NODE,
    SEEKS_PAYDATA,
    SEEKS_SLAVE,
    SIMPLE,
    TO_HOST,
    TO_LTG,
    TO_RTG,
    TOPIC,
    ULTRAVIOLET,
    WAY_OUT,
)
from jackpoint_rules.sr3.operations import locate, logon
from jackpoint_rules.sr3.systems import tricks
from jackpoint_rules.sr3.uplink import contact
from jackpoint_rules.sr3.words import advanced, gear, ops, utilities
from jackpoint_rules.sr3.words import menus as say
from jackpoint_rules.sr3.words.sheet import ACCESS, BROWSE, CONTROL, DECEPTION, DECRYPT, INDEX
from jackpoint_rules.sr3.words.systems import PERSONAL

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run, Thing

_HELD: Final = HOOKED | ULTRAVIOLET

# fmt: off
TABLE = (
    Operation(ops.DECRYPT_ACCESS, on=LINK, test=ACCESS, utility=DECRYPT, cost=SIMPLE, when=LOCKED,
              unless=SATELLITE, effect=scramble.decrypt),
    Operation(ops.LOGON_RTG, on=LINK, test=ACCESS, utility=DECEPTION, cost=COMPLEX, when=TO_RTG,
              unless=LOCKED | HOOKED, account=PERSONAL, effect=logon.logon),
    Operation(ops.LOGON_LTG, on=LINK, test=ACCESS, utility=DECEPTION, cost=COMPLEX, when=TO_LTG,
              unless=LOCKED | HOOKED, account=PERSONAL, effect=logon.logon),
    Operation(ops.LOGON_HOST, on=LINK, test=ACCESS, utility=DECEPTION, cost=COMPLEX, when=TO_HOST,
              unless=LOCKED | HOOKED, account=PERSONAL, effect=logon.logon),
    Operation(advanced.BREAK_OUT, on=LINK, test=CONTROL, utility=DECEPTION, cost=COMPLEX, when=ESCAPE,
              unless=HOOKED, effect=tricks.break_out),
    Operation(ops.LOCATE_FILE, on=TOPIC, test=INDEX, utility=BROWSE, cost=COMPLEX, when=SEEKS_FILE,
              account=PERSONAL, effect=locate.interrogate),
    Operation(ops.LOCATE_SLAVE, on=TOPIC, test=INDEX, utility=BROWSE, cost=COMPLEX, when=SEEKS_SLAVE,
              account=PERSONAL, effect=locate.interrogate),
    Operation(ops.LOCATE_NODE, on=TOPIC, test=INDEX, utility=BROWSE, cost=COMPLEX, when=SEEKS_NODE,
              account=PERSONAL, effect=locate.interrogate),
    Operation(advanced.LOCATE_PAYDATA, on=TOPIC, test=INDEX, utility=utilities.EVALUATE, cost=COMPLEX,
              when=SEEKS_PAYDATA, effect=locate.paydata),
    Operation(ops.WAIT, on=DECK, cost=NO_ACTION, unless=OUTSIDE, effect=turns.wait),
    Operation(ops.GRACEFUL_LOGOFF, on=WAY_OUT, test=ACCESS, utility=DECEPTION, cost=COMPLEX,
              unless=OUTSIDE | HOOKED, account=PERSONAL, before=ending.shake_traces, effect=ending.log_off),
    Operation(ops.JACK_OUT, on=WAY_OUT, cost=NO_ACTION, unless=OFFLINE | _HELD, effect=ending.jack_out),
    Operation(advanced.TEAR_FREE, on=WAY_OUT, cost=COMPLEX, when=HOOKED, effect=jacking_out.tear_free),
    Operation(advanced.WAKE_UP, on=WAY_OUT, cost=COMPLEX, when=ULTRAVIOLET, unless=HOOKED,
              effect=jacking_out.tear_free),
    Operation(ops.PACK_UP, on=WAY_OUT, cost=NO_ACTION, unless=SATELLITE | GRID | HOST, effect=ending.pack_up),
)
# fmt: on


def obstacle(run: Run, operation: Operation, thing: Thing) -> Phrase | None:
    why_not: Phrase | None = None
    if thing.to and run.system.realm == OFFLINE and not run.uplink.way:
        why_not = contact.no_black_box(run, run.uplink.constellation)
    if operation.word == advanced.LOCATE_PAYDATA and not (
        run.utility(utilities.EVALUATE) or run.decker.tag(gear.OTAKU)
    ):
        return say.NO_UTILITY, (utilities.EVALUATE,)
    return why_not
