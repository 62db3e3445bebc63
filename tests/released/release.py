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
def unpacked():
    archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extraction_filter = getattr(tarfile, "data_filter", None)
            files.extractall(folder)
        yield Path(folder)


def environment(tree):
    """Its packages come before the installed ones."""
    folders = (tree / "firmware", tree / "host_tools", tree)
    return os.environ | {"PYTHONPATH": os.pathsep.join(map(str, folders)), "JACKPOINT_FIND": "0"}


def run(tree, *arguments):
    """What Python prints."""
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, cwd=tree, env=environment(tree), stdout=subprocess.PIPE, text=True, check=True
    ).stdout
