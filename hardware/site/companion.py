"""Puts the companion on the site: its wheel, the versions that it was tested with, and what installs it."""

import shutil
import subprocess
import sys
from pathlib import Path

from jackpoint.base.errors import Problem


def write(checkout: Path, site: Path) -> str:
    """Gives the wheel's name. The scripts read that from `wheel.txt`."""
    folder = site / "companion"
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", str(folder)]
    done = subprocess.run(command, cwd=checkout, capture_output=True, text=True)
    if done.returncode:
        raise Problem(f"the companion's wheel could not be built:\n{done.stderr.strip()}")
    [wheel] = folder.glob("*.whl")
    (folder / "wheel.txt").write_text(wheel.name, "utf-8")
    shutil.copy(checkout / "constraints.txt", folder)
    for script in ("install.sh", "install.ps1"):
        shutil.copy(checkout / script, site)
    return wheel.name
