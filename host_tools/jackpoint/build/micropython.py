"""Gets the real MicroPython interpreters that the rig runs, and keeps them in the user's cache."""

import asyncio
import contextlib
import functools
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from jackpoint.base.errors import Problem
from jackpoint.build import apt_archive

VERSION = "1.29"
_DEBIAN_PACKAGES = ("micropython", "libc6", "libffi8", "libmbedcrypto16", "libmbedtls21", "libmbedx509-7")
_WIDE_HEAP = 1.5  # what the deck and SR3 take with 64-bit pointers, as a multiple
_VARIANT = Path(__file__).with_name("growing_heap")
_COUNTING = Path(__file__).with_name("counting.py")


@dataclass(frozen=True)
class Interpreter:
    command: tuple[str, ...]
    bits: int
    grows: bool = False
    """Whether it has the module `chipheap`, and so a heap like an ESP32's. Figures need that."""
    counts: bool = False
    """Whether it has the module `counter`, which gives the instructions that it has run."""

    def with_heap(self, kilobytes: int) -> list[str]:
        """The command line for a heap that is worth about this much on a 32-bit board."""
        scaled = kilobytes if self.bits == 32 else round(kilobytes * _WIDE_HEAP)
        return [*self.command, "-X", f"heapsize={scaled}k"]

    def on_a_board(self, size: int) -> int:
        """About what this many bytes of its heap come to on a 32-bit board."""
        return size if self.bits == 32 else round(size / _WIDE_HEAP)


def cache() -> Path:
    return Path(os.environ.get("JACKPOINT_CACHE") or platformdirs.user_cache_dir("jackpoint"))


def current() -> Interpreter:
    """conda-forge's 64-bit build of the version that goes on boards."""
    home = _fetched(f"micropython-{VERSION}", _from_conda_forge)
    return Interpreter((str(home / "bin" / "micropython"),), 64)


def growing() -> Interpreter:
    """A 32-bit build whose heap grows by areas. It needs apt and gcc-multilib on x86, and takes a minute."""
    return Interpreter((str(_built("growing") / "micropython"),), 32, grows=True)


def counting() -> Interpreter:
    """As `growing`, and it counts its instructions. Beside it is the `pystone.py` of MicroPython's source."""
    home = _built("counting", f"COUNTING={sys.executable},-I,-S,{_COUNTING}")
    return Interpreter((str(home / "micropython"),), 32, grows=True, counts=True)


def _built(kind: str, *settings: str) -> Path:
    made_of = hashlib.sha256(b"".join(path.read_bytes() for path in [*sorted(_VARIANT.iterdir()), _COUNTING]))
    try:
        name = f"micropython-{kind}-{made_of.hexdigest()[:8]}"
        return _fetched(name, lambda home: _from_source(home, settings))
    except Problem as problem:
        raise Problem(f"cannot build MicroPython with a board's heap: {problem}") from problem


def narrow() -> Interpreter:
    """Debian's 32-bit build, whose heap is of one size. It needs apt on x86, and no compiler."""
    try:
        home = _fetched("micropython-i386", _from_debian)
        libraries = home / "usr/lib/i386-linux-gnu"
        loader = (str(libraries / "ld-linux.so.2"), "--library-path", str(libraries))
        interpreter = Interpreter((*loader, str(home / "usr/bin/micropython")), 32)
        subprocess.run([*interpreter.command, "-c", "pass"], check=True, capture_output=True)
    except (Problem, OSError, subprocess.CalledProcessError) as error:
        raise Problem(f"32-bit MicroPython does not run here: {error}") from error
    return interpreter


@functools.cache
def most_like_a_board() -> Interpreter:
    for get in (growing, narrow):
        with contextlib.suppress(Problem):
            return get()
    return current()


def _fetched(name: str, fetch: Callable[[Path], None]) -> Path:
    """A folder appears whole or not at all, so several processes may ask at once."""
    home = cache() / name
    if not home.exists():
        cache().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache()) as scratch:
            try:
                fetch(Path(scratch) / name)
            except subprocess.CalledProcessError as error:
                raise Problem(f"{error.cmd[0]} failed: {error.stderr.strip()[-1000:]}") from error
            if not home.exists():
                (Path(scratch) / name).rename(home)
    return home


def _from_conda_forge(home: Path) -> None:
    import rattler

    async def install() -> None:
        machine = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], [f"micropython {VERSION}.*"], virtual_packages=machine)
        await rattler.install(records, home, show_progress=False)

    try:
        asyncio.run(install())
    except Exception as error:  # rattler's errors share no base class
        raise Problem(f"could not fetch MicroPython {VERSION} from conda-forge: {error}") from error


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True, capture_output=True, text=True)


def _from_debian(home: Path) -> None:
    work = home.with_name("apt")
    apt_archive.get(work, "deb [arch=i386]", "download", *_DEBIAN_PACKAGES)
    for package in work.glob("*.deb"):
        _run("dpkg-deb", "-x", package, home)


def _from_source(home: Path, settings: tuple[str, ...]) -> None:
    work, port = home.with_name("apt"), home.with_name("source") / "ports/unix"
    trial = home.with_name("trial.c")
    trial.write_text("#include <errno.h>\nint main(void) { return 0; }\n")
    try:
        _run("gcc", "-m32", "-o", trial.with_suffix(""), trial)
        _run(trial.with_suffix(""))
    except (OSError, subprocess.CalledProcessError) as error:
        raise Problem("it needs gcc-multilib, on Debian or Ubuntu for x86") from error
    apt_archive.get(work, "deb-src", "source", "--download-only", "micropython")
    port.mkdir(parents=True)
    _run("tar", "-xf", next(work.glob("*.orig.tar.*")), "--strip-components=1", "-C", port.parents[1])
    shutil.copytree(_VARIANT, port / "variants" / _VARIANT.name)
    settings += f"VARIANT={_VARIANT.name}", f"PYTHON={sys.executable}"
    _run("make", f"-j{os.cpu_count()}", "-C", port, *settings)
    home.mkdir()
    shutil.copy(port / f"build-{_VARIANT.name}/micropython", home)
    shutil.copy(port.parents[1] / "tests/perf_bench/misc_pystone.py", home / "pystone.py")


if __name__ == "__main__":
    current()
    print(f"MicroPython {VERSION} is ready.")
    try:
        growing()
        print("So is the build with a board's heap.")
    except Problem as problem:
        if os.environ.get("CI"):
            sys.exit(f"error: {problem}")
        print(f"The tests of the heap will be left out, since this machine {problem}")
