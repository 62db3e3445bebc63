"""What the GM may change."""

from jackpoint_rules.stakeout.words import watch

from jackpoint_rules.kit import marks
from jackpoint_rules.kit import words as kit


def controls(run, thing):
    if not thing.id:
        return []
    return [(watch.GUARDS, "guards", 0, 20), (kit.REVEALED, marks.KNOWN), (watch.RELIEVE, "gm.relieve")]


def relieve(run, post):
    post.progress = 0
    post.marks &= ~marks.ANALYZED


def settle(run):
    pass
