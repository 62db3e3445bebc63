"""Lists the keywords of a Savage Worlds scenario file. Saved files hold them, so none may change or go."""

from jackpoint_rules.savage import marks
from jackpoint_rules.savage.words import full, sheet

DICE = {"untrained": 0, "d4": 4, "d6": 6, "d8": 8, "d10": 10, "d12": 12}
"""The sides of each. A file may also give just that number."""
ROLES = {"utility": sheet.UTILITY, "security": sheet.SECURITY}
ACCESS = {"wireless": marks.WIRELESS, "wired": 0}
EDGES = {
    "quick": full.QUICK,
    "level headed": full.LEVEL_HEADED,
    "improved level headed": full.IMPROVED_LEVEL_HEADED,
    "calculating": full.CALCULATING,
    "luck": full.LUCK,
    "great luck": full.GREAT_LUCK,
    "elan": full.ELAN,
    "combat reflexes": full.COMBAT_REFLEXES,
    "nerves of steel": full.NERVES_OF_STEEL,
    "improved nerves of steel": full.IMPROVED_NERVES_OF_STEEL,
    "killer instinct": full.KILLER_INSTINCT,
    "reliable": full.RELIABLE,
    "mr fix it": full.MR_FIX_IT,
    "hesitant": full.HESITANT,
}
TASKS = {"none": (0, 0), "challenging": (4, 3), "difficult": (6, 4), "complex": (8, 5)}
"""The tokens and the rounds of each."""
INTERRUPTS = {"hacking": sheet.HACKING, "athletics": sheet.ATHLETICS, "agility": sheet.AGILITY}
