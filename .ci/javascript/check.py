"""Runs Biome and `tsc --checkJs` on every JavaScript file that `unchecked.txt` does not list.

    python .ci/javascript/check.py [--write]

It needs Node and npm, and installs the rest under build/. `--write` first lets Biome fix what it can.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
MODULES = ROOT / "build" / "javascript" / "node_modules"
SUFFIXES = (".js", ".mjs", ".cjs", ".jsx")
NOT_OURS = ("node_modules", ".git", ".venv")
GENERATED = ("build", "dist")  # at the top only

# For the trial: an unchecked file that is at fault, and new files with the tools that must refuse each.
OLD = "export function twice(value) { debugger; return value.missing * nowhere }\n"
TRIALS = (
    ('import { twice } from "../old.js";\n\nexport const four = twice(2, "more");\n', []),
    ("export function stop() {\n  debugger;\n}\n", ["Biome"]),
    ("/** @type {number} */\nexport const count = document.title;\n", ["tsc"]),
    ("export const same = (value) => value;\n", ["tsc"]),
)


def install() -> None:
    npm = shutil.which("npm")
    if not npm:
        sys.exit("Checking JavaScript needs Node and npm. On Debian: apt-get install nodejs npm")
    wanted, installed = (HERE / "package.json").read_bytes(), MODULES / "installed"
    if not installed.exists() or installed.read_bytes() != wanted:
        MODULES.parent.mkdir(parents=True, exist_ok=True)
        (MODULES.parent / "package.json").write_bytes(wanted)
        plainly = ("--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error")
        subprocess.run([npm, "install", "--include=dev", *plainly], cwd=MODULES.parent, check=True)
        installed.write_bytes(wanted)


def scripts(root: Path) -> list[str]:
    found = []
    for folder, below, files in os.walk(root):
        skipped = NOT_OURS + (GENERATED if Path(folder) == root else ())
        below[:] = [name for name in below if name not in skipped]
        found += [
            Path(folder, name).relative_to(root).as_posix() for name in files if name.endswith(SUFFIXES)
        ]
    return sorted(found)


def _complaint(tool: str, folder: Path, *arguments: str) -> str:
    command = [shutil.which(tool, path=MODULES / ".bin") or tool, *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return (done.stdout + done.stderr or f"{tool} failed") if done.returncode else ""


def biome(root: Path, files: list[str], *options: str) -> str:
    return _complaint(
        "biome", root, "check", f"--config-path={HERE}", "--error-on-warnings", *options, *files
    )


def tsc(root: Path, files: list[str], unchecked: list[str]) -> str:
    """It reads whatever a file imports, so it gets a copy in which each unchecked module has any type."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for file in files:
            (copy / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(root / file, copy / file)
        names = sorted({Path(file).name for file in unchecked})
        (copy / "unchecked.d.ts").write_text("".join(f'declare module "*/{name}";\n' for name in names))
        project = {"extends": str(HERE / "tsconfig.json"), "files": [*files, "unchecked.d.ts"]}
        (copy / "tsconfig.json").write_text(json.dumps(project))
        return _complaint("tsc", copy, "--project", ".")


def complaints(root: Path, unchecked: list[str]) -> dict[str, str]:
    """By tool."""
    files = [file for file in scripts(root) if file not in unchecked]
    found = {"Biome": biome(root, files), "tsc": tsc(root, files, unchecked)} if files else {}
    return {tool: text for tool, text in found.items() if text}


def try_the_checks() -> None:
    """A check that has stopped working would otherwise look like a pass."""
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        (root / "pages").mkdir()
        (root / "old.js").write_text(OLD)
        for source, expected in TRIALS:
            (root / "pages/new.js").write_text(source, newline="\n")
            found = complaints(root, ["old.js"])
            if list(found) != expected:
                sys.exit(
                    f"The checks are broken. {expected} should refuse this:\n{source}\nThey gave: {found}"
                )


def main() -> None:
    install()
    try_the_checks()
    lines = (HERE / "unchecked.txt").read_text().splitlines()
    unchecked = [line for line in lines if not line.startswith("#")]
    if gone := [file for file in unchecked if not (ROOT / file).exists()]:
        sys.exit(f"Take these out of {HERE / 'unchecked.txt'}, since they are gone: {', '.join(gone)}")
    files = [file for file in scripts(ROOT) if file not in unchecked]
    if files and "--write" in sys.argv:
        biome(ROOT, files, "--write")
    if found := complaints(ROOT, unchecked):
        sys.exit("\n".join(f"{tool}:\n{text}" for tool, text in found.items()))
    print(f"JavaScript: {len(files)} files pass Biome and tsc, and {len(unchecked)} older ones are left out.")


if __name__ == "__main__":
    main()
