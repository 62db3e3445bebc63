"""A maker's program for a deck on other hardware. It prints what the public classes do for it."""

import io
import random
import sys
import zlib

from jackpoint.maker import assets
from jackpoint_deck import buttons, canvas
from jackpoint_deck.deck import Deck
from jackpoint_deck.oled import Oled
from jackpoint_deck.storage import Storage

FONT = bytes(0 if 160 <= at < 165 else at * 37 % 127 for at in range(640))


class Display:
    found = True

    def __init__(self):
        self.buffer, self.glass = bytearray(1024), bytearray(1024)

    def send(self, page):
        self.glass[128 * page : 128 * page + 128] = self.buffer[128 * page : 128 * page + 128]

    def start(self):
        pass

    def light(self, level):
        print("light", level)

    def invert(self, inverted):
        pass


class Wire:
    def writeto(self, address, data):
        pass

    def writevto(self, address, pieces):
        pass

    def read(self):
        return -1

    def write(self, data):
        pass


class Part:
    gauge, records = 7, 0

    def tick(self, elapsed):
        pass

    def told(self, events):
        self.records += 1


def has(thing, names):
    print(type(thing).__name__, [name for name in names.split() if not hasattr(thing, name)], "missing")


def write_rows():
    chance, display = random.Random(1), Display()
    surface = canvas.Canvas(display, FONT)
    for step in range(40):
        if chance.random() < 0.25:
            surface.slide(chance.choice((-1, 1)))
        else:
            text = canvas.spread(f"Row {step}", "x" * chance.randrange(20))
            content = chance.choice((text, "", bytearray([step + 1] * 128)))
            surface.put(chance.randrange(8), content, chance.choice((0, canvas.SELECTED, 0x700)))
        if chance.random() < 0.7:
            while surface.dirty:
                surface.flush_one()
            shown = [each if isinstance(each, str) else each[0] for each in surface.contents]
            print(zlib.crc32(display.glass), shown, surface.styles)
        elif not surface.dirty:  # so that the next slide finds rows waiting, whatever was just put
            surface.put(0, str(step))
    surface.age(canvas.DIM_MS)
    print(surface.level, surface.idle_ms, surface.font == FONT, surface.display is display, surface.unsent)


def play(folder):
    files, display, held, part = assets.everything(), Display(), [0], Part()
    storage, chance = Storage(folder), random.Random(2)
    deck = Deck(
        "mine",
        display,
        lambda: held[0],
        storage,
        lambda name: io.BytesIO(files[name]),
        chance.randbytes,
        Wire(),
    )
    deck.extras.append(part)
    while not part.records:
        for held[0] in [buttons.OK] * 6 + [0] * 90:
            elapsed = 10
            while deck.tick(elapsed):
                elapsed = 0
    mirror = canvas.Canvas(Display(), deck.canvas.font)
    for row in range(canvas.ROWS):
        mirror.put(row, deck.canvas.contents[row], deck.canvas.styles[row])
    while mirror.dirty:
        mirror.flush_one()
    print("mirrored", any(display.glass), mirror.display.glass == display.glass, deck.safe)
    has(deck, "canvas buttons shelf trial_ms safe navigator extras sync unsynced_ms untidy")
    has(deck.buttons, "read down muted stuck since")
    has(Oled(Wire(), "sh1106", 0x3C), "i2c address buffer found")
    print(storage.root == folder + "/", storage.read("nothing"))


write_rows()
play(sys.argv[1])
