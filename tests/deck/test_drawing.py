"""The pen and its pictures, and reading them back."""

import json
import random
import subprocess
import tomllib

import pytest
from PIL import Image

from jackpoint.base import catalogue, looks
from jackpoint.base.errors import Problem
from jackpoint.build import assets, micropython, pictures, wording
from jackpoint.build.look import Look
from jackpoint.virtual import synonyms
from jackpoint.virtual.deck import VirtualDeck
from jackpoint.virtual.hands import Hands
from jackpoint_deck import framebuf
from jackpoint_deck.buttons import DOWN, UP
from jackpoint_rules import sr3
from tests.support import laid_out, sample

DRAW = """
def draw(framebuf, cases):
    found = []
    for panel, source, width, height, x, y, key, palette, box in cases:
        pixels = bytearray(panel)
        frame = framebuf.FrameBuffer(pixels, 20, 24, framebuf.MONO_VLSB)
        colours = palette and framebuf.FrameBuffer(bytearray(palette), 2, 1, framebuf.MONO_VLSB)
        frame.blit(framebuf.FrameBuffer(bytearray(source), width, height, 0), x, y, key, colours)
        frame.fill_rect(*box)
        frame.scroll(box[0] % 9 - 4, box[1] % 27 - 13)
        found.append(list(pixels))
    return found
"""


def test_the_laptops_frame_buffer_gives_the_same_pixels_as_micropythons():
    chance, cases = random.Random(1), []
    for _ in range(600):
        place = [chance.randint(-26, 26) for _ in range(2)]
        box = [*(chance.randint(-5, 26) for _ in range(4)), chance.randint(0, 1)]
        drawn = [
            list(chance.randbytes(60)),
            list(chance.randbytes(120)),
            chance.randint(1, 30),
            chance.randint(1, 30),
        ]
        cases.append(
            [*drawn, *place, chance.randint(-1, 1), chance.choice((None, [1, 0], [0, 1], [1, 1])), box]
        )
    program = (
        f"{DRAW}import framebuf, json\nprint(json.dumps(draw(framebuf, json.loads({json.dumps(cases)!r}))))"
    )
    command = [*micropython.current().command, "-X", "heapsize=16M"]
    real = subprocess.run(command, input=program, capture_output=True, text=True, check=True).stdout
    scope = {}
    exec(DRAW, scope)
    assert scope["draw"](framebuf, cases) == json.loads(real)


def test_every_picture_reaches_the_panel_as_its_file_has_it_at_any_height():
    for number, path in enumerate(sorted(pictures.ART.rglob("*.png"))):
        pen = laid_out.pen(sr3, None)
        with Image.open(path) as drawn:
            expected = Image.new("1", (128, 64))
            expected.paste(drawn, (number % 3, number % 11))
        pen.picture(path.stem, number % 3, number % 11)
        lit = laid_out.seen(pen).picture(1).getchannel("G").point(lambda level: 255 * (level > 99), "1")
        assert lit.tobytes() == expected.tobytes(), path.name


@pytest.mark.parametrize("y", [0, 3, 19, 29, 50])
def test_text_is_read_back_at_any_height_in_each_size_and_on_a_bar(y):
    line, page = "Pier 9: 72%", (y + 3) // 8
    plain, bold, large, barred = (laid_out.pen(sr3, None) for _ in range(4))
    plain.write(line, 5, y)
    bold.write(line.upper(), 2, y, 128, 1)
    large.headline(line, 0, y, 128)
    barred.write(line, 5, y)
    barred.bar(0, y - 3, 120, 12)
    read = [laid_out.seen(pen).rows[page] for pen in (plain, bold, large, barred)]
    assert read == [line, line.upper(), line.upper(), line]
    assert laid_out.seen(barred).cursor == (page if y >= 16 else None)


def test_a_line_narrows_its_spaces_before_it_is_cut_short():
    for room, expected in ((71, "a b c d e f"), (50, "a b c d e f"), (38, "a b c d…")):
        pen = laid_out.pen(sr3, None)
        assert pen.write("a b c d e f", 0, 16, room) <= room + 1
        assert laid_out.seen(pen).rows[2] == expected


def test_no_large_picture_reads_as_text_but_the_question_mark():
    for name, picture in pictures.drawn().items():
        if picture.width == 32 and len(picture.columns) == 128 and name != "unknown":
            pen = laid_out.pen(sr3, None)
            pen.picture(name, 2, 18)
            assert not any(laid_out.seen(pen).rows), name


@pytest.mark.parametrize("ruleset", ["sr3", "sr6", "sinless", "savage"])
def test_the_looks_name_only_words_and_pictures_that_exist(ruleset):
    pictures.check_looks(ruleset)
    named = {word.looks.picture for word in catalogue.words(ruleset).values()} - {""}
    usual = set(tomllib.loads((pictures.ART / "keywords.toml").read_text()))
    assert named | usual | set(pictures.keywords().values()) <= pictures.drawn().keys()


def test_no_plain_verb_is_the_books_name_for_something_else():
    """A script that picked the one could get the other."""
    verbs = [
        word for game in catalogue.rulesets() for word in catalogue.words(game).values() if word.looks.picture
    ]
    assert {word.looks.plain for word in verbs if "{" not in word.looks.plain} & synonyms.books_own() == set()


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ('scan = { plain = "Look" }', "put it under|must be a table"),
        ('[sheet]\nscan = { plane = "Look" }', "must be a table of plain, picture"),
        ("[sheet]\nscan = { plain = 3 }", "in quotes"),
        ('[sheet]\nscan = { card = "victory" }', "a card is one of result, success"),
        ("[sheet\n", "line 1"),
        ("```toml\n[sheet]\n```", "take out the ``` lines"),
        pytest.param("a = " + "[" * 5000 + "]" * 5000, "line 1.*deep", id="nested"),
    ],
)
def test_a_mistake_in_the_looks_is_named(tmp_path, written, complaint):
    (tmp_path / looks.FILE).write_text(written)
    with pytest.raises(Problem, match=complaint):
        looks.read(tmp_path)


@pytest.mark.parametrize(
    ("mode", "paper", "ink"), [("RGB", "black", "white"), ("RGBA", (255, 255, 255, 0), "yellow")]
)
def test_a_picture_may_be_saved_in_colour_and_at_any_height(tmp_path, mode, paper, ink):
    drawn = Image.new(mode, (2, 10), paper)
    drawn.paste(ink, (1, 7, 2, 9))
    drawn.save(tmp_path / "mine.png")
    assert pictures.read(tmp_path / "mine.png") == (2, bytes((0, 0x80, 0, 0x01)))


def test_a_file_that_is_no_picture_or_too_large_is_refused(tmp_path):
    (tmp_path / "text.png").write_text("not one")
    Image.new("1", (129, 8)).save(tmp_path / "wide.png")
    for name, complaint in (("text", "not a whole PNG"), ("wide", "larger than the panel")):
        with pytest.raises(Problem, match=complaint):
            pictures.read(tmp_path / f"{name}.png")


def test_a_wording_that_has_no_plain_words_shows_its_own_and_one_that_has_them_shows_those():
    old = 'format = 1\n[sr3.ops]\ndecrypt_file = "Datei knacken"\n'
    for source, plain in ((old, b""), (f'{old}decrypt_file_plain = "Knacken"', b"Knacken")):
        assert b"Datei knacken\t" + plain + b"\topen" in Look(wording=source).assets(False)["sr3"]
    assert Look(wording=wording.template()).assets(False)["sr3"] == assets.everything()["sr3"]


def test_a_list_that_slides_shows_the_same_pixels_as_one_drawn_afresh(tmp_path):
    hands = Hands(VirtualDeck(tmp_path, sample.SEED))
    sample.play(hands, "pick Practice")
    for button in [DOWN] * 13 + [UP] * 13:
        hands.press(button)
        slid = hands.screen
        hands.device.deck.navigator.draw(True)
        hands.settle()
        assert hands.screen.dots() == slid.dots()
