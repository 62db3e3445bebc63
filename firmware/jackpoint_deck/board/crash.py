"""Keeps the traceback when the firmware fails, says so on the panel, and starts again."""

from __future__ import annotations

import sys
import time
from io import StringIO
from typing import TYPE_CHECKING, Final

import machine

from jackpoint_deck import canvas, words
from jackpoint_deck.board import ports
from jackpoint_deck.storage import Storage
from jackpoint_deck.store import tracebacks
from jackpoint_deck.store.boot_count import FAILED_BOOTS
from jackpoint_deck.ui.text import wrap

if TYPE_CHECKING:
    from jackpoint_deck.deck import Deck

_READING_MS: Final = 3000


def _traceback(error: Exception) -> str:
    text = StringIO()
    sys.print_exception(error, text)
    try:
        with ports.asset("volumes") as volumes:
            return tracebacks.in_the_source(text.getvalue(), volumes)
    except Exception:  # whatever has failed may take this with it
        return text.getvalue()


def report(error: Exception, deck: Deck | None) -> None:
    storage = Storage("/data")
    boots = storage.read("boots")
    try:
        with storage.open("crash", "w") as file:
            file.write(_traceback(error))
        storage.write("boots", ((boots[:-1] if boots.endswith(b".") else boots) + b"!",))
    except OSError:
        if not deck:  # with no count, a restart could repeat for ever
            return
    if deck:
        lines = wrap(deck.navigator.text.render((words.CRASHED,)), canvas.COLUMNS)
        for row in range(canvas.ROWS):
            deck.canvas.put(row, lines.pop(0) if lines and row >= canvas.HEADER else "")
        while deck.canvas.dirty:
            deck.canvas.flush_one()
    if len(boots) < 2 * FAILED_BOOTS:  # after that safe mode has failed too, and the REPL is the only help
        time.sleep_ms(_READING_MS)
        machine.reset()
