"""A module that does nothing but mention every name in the firmware.

MicroPython keeps each name that it has loaded, in tables that double. Left to itself it would ask for 2 or
4 KB in one piece in the middle of play. A heap that has no such piece takes the radio's memory for it, and
never gives that back. So the deck loads this module first, while the heap is whole.

The first five tables hold 620 names, beside those that MicroPython has built in. One more name than that
costs a sixth, of 4.5 KB.
"""

from collections.abc import Iterable, Iterator, Mapping

PATH = "assets/names.mpy"
# A deck that has these parts loads them at power-on too, so one that has not is spared their names.
_OF_PARTS = {
    "jackpoint_deck/board/extras.mpy",
    *(
        f"jackpoint_deck/parts/{name}.mpy"
        for name in ("battery", "charge", "datajack", "light", "outputs", "piezo", "unplugging")
    ),
}
_HEADER = 4
_MADE_IN_PLAY = "0123456789 \n\1\2\3\4\5\6\7"  # `chr`, or a loop over a string, makes a name of a character
LONGEST_STRING = 10  # the compiler makes a name of a string up to this long


def _number(code: Iterator[int]) -> int:
    """Seven bits to a byte, the highest first. The top bit means that more follow."""
    value = 0
    for byte in code:
        value = value << 7 | byte & 0x7F
        if byte < 0x80:
            break
    return value


def names_in(bytecode: bytes) -> Iterator[str]:
    """Those in the table at the start of an .mpy file, less the ones that every MicroPython has."""
    code = iter(bytecode[_HEADER:])
    count, _constants = _number(code), _number(code)
    for _ in range(count):
        length, built_in = divmod(_number(code), 2)
        if not built_in:
            yield bytes(next(code) for _ in range(length + 1))[:-1].decode()


def on_every_deck(modules: Mapping[str, bytes]) -> list[bytes]:
    return [bytecode for path, bytecode in modules.items() if path not in _OF_PARTS]


def source(modules: Iterable[bytes]) -> str:
    names = sorted({name for bytecode in modules for name in names_in(bytecode)}.union(_MADE_IN_PLAY))
    return "def _():\n" + "".join(f"    {_mention(name)}\n" for name in names)


def _mention(name: str) -> str:
    """A long one is an identifier, or the dotted name of a module."""
    if len(name.encode()) <= LONGEST_STRING:
        return f"_ = {name!r}"
    return f"import {name}" if all(map(str.isidentifier, name.split("."))) else "pass"
