"""Builds the files that go on a board."""

import functools
import hashlib
import json
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import jackpoint_link
from jackpoint.base import catalogue
from jackpoint.base.errors import Problem
from jackpoint.build import assets, bundle, micropython, name_table, volumes
from jackpoint.build.look import Look
from jackpoint.build.lowering import Lowering
from jackpoint_deck import loading
from jackpoint_deck.store import tracebacks

HOME = "jackpoint"
NO_COMPILER = (
    "building firmware needs mpy-cross, which this Python lacks. On Windows for ARM, take the x64 Python,"
    ' which python.org calls "Windows installer (64-bit)". Give it Jackpoint and "mpy-cross~=1.29.0".'
)
# A loaded module points at its table of constants. If that is empty, the pointer can fall on the next object
# in the heap, which is then never collected. An Ellipsis fills the table, and takes no heap.
_A_CONSTANT = "\n[...]\n"
DEVKIT = {
    "format": 1,
    "sda": 21,
    "scl": 22,
    "controller": "ssd1306",
    "address": 0x3C,
    "buttons": [32, 33, 25, 26, 27],
}

_PACKAGES = (catalogue.DECK, catalogue.RULES, Path(jackpoint_link.__file__).parent)
# A maker's own game keeps the names of its modules.
_NAMELESS = {
    *(f"{catalogue.DECK.name}.{folder}" for folder in loading.FLATTENED),
    *(f"{catalogue.RULES.name}.{game}" for game in catalogue.BUILT_IN),
}


def sources() -> dict[str, Path]:
    """Every firmware module by its dotted name."""
    paths = [
        path.relative_to(package.parent) for package in _PACKAGES for path in sorted(package.rglob("*.py"))
    ]
    own = sorted(catalogue.OWN_RULES.rglob("*.py"))
    paths += [catalogue.RULES.name / path.relative_to(catalogue.OWN_RULES) for path in own]
    return {".".join(path.with_suffix("").parts).removesuffix(".__init__"): path for path in paths}


def _source(path: Path) -> str:
    ours = catalogue.DECK.parent / path
    return (ours if ours.exists() else catalogue.OWN_RULES.joinpath(*path.parts[1:])).read_text("utf-8")


def main_py() -> bytes:
    """A wheel holds it here; a checkout has it beside the packages."""
    packaged = Path(__file__).with_name("firmware_main.py")
    return (packaged if packaged.exists() else catalogue.DECK.parent / "main.py").read_bytes()


def bytecode(source: str, name: str) -> bytes:
    """Results are cached by their source, so a rebuild compiles only what changed."""
    source += _A_CONSTANT
    digest = hashlib.sha256(f"{_compiler()}\n{name}\n{source}".encode()).hexdigest()
    cached = micropython.cache() / "bytecode" / digest
    if not cached.exists():
        import mpy_cross

        cached.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cached.parent) as scratch:
            lowered, output = Path(scratch) / "module.py", Path(scratch) / "module.mpy"
            lowered.write_text(source, "utf-8")
            compiler = mpy_cross.run(
                "-O2", "-s", name, "-o", output, lowered, stderr=subprocess.PIPE, text=True
            )
            complaint = compiler.communicate()[1]
            if compiler.returncode:
                raise Problem(
                    f"{name} is not valid MicroPython:\n{complaint.replace(str(lowered), name).strip()}"
                )
            output.replace(cached)
    return cached.read_bytes()


def can_compile() -> bool:
    """mpy-cross is not made for Windows on ARM, where Jackpoint is installed without it."""
    return find_spec("mpy_cross") is not None


@functools.cache
def _compiler() -> str:
    if not can_compile():
        raise Problem(NO_COMPILER)
    return version("mpy-cross")


class _Lowered(NamedTuple):
    texts: dict[str, str]
    """Each module's, by its path on a board."""
    nameless: list[str]
    """The paths of those that `volumes` keeps out of the heap."""


def lowered(public_too: bool = False) -> dict[Path, str]:
    """Each module by its path on a board. With `public_too` it is as it is there, and needs its bundles."""
    return {Path(path): text for path, text in _lowered(public_too).texts.items()}


def _lowered(public_too: bool) -> _Lowered:
    """Results are cached by the sources and by the code that lowers them."""
    paths = sources()
    texts = {name: _source(path) for name, path in paths.items()}
    passes = [path.read_text("utf-8") for path in sorted(Path(__file__).parent.glob("*.py"))]
    digest = hashlib.sha256(json.dumps([texts, passes, public_too, sys.version]).encode()).hexdigest()
    cached = micropython.cache() / "lowered" / digest
    if not cached.exists():
        lowering, found = Lowering(texts, public_too, _NAMELESS if public_too else set()), _Lowered({}, [])
        for name in (name for name in paths if not lowering.is_empty(name)):
            known_as = lowering.on_a_board(name)
            path = paths[name] if paths[name].stem == "__init__" else Path(*known_as.split("."))
            file = path.with_suffix(".py").as_posix()
            found.texts[file] = lowering.lower(name)
            found.nameless.extend([file] * (known_as in lowering.nameless))
        cached.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=cached.parent, delete=False) as scratch:
            json.dump(found, scratch)
        Path(scratch.name).replace(cached)
    return _Lowered(*json.loads(cached.read_text("utf-8")))


_lowered_once = functools.cache(_lowered)


def _spans(public_too: bool) -> dict[str, volumes.Span]:
    texts, nameless = _lowered_once(public_too)
    return volumes.spans({path: texts[path] for path in nameless})


@functools.cache
def modules(public_too: bool = False) -> dict[str, bytes]:
    found, spans = {}, _spans(public_too)
    for file, text in _lowered_once(public_too).texts.items():
        path = Path(file)
        # A traceback gives any other module by the last part of its name, which the heap holds already.
        name, lines_before = spans.get(file, (path.parent.name if path.stem == "__init__" else path.stem, 0))
        found[path.with_suffix(".mpy").as_posix()] = bytecode("\n" * lines_before + text, name)
    return found


def in_the_source(traceback: str) -> str:
    """A traceback of this build, with each family's own name and line."""
    return tracebacks.in_the_source(traceback, _bundled()[volumes.PATH].splitlines())


@functools.cache
def _bundled() -> dict[str, bytes]:
    folders = [f"{catalogue.RULES.name}/{ruleset}" for ruleset in catalogue.rulesets()]
    code = modules(public_too=True)
    names = bytecode(name_table.source(name_table.on_every_deck(code)), "names")
    lists = {name_table.PATH: names, volumes.PATH: volumes.listed(_spans(public_too=True))}
    return bundle.gathered(code, _lowered_once(True).texts.values(), folders) | lists


@functools.cache
def release() -> str:
    """The package's version, and a digest that tells apart two builds of it."""
    hashed = hashlib.sha256(main_py())
    for name, contents in sorted((modules(public_too=True) | assets.everything()).items()):
        hashed.update(name.encode() + contents)
    return f"{version('jackpoint')}+{hashed.hexdigest()[:8]}"


def image(board: Mapping[str, Any] = DEVKIT, look: Look | None = None) -> dict[str, bytes]:
    """The whole firmware, by path from the root of the board's flash."""
    look = look or Look()
    settings = {**board, "version": release(), "logo": bool(look.logo)}
    data = assets.everything() | look.assets(four_buttons=len(board["buttons"]) == 4)
    data["board.json"] = json.dumps(settings).encode()
    files = _bundled() | {f"assets/{name}": contents for name, contents in data.items()}
    return {"main.py": main_py()} | {f"{HOME}/{path}": contents for path, contents in files.items()}


def write(files: Mapping[str, bytes], folder: Path) -> None:
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)
