"""Lists the keywords of an SR6 scenario file. Saved files hold them, so none may change or go."""

from jackpoint_rules.sr6.words import resonance, software, stats, verbs

ACCESS = {"outsider": 0, "user": 1, "admin": 2}
MODES = {"AR": stats.AR, "cold sim": stats.COLD_SIM, "hot sim": stats.HOT_SIM}
PROGRAMS = {
    "baby monitor": software.BABY_MONITOR,
    "browse": software.BROWSE,
    "configurator": software.CONFIGURATOR,
    "edit": software.EDIT,
    "encryption": software.ENCRYPTION,
    "signal scrubber": software.SIGNAL_SCRUBBER,
    "toolbox": software.TOOLBOX,
    "virtual machine": software.VIRTUAL_MACHINE,
    "armor": software.ARMOR,
    "biofeedback": software.BIOFEEDBACK,
    "blackout": software.BLACKOUT,
    "biofeedback filter": software.BIOFEEDBACK_FILTER,
    "decryption": software.DECRYPTION,
    "defuse": software.DEFUSE,
    "exploit": software.EXPLOIT,
    "fork": software.FORK,
    "lockdown": software.LOCKDOWN,
    "overclock": software.OVERCLOCK,
    "stealth": software.STEALTH,
    "trace": software.TRACE,
}
IC = {
    "acid": software.ACID,
    "binder": software.BINDER,
    "black": software.BLACK,
    "blaster": software.BLASTER,
    "crash": software.CRASH,
    "jammer": software.JAMMER,
    "killer": software.KILLER,
    "marker": software.MARKER,
    "scramble": software.SCRAMBLE,
    "sparky": software.SPARKY,
    "tar baby": software.TAR_BABY,
    "track": software.TRACK,
}
FORMS = {
    "cleaner": resonance.CLEANER,
    "diffusion": resonance.DIFFUSION,
    "editor": resonance.EDITOR,
    "emulate": resonance.EMULATE,
    "infusion": resonance.INFUSION,
    "mirrored persona": resonance.MIRRORED_PERSONA,
    "pulse storm": resonance.PULSE_STORM,
    "puppeteer": resonance.PUPPETEER,
    "resonance channel": resonance.RESONANCE_CHANNEL,
    "resonance spike": resonance.RESONANCE_SPIKE,
    "resonance veil": resonance.RESONANCE_VEIL,
    "static bomb": resonance.STATIC_BOMB,
    "static veil": resonance.STATIC_VEIL,
    "stitches": resonance.STITCHES,
    "tattletale": resonance.TATTLETALE,
}
SPRITES = {
    "courier": resonance.COURIER,
    "crack": resonance.CRACK,
    "data": resonance.DATA,
    "fault": resonance.FAULT,
    "machine": resonance.MACHINE,
}
# The verbs that each specialization helps. Which they are is our ruling.
SPECIALTIES = {
    "cybercombat": verbs.ATTACKS + verbs.FORCINGS,
    "electronic warfare": (verbs.HIDE, verbs.JAM_SIGNALS, verbs.SNOOP, verbs.CHECK_OVERWATCH),
    "hacking": (verbs.PROBE, verbs.BACKDOOR_ENTRY, verbs.SPOOF_COMMAND, verbs.CRACK_FILE),
    "computer": (*verbs.EDITS, verbs.SCAN, verbs.STUDY, verbs.SEARCH),
    "hardware": (verbs.CONTROL_DEVICE, verbs.WATCH, verbs.JUMP_IN, verbs.JACK_OUT),
    "software": (verbs.SET_BOMB, verbs.ENCRYPT_FILE, verbs.HASH_CHECK, verbs.FORMAT_DEVICE),
    "compiling": resonance.SPRITES,
    "decompiling": (resonance.DECOMPILE,),
    "registering": (resonance.REGISTER,),
}
