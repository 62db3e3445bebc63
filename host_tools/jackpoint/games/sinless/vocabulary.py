"""Lists the keywords of a Sinless scenario file. Saved files hold them, so none may change or go."""

from jackpoint_rules.sinless.words import full, programs, sheet

WAYS_IN = {
    "nerve rig": sheet.NERVE_RIG,
    "datajack": sheet.DATAJACK,
    "nerve wreath": sheet.NERVE_WREATH,
    "terminal": sheet.TERMINAL,
}
NODES = {"physical": sheet.PHYSICAL, "virtual": sheet.VIRTUAL, "pointer": sheet.POINTER}
ENTITIES = {"ice": sheet.ICE, "avatar": sheet.AVATAR, "ai": sheet.AI}
MASKS = {"itself": 0, "physical": sheet.PHYSICAL, "virtual": sheet.VIRTUAL} | ENTITIES
MACROS = {
    "logoff": sheet.LOGOFF,
    "contact": sheet.CONTACT,
    "analyze": sheet.ANALYZE,
    "key": sheet.KEY,
    "search": sheet.SEARCH,
    "map": sheet.MAP,
    "locate": sheet.LOCATE,
    "connect": sheet.CONNECT,
    "modify security": sheet.MODIFY_SECURITY,
    "read": sheet.READ,
    "write": sheet.WRITE,
    "control": sheet.CONTROL,
    "shift": sheet.SHIFT,
    "attack": sheet.ATTACK,
    "disguise": sheet.DISGUISE,
    "steal key": sheet.STEAL_KEY,
    "force access": sheet.FORCE_ACCESS,
}
SITES = {"open": full.OPEN_SITE, "secure": full.SECURE_SITE, "red": full.RED_SITE, "black": full.BLACK_SITE}
DIFFICULTIES = {"veteran": 4, "professional": 5, "prime": 6}
"""The players' target number on each kind of run."""
PROGRAMS = {
    "acid burn": programs.ACID_BURN,
    "alert monitor": programs.ALERT_MONITOR,
    "analysis locus": programs.ANALYSIS_LOCUS,
    "corrupt IFF": programs.CORRUPT_IFF,
    "crack encryption": programs.CRACK_ENCRYPTION,
    "de-rez": programs.DE_REZ,
    "device control": programs.DEVICE_CONTROL,
    "encrypt file": programs.ENCRYPT_FILE,
    "ghost protocol": programs.GHOST_PROTOCOL,
    "shadow protocols": programs.SHADOW_PROTOCOLS,
    "decoy": programs.DECOY,
    "electric strike": programs.ELECTRIC_STRIKE,
    "emotional influence": programs.EMOTIONAL_INFLUENCE,
    "hypnotic projection": programs.HYPNOTIC_PROJECTION,
    "refraction field": programs.REFRACTION_FIELD,
    "situational advantage": programs.SITUATIONAL_ADVANTAGE,
    "sonic sickness": programs.SONIC_SICKNESS,
    "targeted disruption": programs.TARGETED_DISRUPTION,
    "universal translator": programs.UNIVERSAL_TRANSLATOR,
    "vent gas": programs.VENT_GAS,
    "vermin call": programs.VERMIN_CALL,
}


def _macros(*words: int) -> dict[str, int]:
    keywords = {word: keyword for keyword, word in MACROS.items()}
    return {keywords[word]: word for word in words}


HOST_RESTRICTIONS = _macros(*sheet.HOST_RESTRICTIONS, *sheet.COMMON_RESTRICTIONS)
NODE_RESTRICTIONS = _macros(*sheet.NODE_RESTRICTIONS, *sheet.COMMON_RESTRICTIONS)
