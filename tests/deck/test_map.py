"""The map, for networks of any shape."""

import random

from PIL import Image

from jackpoint.build import pictures
from jackpoint_deck.ui.choice import Choice
from jackpoint_rules import scenes, sr3, words
from jackpoint_rules.contract import DO
from jackpoint_rules.menu import Menu
from jackpoint_rules.sr3.words import systems
from tests.support import laid_out


def lit(picture):
    return picture.convert("L").point(lambda value: 255 * (value > 100))


def has_whole(screen, name, tops, rows):
    """Whether these rows of the picture are somewhere at one of the heights, with nothing over them."""
    with Image.open(next(pictures.ART.rglob(f"{name}.png"))) as file:
        wanted, panel = lit(file.crop((0, 0, file.width, rows))), lit(screen.picture(1))
    boxes = [(x, y, x + wanted.width, y + wanted.height) for x in range(128) for y in tops]
    return any(panel.crop(box).tobytes() == wanted.tobytes() for box in boxes)


def drawn(before, here, chosen):
    """The chosen place is the only host."""
    places = [
        (
            systems.A_HOST if place == chosen else systems.AN_LTG,
            (words.NAME, "A"),
            earlier,
            -(place != chosen),
        )
        for place, earlier in enumerate(before)
    ]
    menu = Menu((words.NAME, "Map"), [(DO, (words.NAME, "A"), None, (1,))])
    return laid_out.drawn(sr3, None, Choice(menu, (1,), laid_out.text_of(sr3), scenes.network(places, here)))


def test_the_deckers_marker_and_the_chosen_place_are_both_in_clear_sight():
    chance = random.Random(1)
    for _ in range(60):
        before = [chance.randint(max(-1, place - 3), place - 1) for place in range(chance.randint(2, 14))]
        here, chosen = chance.sample(range(len(before)), 2)
        screen = drawn(before, here, chosen)
        seen = has_whole(screen, "you", [20], 12), has_whole(screen, "node-host", [18, 37], 16)
        assert seen == (True, True), (before, here, chosen, screen.dots())
