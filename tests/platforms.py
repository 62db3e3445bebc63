"""`make platforms`: the companion installs with no compiler on each system and Python that it is meant for.

pip takes the newest version that fits, and builds it if it has no wheel. So the versions are chosen as they
would be for a user, and only then looked at for wheels. This asks the package index, so it is no test.
"""

import itertools
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PYTHONS = ("3.11", "3.12", "3.13", "3.14")
PLATFORMS = (
    *("x86_64-manylinux_2_28", "aarch64-manylinux_2_28"),
    *("x86_64-apple-darwin", "aarch64-apple-darwin"),
    *("x86_64-pc-windows-msvc", "aarch64-pc-windows-msvc"),
)
_BUILD_AS_PURE_PYTHON = ("esptool", "pyyaml")
_PROJECT = Path(__file__).parents[1] / "pyproject.toml"


def trouble(platform, python):
    """Empty if there is none."""
    resolve = [sys.executable, "-m", "uv", "pip", "compile", "-q", "--no-header", "--no-annotate"]
    resolve += ["--python-platform", platform, "--python-version", python]
    chosen = subprocess.run([*resolve, _PROJECT], capture_output=True, text=True)
    if chosen.returncode:
        return chosen.stderr
    wheels = ["--only-binary", ":all:", *(f"--no-binary={name}" for name in _BUILD_AS_PURE_PYTHON)]
    return subprocess.run(
        [*resolve, *wheels, "-"], input=chosen.stdout, capture_output=True, text=True
    ).stderr


if __name__ == "__main__":
    targets = list(itertools.product(PLATFORMS, PYTHONS))
    with ThreadPoolExecutor(4) as pool:
        troubles = dict(zip(targets, pool.map(trouble, *zip(*targets, strict=True)), strict=True))
    if failed := [
        f"{platform}, Python {python}:\n{why}" for (platform, python), why in troubles.items() if why
    ]:
        sys.exit("\n".join(failed))
    print(
        f"The dependencies resolve to wheels on {len(PLATFORMS)} platforms, for Python {', '.join(PYTHONS)}."
    )
