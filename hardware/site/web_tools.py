"""Fetches ESP Web Tools, which writes to a board from the browser, at one pinned version."""

import base64
import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path, PurePosixPath

from jackpoint.base.errors import Problem
from jackpoint.build import micropython

VERSION = "10.4.0"
SHA512 = "3pwkeFFm5Fj7UQo8SJNYK5RXrtNCpq6X9QoI6bMT4GBZWgrJqjn0YvM9ihG74BtMoSFYXfmDtkehuxe50PTMPQ=="
_BUNDLE = PurePosixPath("package/dist/web")  # it has its dependencies built in
_LICENCE = PurePosixPath("package/LICENSE")


def kept() -> Path:
    """Where npm's archive is, once it has been fetched."""
    return micropython.cache() / f"esp-web-tools-{VERSION}.tgz"


def fetched() -> Path:
    archive = kept()
    if archive.exists():
        return archive
    if not (npm := shutil.which("npm")):
        raise Problem("the site needs npm, to fetch ESP Web Tools. It comes with Node.js")
    archive.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=archive.parent) as scratch:
        command = [npm, "pack", f"esp-web-tools@{VERSION}", "--ignore-scripts", "--loglevel=error"]
        done = subprocess.run(command, cwd=scratch, capture_output=True, text=True)
        if done.returncode:
            raise Problem(f"npm could not fetch ESP Web Tools {VERSION}:\n{done.stderr.strip()}")
        Path(scratch, archive.name).replace(archive)
    return archive


def unpack(archive: Path, folder: Path) -> None:
    if base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode() != SHA512:
        raise Problem(f"{archive} is not ESP Web Tools {VERSION}: its SHA-512 differs. Delete it, and retry")
    folder.mkdir(parents=True)
    with tarfile.open(archive) as package:
        for member in package:
            path = PurePosixPath(member.name)
            if (path.parent == _BUNDLE or path == _LICENCE) and (file := package.extractfile(member)):
                (folder / path.name).write_bytes(file.read())


if __name__ == "__main__":
    try:
        fetched()
        print(f"ESP Web Tools {VERSION} is ready.")
    except Problem as problem:
        if os.environ.get("CI"):
            sys.exit(f"error: {problem}")
        print(f"The tests of the site will be left out: {problem}")
