"""Runs a program on the release, which is unpacked from git, or on the working tree."""

import contextlib
import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

COMMIT = "91b4d94"
HERE = Path(__file__).parent
ROOT = HERE.parents[1]


@contextlib.contextmanager
def unpacked(commit=COMMIT):
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extraction_filter = getattr(tarfile, "data_filter", None)
            files.extractall(folder)
        yield Path(folder)


def run(tree, *arguments, home=None):
    """What Python prints. The tree's packages come before the installed ones."""
    inherited = os.environ.get("PYTHONPATH")  # under pytest, it holds the fence
    folders = filter(None, (tree / "firmware", tree / "host_tools", tree, inherited))
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, folders)), "JACKPOINT_FIND": "0"}
    with tempfile.TemporaryDirectory() as empty:
        environment["JACKPOINT_HOME"] = str(home or empty)
        command = [sys.executable, *map(str, arguments)]
        return subprocess.check_output(command, cwd=tree, env=environment, text=True)
