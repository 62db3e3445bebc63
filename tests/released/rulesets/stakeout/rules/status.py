"""What is known of the watcher, and of each post."""

from jackpoint_rules.stakeout.words import watch

from jackpoint_rules.kit import marks


def facts(run, thing, secrets):
    if not thing.id:
        return [(watch.SKILL, thing.rating)]
    return [(watch.GUARDS, thing.guards if secrets or thing.marks & marks.ANALYZED else None)]
