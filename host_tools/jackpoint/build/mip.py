"""Builds the firmware as a package for `mpremote mip install`."""

import json
from collections.abc import Mapping
from pathlib import Path

from jackpoint.build import firmware


def write(files: Mapping[str, bytes], folder: Path) -> Path:
    """mip installs under /lib, and littlefs takes `..`, so each path climbs back to the root."""
    firmware.write(files, folder)
    order = sorted(files, key=lambda path: path == "main.py")  # nothing starts until the rest is there
    package = {"version": firmware.release(), "urls": [[f"../{path}", path] for path in order]}
    (folder / "package.json").write_text(json.dumps(package, indent=1), "utf-8")
    return folder / "package.json"
