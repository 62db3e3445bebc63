"""Builds the static site: the browser installer, the companion, the parts to print and the manual."""

import argparse
import sys
from pathlib import Path

from hardware.site import assembly, web_tools
from jackpoint.base.errors import Problem
from jackpoint.maker.terminal import Terminal


def main() -> None:
    parser = argparse.ArgumentParser(prog="make site", description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("build/site"))
    parser.add_argument(
        "--images", type=Path, metavar="FOLDER", help="MicroPython's .bin files, instead of downloading them"
    )
    arguments = parser.parse_args()
    try:
        assembly.build(arguments.out, web_tools.fetched(), arguments.images, Terminal())
    except (Problem, OSError) as problem:
        sys.exit(f"error: {problem}")
    print(f"Put {arguments.out} on any web server that has HTTPS. To try it at http://localhost:8000/ run:")
    print(f"    {Path(sys.executable).name} -m http.server --bind 127.0.0.1 --directory {arguments.out}")


main()
