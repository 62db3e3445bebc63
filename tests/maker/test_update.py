"""One real update is recorded, and the power is then cut in the middle of each of its writes."""

import pytest

from jackpoint.base.errors import Problem
from jackpoint.build import firmware
from jackpoint.maker.connection import repl
from jackpoint.maker.flash import update
from jackpoint.rig.flash import Flash
from jackpoint.virtual.hands import Hands
from tests.support import sample

OLD = firmware.image() | {"jackpoint/kept": b"old", "jackpoint/gone/away/file": b"old"}
NEW = firmware.image() | {"jackpoint/kept": b"new" * 100, "jackpoint/come/along/file": b"new"}
NEW["main.py"] += b"# new\n"


def updated(bench, files=NEW):
    def apply():
        with repl.opened(bench.url) as board:
            return update.apply(board, update.survey(board), files, max)

    return bench.do(apply)


def firmware(files):
    return {path[1:]: data for path, data in files.items() if not path.startswith(("/data/", "/incoming/"))}


def test_a_cut_at_any_write_leaves_the_old_version_or_the_new_and_the_run(workbench, monkeypatch):
    bench = workbench(files=OLD)
    rig, writes, program = bench.rig, [], Flash.program
    sample.play(Hands(rig), "pick Practice\nuntil LOCKED: pick Iridium Prime, pick Portable, read")
    rig.power_off()
    image, run = bytearray(rig.flash.path.read_bytes()), rig.flash.files("/data")
    rig.power_on()
    with monkeypatch.context() as patch:
        patch.setattr(update, "_PACK_BYTES", 400)  # so that one pack is removed before the next is done
        patch.setattr(Flash, "program", lambda flash, *write: writes.append(write) or program(flash, *write))
        assert (updated(bench).written, firmware(rig.flash.files())) == (3, NEW)

    outcomes = []
    for address, data in writes:
        rig.power_off()
        image[address : address + len(data) // 2] = data[: len(data) // 2]
        rig.flash.path.write_bytes(image)
        image[address : address + len(data)] = data
        files = rig.flash.files()
        if unfinished := any(path.startswith("/update/") for path in files):
            rig.power_on()
            Hands(rig).wait_until(lambda: rig.screen.shows("LOCKED") or rig.terminal, "the run to resume")
            assert not rig.terminal, rig.transfer(b"").decode()
            files = rig.flash.files()
        assert firmware(files) in (OLD, NEW)
        assert run.items() <= files.items()
        outcomes.append("finished at boot" if unfinished else "new" if firmware(files) == NEW else "old")
    assert list(dict.fromkeys(outcomes)) == ["old", "finished at boot", "new"]


def test_a_pack_damaged_on_its_way_changes_nothing_and_only_it_is_sent_again(workbench, monkeypatch):
    bench, write, sent = workbench(files=OLD), repl.Repl.write, []

    def noisy(board, path, contents, progress):
        sent.append(contents)
        write(board, path, contents[::-1] if len(sent) == 1 else contents, progress)

    with monkeypatch.context() as patch:
        patch.setattr(repl.Repl, "write", noisy)
        with pytest.raises(Problem, match="damaged on its way"):
            updated(bench)
    assert firmware(bench.rig.flash.files()) == OLD
    assert updated(bench).bytes_sent == len(sent[0])
    assert firmware(bench.rig.flash.files()) == NEW


def test_every_file_can_change_on_a_deck_with_300_kb_of_runs(workbench):
    stale = {path: b"#" + data for path, data in NEW.items()}
    bench = workbench(files=stale | {"main.py": b"", "data/runs": bytes(300_000)})
    assert updated(bench).written == len(NEW)
    assert firmware(bench.rig.flash.files()) == NEW


@pytest.mark.parametrize("nearly_full", [False, True])
def test_an_update_that_would_not_fit_unpacked_is_not_committed(workbench, nearly_full):
    """On a flash that is nearly full, littlefs gives a count of free blocks that has wrapped round."""
    bench = workbench(files=OLD | {"data/runs": bytes(830_000 * nearly_full)})
    with pytest.raises(Problem, match="too full"):
        updated(bench, NEW | {"jackpoint/large": bytes(1_500_000)})
    assert firmware(bench.rig.flash.files()) == OLD
