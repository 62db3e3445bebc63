"""Tells what the board is, and works on its files. It is sent to the board's prompt first of all."""

import os
import sys
from binascii import a2b_base64, b2a_base64, hexlify  # noqa: F401
from hashlib import sha256

import machine

os.chdir("/")


def system() -> tuple:
    about = sys.implementation
    return (
        hexlify(machine.unique_id()).decode(),
        getattr(about, "_machine", ""),
        tuple(about.version[:3]),
        getattr(about, "_mpy", 0) & 0xFF,
        is_littlefs(),
    )


def is_littlefs() -> bool:
    """A MicroPython that cannot list its mounts is too old in any case."""
    try:
        import vfs

        return any(where == "/" and isinstance(kind, vfs.VfsLfs2) for kind, where in vfs.mount())
    except (ImportError, TypeError):
        return False


def room(plan: str) -> list:
    """The blocks that are free, and then those that each file of the plan has now. The smallest have none."""
    total, free = os.statvfs("/")[2:4]
    blocks = [
        free if free <= total else 0
    ]  # littlefs counts some twice, so when nearly full this wraps round
    with open(plan) as file:
        for line in file:
            pack, _, path = line.rstrip("\n").split(" ", 2)
            size = os.stat(path)[6] if pack != "-" and exists(path) else 0
            blocks.append((size + 4095) // 4096 if size > 128 else 0)
    return blocks


def exists(path: str) -> bool:
    try:
        os.stat(path)
        return True
    except OSError:
        return False


def pieces(path: str):
    with open(path, "rb") as file:
        while piece := file.read(768):
            yield piece


def digests(folder: str) -> None:
    for name in os.listdir(folder or "/"):
        path = folder + "/" + name
        if os.stat(path)[0] & 0x4000:
            digests(path)
        else:
            hashed = sha256()
            for piece in pieces(path):
                hashed.update(piece)
            print(hexlify(hashed.digest()).decode(), path)


def dump(path: str) -> None:
    for piece in pieces(path):
        print(b2a_base64(piece).decode(), end="")


def create(path: str):
    folder = path.rsplit("/", 1)[0]
    if folder and not exists(folder):
        os.mkdir(folder)
    return open(path, "wb")
