"""Where each value stands in the lists that the state holds. Scenarios and snapshots store them so."""

from typing import Final

from jackpoint_rules.sr3.words import sheet

# `Decker.persona`
BOD: Final = sheet.PERSONA_RATINGS.index(sheet.BOD)
EVASION: Final = sheet.PERSONA_RATINGS.index(sheet.EVASION)
MASKING: Final = sheet.PERSONA_RATINGS.index(sheet.MASKING)
SENSOR: Final = sheet.PERSONA_RATINGS.index(sheet.SENSOR)

# `System.ratings` and `System.seen`
CONTROL: Final = sheet.SYSTEM_RATINGS.index(sheet.CONTROL)
SECURITY_VALUE: Final = sheet.SYSTEM_RATINGS.index(sheet.SECURITY)

# A step of `System.sheaf`
TRIGGER: Final = 0

# `Uplink.line`
ACCESS_MODIFIER: Final = 0
TRACE_MODIFIER: Final = 1
IO_SPEED: Final = 2
BASE_BANDWIDTH: Final = 3

# An entry of `Run.left`
LEFT_ALERT: Final = 0
LEFT_FIRED: Final = 1
LEFT_SEEN: Final = 2
LEFT_SEEN_TALLY: Final = 3
LEFT_TAGS: Final = 4
LEFT_AT: Final = 5  # seconds
LEFT_THINGS: Final = 6  # the place, marks and progress of each that differs from the scenario

# A tag
WORD: Final = 0
LEVEL: Final = 1
