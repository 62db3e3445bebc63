"""Edit File and Control Device: Electronics + Logic against the target's defence. The decker wins a tie."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import SEEN
from jackpoint_rules.kit import pools, texts, workings
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.scanner import menus
from jackpoint_rules.sr6.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


def oppose(run: Run, word: int, thing: Thing, hits: int) -> None:
    if word not in menus.verbs(run, thing):  # the GM has switched it off while the player was rolling
        run.say(SEEN, say.RESISTS, thing.name)
        return
    dice = menus.defence_against(word, thing)
    if pools.roll(run, (say.DEFENDS, thing.name), [(say.DEFENCE, dice)], marks.HIT) > hits:
        thing.failures += 1
        run.say(SEEN, say.RESISTS, thing.name)
        return
    thing.failures, run.again = 0, ()
    if word in run.operations:
        workings.move(run, thing, word)
    elif text := texts.read(run, thing.story_entry):
        run.say(SEEN, kit.SETS, thing.name, text)
