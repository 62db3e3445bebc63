"""The frame parser, given rubbish, damaged frames, and frames that are whole but make no sense."""

import random
import subprocess
import zlib

from jackpoint.build import micropython
from jackpoint_link import frames
from tests.support import fuzzing

HELLO = frames.pack(frames.TO_DECK, 0, frames.HELLO, 0, 0, 0, b"feedf00d")
SALT = zlib.crc32(b"feedf00d0123abcd")
NOTHING = b"-".hex()


def on_both(bytecode, lines):
    given = [line.hex() for line in (HELLO, *lines)]
    command = [*micropython.current().command, fuzzing.__file__]
    environment = {"MICROPYPATH": str(bytecode)}
    micro = subprocess.check_output(command, input="\n".join(given) + "\n", env=environment, text=True)
    assert micro.splitlines() == list(fuzzing.outcomes(given))
    return [outcome.split() for outcome in micro.splitlines()[1:]]


def whole(chance):
    kind, counters = chance.choice(b"MLP"), (chance.randrange(top) for top in (4096, 256, 256))
    return frames.pack(frames.TO_DECK, SALT, kind, *counters, chance.randbytes(40).hex().encode())[:-1]


def damaged(chance):
    line = bytearray(whole(chance))
    place = chance.randrange(len(line) - 1)
    match chance.randrange(4):
        case 0:
            line[place] ^= chance.randrange(1, 256)
        case 1:
            del line[place : place + chance.randint(1, 30)]
        case 2:
            line.insert(max(2, place), chance.choice(b"\0\r\xff~ "))
        case _:
            line = frames.TO_DECK + chance.randbytes(chance.randrange(120))
    return bytes(line)


def test_nothing_damaged_is_taken_and_everything_whole_is(bytecode):
    chance = random.Random(1)
    lines = [(whole if number % 10 == 0 else damaged)(chance) for number in range(10_000)]
    payloads = [payload for payload, _, _ in on_both(bytecode, lines)]
    assert payloads == [NOTHING if number % 10 else line[10:-8].hex() for number, line in enumerate(lines)]


def test_any_fields_behind_a_right_check_are_read_alike_and_stop_neither_interpreter(bytecode):
    chance, lines = random.Random(2), []
    for _ in range(10_000):
        counters = bytes(chance.choices(b"0000000000000001f" * 4 + b"Fx-+_ \0\xff", k=7))
        body = frames.TO_DECK + bytes([chance.choice(b"MMLLPW?\xff")]) + counters + chance.randbytes(9)
        lines.append(body + frames.check(body, SALT))
    assert sum(message != NOTHING for _, message, _ in on_both(bytecode, lines)) > 0
