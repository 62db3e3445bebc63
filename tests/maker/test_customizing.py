"""The guides in docs/customizing.md and docs/own-ruleset.md, followed step by step."""

import re
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from jackpoint.base import catalogue
from jackpoint.base.errors import Problem
from jackpoint.build import accents, assets, firmware, wording
from jackpoint.build.look import Look, read_logo
from jackpoint.maker import rulesets
from jackpoint.rig.wired import WiredRig
from jackpoint.virtual.hands import Hands
from tests.support import sample
from tests.support.programs import jackpoint

ROOT = Path(__file__).parents[2]
LOCKPICK = ROOT / "examples/lockpick"
# A bar over columns 8 to 23 of the second page.
BAR = bytes(128 + 8) + b"\xff" * 16 + bytes(1024 - 128 - 24)


def drawn(path, mode, paper, ink, scale=1):
    picture = Image.new(mode, (128 * scale, 64 * scale), paper)
    ImageDraw.Draw(picture).rectangle((8 * scale, 8 * scale, 24 * scale - 1, 16 * scale - 1), ink)
    picture.save(path)
    return path


@pytest.mark.parametrize(
    "style",
    [
        ("1", 0, 1),
        ("RGB", "white", "navy"),
        ("RGB", "black", "red", 4),
        ("RGBA", (0, 0, 0, 0), "black"),
        ("RGBA", (255, 255, 255, 0), "white", 2),
    ],
)
def test_a_logo_is_lit_where_it_is_drawn_whatever_its_colours(tmp_path, style):
    assert read_logo(drawn(tmp_path / "logo.png", *style)) == BAR


def test_a_bad_logo_is_refused_with_the_cause(tmp_path):
    path = tmp_path / "logo.png"
    for make, cause in (
        (lambda: None, "No such file"),
        (lambda: path.write_text("<svg/>"), "not a whole PNG"),
        (lambda: path.write_bytes(drawn(path, "1", 0, 1).read_bytes()[:60]), "not a whole PNG"),
        (lambda: drawn(path, "RGB", "white", "white"), "nothing of it would show"),
        (lambda: Image.new("1", (5000, 5000)).save(path), "limit of 4096"),
    ):
        make()
        with pytest.raises(Problem, match=cause):
            read_logo(path)


def test_the_deck_starts_with_the_logo_and_then_speaks_the_guides_german(tmp_path):
    german = re.search(r"```toml\n(.*?)```", (ROOT / "docs/customizing.md").read_text("utf-8"), re.DOTALL)[1]
    (tmp_path / "de.toml").write_text(german, "utf-8")
    look = Look(BAR, wording.read(tmp_path / "de.toml"))
    with WiredRig(tmp_path, files=firmware.image(look=look)) as rig:
        while not any(rig.screen.pixels):
            rig.step()
        while rig.screen.pixels != BAR:
            assert not any(rig.screen.rows)
            rig.step()
        hands = Hands(rig)
        hands.wait_until(lambda: rig.screen.shows("Trocken"), "the home screen")
        sample.play(hands, "hold ok, expect Eingebaut: Cold Storage")
        # The eighth letter of the page's title is a u with two dots over it.
        u = assets.font()[5 * ord("u") :][:5]
        assert rig.screen.pixels[6 * 7 :][:5] == bytes((u[0], u[1] | 1, u[2], u[3] | 1, u[4]))


def test_letters_that_cannot_be_drawn_become_ascii():
    font, spell = accents.fitted(assets.font(), "Łódź Ü “Привет”")
    assert re.fullmatch(r'L[^o]d[^z] U "Privet"', spell("Łódź Ü “Привет”"))
    assert font[5 * 32 : 5 * 127] == assets.font()[5 * 32 : 5 * 127]


def test_the_font_has_room_for_sixteen_letters_of_a_translation():
    letters = "áčéěíňóřšúůžäöüß"
    _, spell = accents.fitted(assets.font(), letters)
    assert len({code for code in spell(letters) if not code.isprintable()}) == 16


def test_the_exported_text_reads_back_as_the_decks_own():
    source = wording.template()
    assert wording.parse(source, "text").mistakes == []
    files = Look(wording=source).assets(four_buttons=False)
    assert all(files[name] == assets.everything()[name] for name in ("font", *catalogue.rulesets()))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('deck.pick_a_rum = "x"', "did you mean deck.pick_a_run"),
        ("deck.title = 3", "must be text"),
        ('deck.title = " "', "is empty"),
        (f'deck.title = "{"x" * 601}"', "limit of 600"),
        ('deck.title = "{}"', "braces"),
        ('shared.pair = "{} {} {}"', "braces"),
        ('shared.pair = "{} {0}"', "braces"),
        ('shared.pair = "{name}"', "braces"),
        ('shared.pair = "{:d}"', "braces"),
        ('shared.pair = "{"', "braces"),
        ('deck.button_names = "A,B"', "five names"),
        ('Shared.Out-Of = "{1} hat {0}"', None),
    ],
)
def test_wording_that_would_break_the_deck_is_refused(line, cause):
    mistakes = wording.parse(f"format = 1\n{line}", "text").mistakes
    assert [cause in mistake for mistake in mistakes] == [True] * bool(cause)


def test_a_ruleset_from_a_folder_plays_on_micropython_and_syncs(tmp_path):
    """This copy has a new word, and a function with the name of one of `gc`'s."""
    folder = shutil.copytree(LOCKPICK, tmp_path / "lockpick")
    with (
        (folder / "rules/__init__.py").open("a") as rules,
        (folder / "rules/words/lock.py").open("a") as words,
    ):
        rules.write("\n\ndef threshold(run):\n    return lock.JAMMED\n")
        words.write('JAMMED: Final = ...\n"""It jams."""\n')
    assert "Run `jackpoint rulesets number`" in jackpoint("rulesets", "add", folder).stderr
    assert jackpoint("rulesets", "number", folder).stdout == "JAMMED is 300\n"
    assert jackpoint("rulesets", "add", folder).returncode == 0
    arguments = (LOCKPICK / "back-door.toml", "--script", LOCKPICK / "back-door.script", "--seed", 1)
    played = jackpoint("play", *arguments, "--rig")
    assert re.search(
        r"Pick the lock: \[\d \d \d \d\] against 4.*The lock (opens|holds)", played.stdout, re.DOTALL
    )
    assert jackpoint("rulesets", "remove", "Lockpick").returncode == 0
    assert "unknown ruleset" in jackpoint("play", *arguments).stderr


def test_a_ruleset_that_does_not_build_is_not_added(tmp_path, home):
    with pytest.raises(Problem, match=r"has no rules/__init__\.py"):
        rulesets.add(tmp_path)
    with pytest.raises(Problem, match="uses the name 'sr3'"):
        rulesets.add(shutil.copytree(LOCKPICK, tmp_path / "sr3"))
    folder = shutil.copytree(LOCKPICK, tmp_path / "lockpick")
    (folder / "rules/state.py").write_text("\nclass Run(Missing): pass")
    with pytest.raises(Problem, match=r"lockpick.rules.state\.py, line 2: the name Missing is not defined"):
        rulesets.add(folder)
    assert not home.exists()
