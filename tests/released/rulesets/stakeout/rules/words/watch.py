"""A ruleset on the kit numbers its words from 300."""

from typing import Final

POST: Final = 300
"""Post"""
WATCH: Final = 301
"""Watch
Each die that shows 4 or more is a hit."""
EXTRA: Final = 302
"""Extra dice <{}>"""
SKILL: Final = 303
"""Skill"""
PATIENCE: Final = 304
"""Patience"""
HITS: Final = 305
"""Hits: {}. To go: {}."""
GUARDS: Final = 306
"""Guards"""
COUNTED: Final = 307
"""Counted"""
HOUR: Final = 308
"""Hour {} begins."""
WATCHING: Final = 309
"""Watching"""
REPORT: Final = 310
"""{} has {} guards."""
RELIEVE: Final = 311
"""Change the guard"""
