"""Lists the keywords of a Savage Worlds scenario file. Saved files hold them, so none may change or go."""

from jackpoint_rules.savage import marks
from jackpoint_rules.savage.words import sheet

DICE = {"untrained": 0, "d4": 4, "d6": 6, "d8": 8, "d10": 10, "d12": 12}
"""The sides of each. A file may also give just that number."""
ROLES = {"utility": sheet.UTILITY, "security": sheet.SECURITY}
ACCESS = {"wireless": marks.WIRELESS, "wired": 0}
