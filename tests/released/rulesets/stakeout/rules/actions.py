"""Carries out a command that the menus have allowed."""

from typing import Final

from jackpoint_rules.stakeout.words import watch

from jackpoint_rules import loader
from jackpoint_rules.contract import SEEN
from jackpoint_rules.kit import marks, pools, rows
from jackpoint_rules.kit import words as kit

_HIT: Final = 4


def perform(run, word, thing, amount):
    if word == kit.JACK_OUT:
        run.say(SEEN, kit.JACKED_OUT)
        run.finish()
        return
    run.again = (word, thing.id, amount)
    pool = [(watch.SKILL, run.decker.rating), (watch.PATIENCE, amount)]
    pools.decker_roll(run, (word,), pool, _HIT, "actions.count", thing.id)
    run.then("turns.advance", 1)


def count(run, number, hits):
    post = run.thing(number)
    post.progress += hits
    left = loader.family("jackpoint_rules.stakeout.sums").still_needed(post)
    run.say(SEEN, watch.HITS, hits, left)
    if not left:
        post.marks |= marks.ANALYZED
        post.keep(watch.REPORT, post.guards)
        for word, value in run.call("status.facts", post, False):
            run.say(SEEN, *rows.sentence(word, value))
