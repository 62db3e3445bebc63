"""Bundles and families, as a board loads them."""

import itertools
import re
import struct
import zlib

import pytest

from jackpoint.base import catalogue
from jackpoint.base.errors import Problem
from jackpoint.build import bundle, firmware
from jackpoint.rig.rig import Crash, Rig
from jackpoint_deck import loading as deck_loading
from jackpoint_rules.kit import loading as kit_loading
from jackpoint_rules.story import loading as story_loading
from tests.support.board_program import said


def test_names_that_want_the_last_slot_run_on_past_it():
    names = [name for name in map("m{}".format, range(2000)) if zlib.crc32(name.encode()) & 0xFF == 255][:3]
    packed = bundle.pack({name: name.encode() * 2 for name in names})
    *slots, empty = struct.iter_unpack("<III", packed[12 * 255 : 12 * 259])
    found = [(key, packed[offset : offset + size]) for key, offset, size in slots]
    expected = [(zlib.crc32(name.encode()) % 2**27, name.encode() * 2) for name in names]
    assert (found, empty) == (expected, (0, 0, 0))


def test_two_modules_with_one_key_are_refused():
    seen = {}
    for name in map("jackpoint_rules.toy.{:x}x{}".format, itertools.count(), itertools.count(step=7919)):
        if (other := seen.setdefault(zlib.crc32(name.encode()) % 2**27, name)) != name:
            break
    files = {each.replace(".", "/") + ".mpy": b"" for each in (other, name)}
    with pytest.raises(Problem, match=f"would mistake {name} for {other}"):
        bundle.gathered(files, [], ["jackpoint_rules/toy"])


def test_a_family_is_loaded_once_whether_it_is_asked_for_by_name_or_by_key(tmp_path):
    """A saved step has the name. The key still finds it after another game's bundle has been opened."""
    key = zlib.crc32(b"jackpoint_rules.sr3.wounds") % 2**27
    program = f"""
loader.module("jackpoint_rules.sr3")
loader.module("jackpoint_rules.savage")
say(loader.family("jackpoint_rules.sr3", {key}) is loader.family("jackpoint_rules.sr3", "wounds"))
"""
    assert said(tmp_path, program, heap_kb=200) == ["True"]


def test_a_traceback_gives_each_familys_own_name_and_line(tmp_path):
    """Without its practice run, the deck fails in a family of its screens."""
    files = {path: data for path, data in firmware.image().items() if not path.endswith("/practice")}
    with Rig(tmp_path, files=files) as rig:
        rig.restarts = True
        rig.run(2000)
        kept = rig.flash.files()["/data/crash"].decode()
    with Rig(tmp_path / "again", files=files) as rig, pytest.raises(Crash) as raised:
        rig.run(2000)
    frames = re.findall(r'File "(\w+)", line (\d+)', kept)
    sources = {
        path.stem: path.read_text("utf-8").splitlines() for path in (catalogue.DECK / "ui").glob("*.py")
    }
    name, line = [frame for frame in frames if frame[0] in sources][-1]
    assert (f"ui.{name}" in deck_loading.FAMILIES, '"practice"' in sources[name][int(line) - 1]) == (
        True,
        True,
    )
    assert [name for name, _ in frames if re.fullmatch(r"_\d+", name)] == []
    assert kept.strip() in str(raised.value)


@pytest.mark.parametrize("ruleset", catalogue.rulesets())
def test_every_module_of_a_ruleset_is_found_by_its_name_and_no_other_is(tmp_path, ruleset):
    package = f"jackpoint_rules.{ruleset}"
    paths = [path for path in firmware.modules() if f"/{ruleset}/" in path and "__init__" not in path]
    names = [path.removesuffix(".mpy").replace("/", ".") for path in paths]
    program = f"""
loader.module("{package}")
for name in "{" ".join([*names, f"{package}.nothing"])}".split():
    say(name, bool(loader.fetch(name)))
"""
    assert said(tmp_path, program, heap_kb=200) == [f"{name} True" for name in names] + [
        f"{package}.nothing False"
    ]


@pytest.mark.parametrize("ruleset", ["sr3", "savage"])
def test_a_shared_family_comes_from_the_rulesets_bundle_and_opens_no_file(tmp_path, ruleset):
    families = [f"story.{name}" for name in story_loading.FAMILIES]
    families += [f"kit.{name}" for name in kit_loading.FAMILIES] * (ruleset != "sr3")
    program = f"""
loader.module("jackpoint_rules.{ruleset}")
importer.open = say
for name in "{" ".join(families)}".split():
    say(name, bool(loader.fetch("jackpoint_rules." + name)))
"""
    assert said(tmp_path, program, heap_kb=200) == [f"{name} True" for name in families]


def test_a_deck_can_be_put_together_again_without_a_reset(tmp_path):
    program = """
from jackpoint_deck.board import esp32
for _ in range(2):
    deck = esp32.assemble()
    while deck.tick(1):
        pass
    say(deck.canvas.dirty, any(deck.canvas.display.buffer))
"""
    assert said(tmp_path, program, heap_kb=200) == ["0 True"] * 2
