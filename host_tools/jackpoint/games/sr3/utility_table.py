"""Lists each utility's class, size multiplier and legal options, as the book does."""

from jackpoint_rules.sr3.words import combat, sheet, utilities

_ANY = ("adaptive", "bug-ridden", "crashguard", "optimization")
_AIMED = (*_ANY, "one-shot", "selective", "targeting")

# Each row is a class of utility, the options that its members can take, and the size multiplier of each.
UTILITIES: tuple[tuple[str, tuple[str, ...], dict[int, int]], ...] = (
    (
        "operational",
        (*_ANY, "dinab", "noise", "one-shot", "sensitive", "sneak", "squeeze"),
        dict.fromkeys((sheet.BROWSE, utilities.COMMLINK, sheet.DECRYPT, utilities.ENCRYPT), 1)
        | dict.fromkeys((sheet.DECEPTION, utilities.DEFUSE, utilities.DOORSTOP, utilities.EVALUATE), 2)
        | dict.fromkeys((utilities.PURGE, sheet.READ_WRITE, utilities.REDECORATE, utilities.RELOCATE), 2)
        | dict.fromkeys((utilities.SNOOPER, utilities.TRIANGULATION), 2)
        | dict.fromkeys((sheet.ANALYZE, utilities.CAMO, utilities.CRASH, utilities.MIRRORS), 3)
        | dict.fromkeys((utilities.SCANNER, utilities.SNIFFER, sheet.SPOOF, utilities.SWERVE), 3)
        | {utilities.VALIDATE: 4},
    ),
    (
        "special",
        (*_ANY, "squeeze"),
        dict.fromkeys((utilities.CELLULAR_LINK, utilities.LASER_LINK, utilities.MASER_LINK), 1)
        | dict.fromkeys((utilities.MICROWAVE_LINK, utilities.RADIO_LINK), 1)
        | dict.fromkeys((utilities.COMPRESSOR, utilities.GUARDIAN, utilities.SATELLITE_LINK), 2)
        | {utilities.REMOTE_CONTROL: 3, sheet.SLEAZE: 3, utilities.BATTLETAC: 5}
        | {sheet.BLACK_BOX: 5, utilities.TRACK: 8},
    ),
    (
        "offensive",
        (*_AIMED, "area", "chaser", "dinab", "limit", "penetration", "stealth"),
        {sheet.ATTACK: 2},  # see `vocabulary.attack_multiplier`
    ),
    ("offensive", _AIMED, {utilities.BLACK_HAMMER: 20, utilities.KILLJOY: 10}),
    (
        "offensive",
        (*_AIMED, "area", "dinab"),
        dict.fromkeys(utilities.ERODES, 3) | {utilities.SLOW: 4},
    ),
    ("offensive", (*_AIMED, "dinab"), {utilities.HOG: 3}),
    ("offensive", (*_ANY, "dinab", "one-shot", "stealth", "targeting"), {utilities.STEAMROLLER: 3}),
    ("defensive", _ANY, {sheet.ARMOR: 3, utilities.SHIELD: 4}),
    ("defensive", (*_ANY, "one-shot"), {utilities.CLOAK: 3, utilities.LOCK_ON: 3}),
    ("defensive", (*_ANY, "dinab"), {utilities.MEDIC: 4}),
    ("defensive", (*_ANY, "dinab", "one-shot"), {utilities.RESTORE: 3}),
    (
        "worm",
        ("optimization", "selective"),
        dict.fromkeys(combat.WORMS, 2) | {combat.DATAWORM: 3},
    ),
)
