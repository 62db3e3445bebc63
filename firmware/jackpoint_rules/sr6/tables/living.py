"""A technomancer's complex forms, the three tests of Tasking, and the orders that a sprite takes."""

from __future__ import annotations

from typing import Final

from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.combat import attacks
from jackpoint_rules.sr6.core.action import (
    AIMED,
    EITHER_WAY,
    FREE,
    MAJOR,
    MINOR,
    NEEDS_NET,
    NO_RETRY,
    PICKS,
    Action,
)
from jackpoint_rules.sr6.operations import looking
from jackpoint_rules.sr6.technomancy import forms, powers, sprites
from jackpoint_rules.sr6.words import resonance, stats

_THREAD: Final = (stats.ELECTRONICS, stats.RESONANCE)
_TASK: Final = (stats.TASKING, stats.RESONANCE)
_GUARDED: Final = (stats.WILLPOWER, stats.FIREWALL, stats.FIREWALL, stats.FIREWALL)
_WATCHFUL: Final = (stats.INTUITION, stats.DATA_PROCESSING, stats.DATA_PROCESSING, stats.SLEAZE)
_TWICE_ITS_LEVEL: Final = (stats.LEVEL, stats.LEVEL)
_TASKING: Final = NEEDS_NET | EITHER_WAY

# fmt: off
TABLE = (
    Action(resonance.CLEANER, MAJOR, forms.cleaner, 0, _THREAD, price=2),
    Action(resonance.DIFFUSION, MAJOR, forms.diffusion, 0, _THREAD, _GUARDED, 0, NEEDS_NET | PICKS, price=4),
    Action(resonance.EDITOR, MAJOR, forms.editor, 0, _THREAD,
           (stats.INTUITION, stats.FIREWALL, stats.FIREWALL, stats.SLEAZE), 0, EITHER_WAY | PICKS, price=3),
    Action(resonance.EMULATE, MINOR, forms.emulate, traits=PICKS),
    Action(resonance.INFUSION, MAJOR, forms.infusion, 0, _THREAD, (), 4, NEEDS_NET | PICKS, price=4),
    Action(resonance.MIRRORED_PERSONA, MAJOR, forms.keep_up, 0, _THREAD, traits=NEEDS_NET, price=3),
    Action(resonance.PULSE_STORM, MAJOR, forms.pulse_storm, 0, _THREAD,
           (stats.LOGIC, stats.DATA_PROCESSING, stats.DATA_PROCESSING, stats.FIREWALL),
           traits=NEEDS_NET, price=3),
    Action(resonance.PUPPETEER, MAJOR, forms.puppeteer, 0, _THREAD, _GUARDED, traits=PICKS, price=5),
    Action(resonance.RESONANCE_CHANNEL, MAJOR, forms.resonance_channel, 0, _THREAD,
           traits=NEEDS_NET, price=2),
    Action(resonance.RESONANCE_SPIKE, MAJOR, attacks.strike, 0, (stats.CRACKING, stats.RESONANCE), _GUARDED,
           traits=NEEDS_NET | EITHER_WAY | NO_RETRY, price=4),
    Action(resonance.RESONANCE_VEIL, MAJOR, forms.keep_up, 0, _THREAD, _WATCHFUL, traits=NEEDS_NET, price=4),
    Action(resonance.STATIC_BOMB, MAJOR, looking.hide, 0, _THREAD, _WATCHFUL, price=6),
    Action(resonance.STATIC_VEIL, MAJOR, forms.keep_up, 0, _THREAD, _GUARDED, price=3),
    Action(resonance.STITCHES, MAJOR, forms.stitches, 0, _THREAD, price=4),
    Action(resonance.TATTLETALE, MAJOR, forms.tattletale, 0, _THREAD, price=3),
    Action(resonance.DROP_FORM, FREE, forms.drop, traits=PICKS),

    Action(resonance.COURIER, MAJOR, sprites.summon, 0, _TASK, _TWICE_ITS_LEVEL, traits=_TASKING | PICKS),
    Action(resonance.CRACK, MAJOR, sprites.summon, 0, _TASK, _TWICE_ITS_LEVEL, traits=_TASKING | PICKS),
    Action(resonance.DATA, MAJOR, sprites.summon, 0, _TASK, _TWICE_ITS_LEVEL, traits=_TASKING | PICKS),
    Action(resonance.FAULT, MAJOR, sprites.summon, 0, _TASK, _TWICE_ITS_LEVEL, traits=_TASKING | PICKS),
    Action(resonance.MACHINE, MAJOR, sprites.summon, 0, _TASK, _TWICE_ITS_LEVEL, traits=_TASKING | PICKS),
    Action(resonance.REGISTER, marks.HOUR, sprites.register, 0, _TASK, _TWICE_ITS_LEVEL, traits=_TASKING),
    Action(resonance.DECOMPILE, MAJOR, sprites.decompile, 0, _TASK,
           (stats.LEVEL, stats.OWNERS_RESONANCE), traits=_TASKING),
    Action(resonance.DISMISS, FREE, sprites.dismiss),

    Action(resonance.FIGHT, MINOR, powers.order),
    Action(resonance.ERRAND, MINOR, powers.order),
    Action(resonance.COOKIE, MINOR, powers.order, traits=AIMED),
    Action(resonance.HASH, MINOR, powers.order, traits=AIMED),
    Action(resonance.PHANTOM, MINOR, powers.order, traits=AIMED),
    Action(resonance.SUPPRESSION, MINOR, powers.order, traits=AIMED),
    Action(resonance.CAMOUFLAGE, MINOR, powers.order, traits=AIMED),
    Action(resonance.WATERMARK, MINOR, powers.order, traits=AIMED),
    Action(resonance.ELECTRON_STORM, MINOR, powers.order, traits=AIMED),
    Action(resonance.TRAP, MINOR, powers.order, traits=AIMED),
    Action(resonance.DIAGNOSTICS, MINOR, powers.order, traits=AIMED),
    Action(resonance.OVERRIDE, MINOR, powers.order, traits=AIMED),
    Action(resonance.STABILITY, MINOR, powers.order, traits=AIMED),
)
# fmt: on
