"""Changes the files on a board so that a cut at any moment leaves the old version or the new one.

What differs is sent to /incoming, with a plan, and checked. Renaming that folder to /update is the one
step that commits. `on_board/finish.py` then unpacks each file into place, here or at the next boot.

Files travel in compressed packs. Each file takes a whole block of flash, so two loose copies of the firmware
would not fit.
"""

import hashlib
import math
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from jackpoint.base.errors import Problem
from jackpoint.build import firmware
from jackpoint.maker.connection.repl import FULL, ON_BOARD, Repl

_FINISH = "if exists('/update'): execfile('/update/finish.py', {})"
_PACK_BYTES = 24_000  # about what is sent again after a cut
_WINDOW_BITS = 14  # the board needs a window of this size to unpack
_BLOCK_BYTES = 4080  # less littlefs's pointers
_SPARE_BLOCKS = 8  # for folders that outgrow their blocks


@dataclass(frozen=True)
class Changes:
    written: int
    removed: int
    bytes_sent: int


def digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()


def survey(repl: Repl) -> dict[str, str]:
    """The digest of every file, once any update that was committed has been finished."""
    repl.run(_FINISH)
    return repl.digests()


def is_ours(path: str) -> bool:
    return path.startswith((f"{firmware.HOME}/", "incoming/"))


def apply(
    repl: Repl, present: Mapping[str, str], files: Mapping[str, bytes], progress: Callable[[int, int], None]
) -> Changes:
    """Make the board hold `files`. Outside the firmware's own folder, nothing is removed."""
    # main.py goes first, because it is what finishes the job after a cut. The largest go last, when the
    # packs before them have left room for an old copy and a new one.
    order = sorted(files, key=lambda path: (path != "main.py", len(files[path]), path))
    changed = {path: files[path] for path in order if present.get(path) != digest(files[path])}
    stale = [path for path in present if path.startswith(f"{firmware.HOME}/") and path not in files]
    if not changed and not stale:
        return Changes(0, 0, 0)
    staged = _staged(changed, stale)
    for path in present:
        if path.startswith("incoming/") and path not in staged:
            repl.call("os.remove", f"/{path}")
    missing = {path: data for path, data in staged.items() if present.get(path) != digest(data)}
    sent = _send(repl, missing, progress)
    arrived = repl.digests("/incoming")
    if any(arrived.get(path) != digest(contents) for path, contents in staged.items()):
        raise Problem("a file was damaged on its way, so nothing was changed. Try another cable.")
    free, *held = repl.call("room", "/incoming/plan")
    if free < _blocks_needed(staged, held) + 2 * len(_folders(changed) - _folders(present)) + _SPARE_BLOCKS:
        raise Problem(FULL)
    repl.run("os.rename('/incoming', '/update')")
    repl.run(_FINISH)
    return Changes(len(changed), len(stale), sent)


def _staged(changed: Mapping[str, bytes], stale: list[str]) -> dict[str, bytes]:
    staged, plan = {}, []
    for paths in _packs(changed):
        pack = zlib.compress(b"".join(changed[path] for path in paths), 9, _WINDOW_BITS)
        name = digest(repr(paths).encode() + pack)[:12]
        staged[f"incoming/{name}"] = pack
        plan += [f"{name} {len(changed[path])} /{path}\n" for path in paths]
    plan += [f"- 0 /{path}\n" for path in stale]
    return staged | {
        "incoming/plan": "".join(plan).encode(),
        "incoming/finish.py": (ON_BOARD / "finish.py").read_bytes(),
    }


def _packs(files: Mapping[str, bytes]) -> Iterator[list[str]]:
    paths, size = [], 0
    for path, contents in files.items():
        paths.append(path)
        size += len(contents)
        if size >= _PACK_BYTES:
            yield paths
            paths, size = [], 0
    if paths:
        yield paths


def _blocks_needed(staged: Mapping[str, bytes], held: list[int]) -> int:
    """The most that following the plan takes. A file keeps the blocks it `held` until it is whole."""
    taken, most, opened = 0, 0, ""
    for line, old in zip(staged["incoming/plan"].decode().splitlines(), held, strict=True):
        pack, size, _ = line.split(" ", 2)
        if opened and pack != opened:
            taken -= len(staged.get(f"incoming/{opened}", b"")) // _BLOCK_BYTES
        taken, opened = taken + math.ceil(int(size) / _BLOCK_BYTES), pack
        most, taken = max(most, taken), taken - old
    return most


def _folders(paths: Iterable[str]) -> set[PurePosixPath]:
    """Each takes two blocks."""
    return {up for path in paths for up in PurePosixPath(path).parents}


def _send(repl: Repl, files: Mapping[str, bytes], progress: Callable[[int, int], None]) -> int:
    sent, total = 0, sum(map(len, files.values()))

    def advance(count: int) -> None:
        nonlocal sent
        sent += count
        progress(sent, total)

    for path, contents in files.items():
        repl.write(path, contents, advance)
    return total
