"""What the decker does alone: looking, moving, leaving, and minding the deck."""

from __future__ import annotations

from typing import Final

from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import ending, waiting
from jackpoint_rules.sr6.core.action import (
    AIMED,
    EITHER_WAY,
    FREE,
    ILLEGAL,
    MAJOR,
    MINOR,
    NO_RETRY,
    PICKS,
    Action,
)
from jackpoint_rules.sr6.operations import looking, own_deck, travel
from jackpoint_rules.sr6.words import stats, verbs

_HACK: Final = (stats.CRACKING, stats.LOGIC)
_LOOK: Final = (stats.ELECTRONICS, stats.INTUITION)

# fmt: off
TABLE = (
    Action(verbs.SCAN, MAJOR, looking.scan, 0, _LOOK),
    Action(verbs.SEARCH, 10 * marks.MINUTE, looking.search, 0, _LOOK, traits=AIMED),
    Action(verbs.HIDE, MAJOR, looking.hide, 0, (stats.CRACKING, stats.INTUITION),
           (stats.INTUITION, stats.DATA_PROCESSING, stats.DATA_PROCESSING, stats.SLEAZE), traits=ILLEGAL),
    Action(verbs.ENTER, MINOR, travel.enter),
    Action(verbs.EXIT_HOST, MINOR, travel.exit_host),
    Action(verbs.MOVE, MINOR, travel.move, traits=AIMED),
    Action(verbs.REBOOT, MAJOR, travel.reboot),
    Action(verbs.WAIT, FREE, waiting.wait, traits=PICKS),
    Action(verbs.END_TURN, FREE, waiting.end_turn),
    Action(verbs.JACK_OUT, MAJOR, ending.jack_out, 0, (stats.ELECTRONICS, stats.WILLPOWER),
           (stats.CHARISMA, stats.DATA_PROCESSING, stats.ATTACK, stats.DATA_PROCESSING),
           traits=EITHER_WAY | NO_RETRY),
    Action(verbs.CALL_FOR_HELP, MINOR, ending.call_for_help),

    Action(verbs.FULL_DEFENSE, MAJOR, own_deck.full_defense),
    Action(verbs.CHECK_OVERWATCH, MAJOR, own_deck.check_overwatch, 0, _HACK, hits_to_reach=4, traits=ILLEGAL),
    Action(verbs.JAM_SIGNALS, MAJOR, own_deck.jam_signals, 0, _HACK, traits=ILLEGAL),
    Action(verbs.SEND_MESSAGE, MINOR, own_deck.cue),
    Action(verbs.CHANGE_ICON, MINOR, own_deck.cue),
    Action(verbs.RECONFIGURE, MINOR, own_deck.reconfigure, traits=PICKS),
    Action(verbs.PROGRAMS, MINOR, own_deck.switch_program, traits=PICKS),
    Action(verbs.SWITCH_MODE, MINOR, own_deck.switch_mode, traits=PICKS),
    Action(verbs.RUN_SILENT, MINOR, own_deck.run_silent),
    Action(verbs.AUTO_END, FREE, own_deck.change_setting),
    Action(verbs.OFFER_EDGE, FREE, own_deck.change_setting),
    Action(kit.REAL_DICE, FREE, own_deck.change_setting),
)
# fmt: on
