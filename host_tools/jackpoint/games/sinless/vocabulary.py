"""Lists the keywords of a Sinless scenario file. Saved files hold them, so none may change or go."""

from jackpoint_rules.sinless.words import sheet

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


def _macros(*words: int) -> dict[str, int]:
    keywords = {word: keyword for keyword, word in MACROS.items()}
    return {keywords[word]: word for word in words}


HOST_RESTRICTIONS = _macros(*sheet.HOST_RESTRICTIONS, *sheet.COMMON_RESTRICTIONS)
NODE_RESTRICTIONS = _macros(*sheet.NODE_RESTRICTIONS, *sheet.COMMON_RESTRICTIONS)
