"""Works out what a button leads to while the player is still looking at the screen.

It presses the button on a copy of the screen, keeps the outcome as a guess, and puts everything back. So a
guess is what the press itself would have shown. It never carries out a command: for one, it loads the rules.

A family: the rarely used half of `Navigator`, whose fields it sets.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.buttons import BACK, DOWN, OK, UP
from jackpoint_deck.canvas import ROWS, WIDTH
from jackpoint_deck.ui.navigator import AT_THE_LAST, MOVES, PENDING, THE_RULES
from jackpoint_rules import loader
from jackpoint_rules.contract import PLAYER

if TYPE_CHECKING:
    from jackpoint_deck.ui.navigator import Guess, Navigator

_ROOM: Final = 9000  # bytes, beyond the room to work in: a long menu and two frames
_A_FRAME: Final = 1300
_SHORT: Final = 12000
_FOR_ANOTHER: Final = 6000


class _Interrupted(BaseException):
    """The player has done something else."""


def take_a_step(navigator: Navigator, due: int) -> bool:
    """Does the first of what is `due`. If another button interrupts it, it is still to do.

    False if it cannot begin, since a button has moved and has yet to settle.
    """
    step = _next_step(navigator, due)
    canvas, guesses, buttons = navigator.canvas, navigator.guesses, navigator.buttons
    button = _button_for(navigator, step)

    if buttons.read() & ~buttons.stuck != buttons.down:
        return False

    def heed() -> None:
        down = buttons.read() & ~buttons.stuck
        if down & ~buttons.down and down & ~MOVES and down not in guesses:
            canvas.mark()
        if down != OK if step == AT_THE_LAST else down & ~(button | buttons.down):
            raise _Interrupted
        if loader.room < 0:  # it would collect at every turn
            raise MemoryError

    try:
        loader.meanwhile = heed
        for other in (UP, DOWN, BACK) if step == AT_THE_LAST else ():  # they make way for the rules
            guesses.pop(other, None)
        if step >= THE_RULES:
            _load_the_rules(navigator)
        elif button & MOVES or (button and loader.to_spare() >= _ROOM):
            _guess(navigator, button)
    except _Interrupted:
        step &= AT_THE_LAST
    except Exception:  # the player has not asked for that screen, and may never
        pass
    finally:
        loader.meanwhile = None
    navigator.unguessed &= ~step
    return True


def _next_step(navigator: Navigator, due: int) -> int:
    """On a new screen, the first move is most likely down a list or up a dial."""
    if due & MOVES == MOVES:
        return UP if navigator.choice and navigator.choice.menu.dial else DOWN
    return due & -due


def _button_for(navigator: Navigator, step: int) -> int:
    """0 if it is not worth a guess."""
    choice = navigator.screen is navigator.choice and navigator.choice
    if navigator.screen.whole or (not choice and step & MOVES):
        return 0
    return 0 if choice and step == BACK and not navigator.trail else step


def _guess(navigator: Navigator, button: int) -> None:
    canvas, guesses = navigator.canvas, navigator.guesses
    before, unguessed = _as_it_stands(navigator), navigator.unguessed
    try:
        _stand_in(navigator)
        navigator.answer(button)
        if navigator.screen.hints is None:
            navigator.offer()
        guesses[button] = _as_it_stands(navigator)
    finally:
        navigator.take_up(before)
        navigator.canvas, navigator.guesses, navigator.unguessed = canvas, guesses, unguessed
        navigator.crowded = False
    game, path = navigator.store.game, guesses[button][PENDING]
    if button == OK and not path:  # the cursor may yet go back the way it came
        navigator.unguessed |= MOVES & ~sum(guesses)
    if path and game and not game.state.over:  # a roll needs much of what its form does
        mark = loader.uses
        game.rules.choices(game.state, PLAYER, path[:-1])
        navigator.for_the_roll = loader.used_since(mark)


def _load_the_rules(navigator: Navigator) -> None:
    """For the command that OK gives: the families that its form needed, and those that the last one did."""
    game, guess = navigator.store.game, navigator.guesses.get(OK)
    if guess and guess[PENDING]:
        needed = [] if not game or game.state.over else list(navigator.for_the_roll) + list(game.needed)
        _keep_only(game.state.package if game else "", needed)


def _keep_only(package: str, keys: list[int]) -> None:
    """Drops the other families if the heap is short, and brings these in for as long as they fit."""
    held = set(keys) & set(loader.used_since(-1))
    for key in held:
        loader.recall(package, key)
    if loader.room < _SHORT:
        loader.drop(loader.EVERYTHING, len(held))
    if loader.room < loader.AMPLE:
        loader.collect()
    for key in keys:
        if loader.room > _FOR_ANOTHER:
            loader.recall(package, key)
    loader.grown = False


def _stand_in(navigator: Navigator) -> None:
    """Puts a copy in place of all that a press may change."""
    choice, screen = navigator.choice, navigator.screen
    navigator.trail, navigator.guesses = navigator.trail[:], {}
    navigator.canvas = _copy(navigator.canvas, True)
    if choice:
        navigator.screen = navigator.choice = _copy(choice, False)
        navigator.choice.menu = _copy(choice.menu, False)
    if screen is not choice:
        navigator.screen = _copy(screen, True)


def _copy(original: Any, with_lists: bool) -> Any:
    copy = object.__new__(type(original))
    for name, value in original.__dict__.items():
        setattr(copy, name, value[:] if with_lists and isinstance(value, list) else value)
    return copy


def _as_it_stands(navigator: Navigator) -> Guess:
    """The frame is in rows, since the heap may have no stretch free for all of it."""
    loader.reserve(_A_FRAME)
    pixels = navigator.canvas.display.buffer
    return (
        [pixels[row * WIDTH : (row + 1) * WIDTH] for row in range(ROWS)],
        navigator.pending,
        navigator.screen,
        navigator.choice,
        navigator.trail,
        navigator.frames,
        navigator.cue,
        navigator.pause_ms,
    )
