"""Unpacks a complete update into place. `main.py` runs this again after a cut, so any step may be repeated.

Each line of the plan is a pack, how many of its next bytes are a file, and that file; `-` removes it.
A pack is removed once all of its files are in place, so one that is missing has been done.
"""

import os

from deflate import ZLIB, DeflateIO


def attempt(action, path: str) -> bool:
    try:
        action(path)
        return True
    except OSError:
        return False


def remove(path: str) -> None:
    attempt(os.remove, path)
    path = path.rsplit("/", 1)[0]
    while path and attempt(os.rmdir, path):
        path = path.rsplit("/", 1)[0]


def unpack(pack, size: int, path: str) -> None:
    """Ctrl-C would close, and so commit, half a file. Half a main.py could not finish the job."""
    with open("/update/part", "wb") as file:
        for at in range(0, size, 512):
            file.write(pack.read(min(512, size - at)))
    for end in range(1, len(path)):
        if path[end] == "/":
            attempt(os.mkdir, path[:end])
    os.rename("/update/part", path)


# After a cut in the middle of a rename, littlefs hides a neighbouring file until a write is tried.
attempt(os.mkdir, "/update")
opened, pack, left = "", None, os.listdir("/update")
with open("/update/plan") as plan:
    for line in plan:
        name, size, path = line.rstrip("\n").split(" ", 2)
        if name == "-":
            remove(path)
        elif name in left:
            if name != opened:
                if pack:
                    pack.close()
                    os.remove("/update/" + opened)
                opened, pack = name, DeflateIO(open("/update/" + name, "rb"), ZLIB, 0, True)
            unpack(pack, int(size), path)
        print(end=".")  # a companion that hears nothing for long gives up
if pack:
    pack.close()
os.rename("/update", "/incoming")
for name in os.listdir("/incoming"):
    os.remove("/incoming/" + name)
os.rmdir("/incoming")
