"""The Matrix actions that are aimed at something."""

from __future__ import annotations

from typing import Final

from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.combat import attacks
from jackpoint_rules.sr6.core.action import (
    A_LINKED,
    EITHER_WAY,
    FORKS,
    FREE,
    ILLEGAL,
    MAJOR,
    MINOR,
    NEEDS_NET,
    NO_RETRY,
    PICKS,
    S_LINKED,
    Action,
)
from jackpoint_rules.sr6.operations import access, devices, files, looking
from jackpoint_rules.sr6.words import stats, verbs

_HACK: Final = (stats.CRACKING, stats.LOGIC)
_USE: Final = (stats.ELECTRONICS, stats.LOGIC)
_LOOK: Final = (stats.ELECTRONICS, stats.INTUITION)
_GUARDED: Final = (stats.WILLPOWER, stats.FIREWALL, stats.FIREWALL, stats.FIREWALL)
_HARDENED: Final = (stats.DATA_PROCESSING, stats.FIREWALL)
_EDITING: Final = (stats.INTUITION, stats.FIREWALL, stats.FIREWALL, stats.SLEAZE)
_FORCING: Final = ILLEGAL | A_LINKED | EITHER_WAY | FORKS
_SNEAKING: Final = ILLEGAL | S_LINKED | EITHER_WAY
_USER: Final = marks.USER
_ADMIN: Final = marks.ADMIN

# fmt: off
TABLE = (
    Action(verbs.PROBE, marks.MINUTE, access.probe, 0, _HACK, _GUARDED, traits=_SNEAKING | NO_RETRY),
    Action(verbs.BACKDOOR_ENTRY, MAJOR, access.backdoor_entry, 0, _HACK, _GUARDED, traits=_SNEAKING),
    Action(verbs.BRUTE_FORCE, MAJOR, access.brute_force, 0, _HACK, _GUARDED, traits=_FORCING),
    Action(verbs.FORCE_ADMIN, MAJOR, access.brute_force, 0, _HACK, _GUARDED, traits=_FORCING),
    Action(verbs.DROP_ACCESS, MINOR, access.drop),

    Action(verbs.COPY, MAJOR, files.edit, _USER, _USE, _EDITING, traits=EITHER_WAY),
    Action(verbs.ALTER, MAJOR, files.edit, _USER, _USE, _EDITING, traits=EITHER_WAY),
    Action(verbs.ERASE, MAJOR, files.edit, _USER, _USE, _EDITING, traits=EITHER_WAY),
    Action(verbs.PLANT_FILE, MAJOR, files.plant, _USER, _USE, _EDITING),
    Action(verbs.CRACK_FILE, MAJOR, files.crack, _USER, _HACK,
           (stats.ENCRYPTION_RATING, stats.ENCRYPTION_RATING), traits=ILLEGAL | EITHER_WAY),
    Action(verbs.DISARM_BOMB, MAJOR, files.disarm, _USER, _HACK,
           (stats.BOMB_RATING, stats.BOMB_RATING), traits=NEEDS_NET | EITHER_WAY),
    Action(verbs.SET_BOMB, MAJOR, files.set_bomb, _ADMIN, _USE,
           (kit.RATING, kit.RATING), traits=ILLEGAL | NEEDS_NET | PICKS),
    Action(verbs.ENCRYPT_FILE, MAJOR, files.encrypt, _USER, _USE),
    Action(verbs.HASH_CHECK, MAJOR, files.hash_check, _USER, _USE, hits_to_reach=4, traits=ILLEGAL),

    Action(verbs.FALSIFY, MAJOR, devices.command, _USER, _USE, _EDITING, traits=PICKS),
    Action(verbs.CONTROL_DEVICE, MAJOR, devices.control_device, _USER, _USE, _GUARDED, traits=PICKS),
    Action(verbs.SPOOF_COMMAND, MAJOR, devices.command, 0, _HACK, _HARDENED, traits=ILLEGAL | PICKS),
    Action(verbs.WATCH, MAJOR, devices.watch, _USER, _USE, _GUARDED),
    Action(verbs.JUMP_IN, MAJOR, devices.jump_in, _USER, _USE, _GUARDED),
    Action(verbs.LET_GO, FREE, devices.let_go),
    Action(verbs.SNOOP, MAJOR, devices.snoop, _ADMIN, _HACK,
           (stats.LOGIC, stats.FIREWALL) + _HARDENED, traits=ILLEGAL),
    Action(verbs.TRACE_ICON, MAJOR, devices.trace, _ADMIN, _LOOK,
           (stats.WILLPOWER, stats.SLEAZE, stats.FIREWALL, stats.SLEAZE), traits=ILLEGAL),
    Action(verbs.REBOOT_DEVICE, MAJOR, devices.reboot, _ADMIN, _USE, _GUARDED),
    Action(verbs.FORMAT_DEVICE, MAJOR, devices.format_device, _ADMIN, _USE, _GUARDED),
    Action(verbs.CRASH_PROGRAM, MAJOR, devices.crash_program, _ADMIN, _HACK,
           (stats.DATA_PROCESSING, kit.RATING), traits=ILLEGAL | PICKS),

    Action(verbs.DATA_SPIKE, MAJOR, attacks.strike, 0, _HACK, _HARDENED, traits=_FORCING | NO_RETRY),
    Action(verbs.TARPIT, MAJOR, attacks.strike, 0, _HACK, _HARDENED, traits=_FORCING | NO_RETRY),
    Action(verbs.ERASE_SIGNATURE, MAJOR, looking.erase_signature, _USER, _USE, _GUARDED, traits=ILLEGAL),
    Action(verbs.STUDY, MAJOR, looking.study, 0, _LOOK,
           (stats.WILLPOWER, stats.SLEAZE, kit.RATING, stats.SLEAZE), traits=NEEDS_NET),
)
# fmt: on
