"""Offers to make or open a campaign, to somebody at a terminal who has named none."""

import contextlib
import functools
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import platformdirs

from jackpoint.base import catalogue
from jackpoint.base.errors import Problem
from jackpoint.campaign.store import FILE
from jackpoint.cli import campaign

_MOST_OFFERED = 6


def is_wanted() -> bool:
    """A script is never asked anything, and nor is a shell that wants completions."""
    return sys.stdin.isatty() and sys.stdout.isatty()


def _holds_one(folder: Path) -> bool:
    return os.path.isfile(folder / FILE)  # unlike Path's, it takes a folder that may not be read


def _recent() -> list[Path]:
    try:
        return [Path(line) for line in (catalogue.HOME / "campaigns.txt").read_text("utf-8").splitlines()]
    except (OSError, ValueError):
        return []


def _remember(folder: Path) -> None:
    latest = list(dict.fromkeys([folder.resolve(), *_recent()]))[: 4 * _MOST_OFFERED]
    with contextlib.suppress(OSError, ValueError):  # it opens all the same
        catalogue.HOME.mkdir(parents=True, exist_ok=True)
        (catalogue.HOME / "campaigns.txt").write_text("".join(f"{each}\n" for each in latest), "utf-8")


def _at_hand(here: Path) -> list[Path]:
    below = [file.parent for file in sorted(here.glob(f"*/{FILE}"))]
    found = dict.fromkeys(folder.resolve() for folder in (here, *_recent(), *below) if _holds_one(folder))
    return list(found)[:_MOST_OFFERED]


def _ask(question: str) -> str:
    try:
        return input(f"{question} ").strip()
    except EOFError as error:
        raise Problem("stopped. Nothing was changed.") from error


def _folder(typed: str) -> Path:
    """A folder that is dragged on to a terminal arrives in quotes, or with backslashes before its spaces."""
    plain = typed.strip("'\"")
    return Path(os.path.expanduser(plain if os.name == "nt" else plain.replace("\\ ", " ")))


def _make(named: Path) -> Path:
    name = _ask("What is the campaign called? [My campaign]") or "My campaign"
    plain = re.sub(r"\W+", "-", name).strip("-")[:60] or "campaign"
    usual = named if named != Path() else platformdirs.user_documents_path() / "Jackpoint" / plain
    folder = _folder(_ask(f"In which folder? [{usual}]") or str(usual))
    campaign.new(folder, name)
    return folder


def _find() -> Path:
    folder = _folder(_ask("Which folder is it in?"))
    folder = folder.parent if folder.name == FILE else folder
    if not _holds_one(folder):
        raise Problem(f"there is no campaign in {folder}")
    return folder


def choose(named: Path) -> Path | None:
    """A folder that now holds a campaign, or None for the sample. `named` is where one was looked for."""
    offers: dict[str, Callable[[], Path | None]] = {
        f"Open the campaign in {folder}": folder.resolve for folder in _at_hand(named)
    }
    offers["Try the sample campaign, with a virtual deck to play"] = lambda: None
    offers["Make a new campaign"] = lambda: _make(named)
    offers["Open a campaign from another folder"] = _find
    numbered = {str(number): title for number, title in enumerate(offers, 1)}
    while True:
        print("".join(f"  {number}. {title}\n" for number, title in numbered.items()), end="")
        typed = _ask("Type a number, or q to leave. [1]") or "1"
        if typed.casefold() in ("q", "quit"):
            sys.exit()
        try:
            if typed in numbered:
                return offers[numbered[typed]]()
        except Problem as problem:
            if isinstance(problem.__cause__, EOFError):
                raise
            print(f"error: {problem}", file=sys.stderr)


def greet(run: Callable[[list[str]], object]) -> None:
    """For `jackpoint` alone. `run` takes the words of a command."""
    print("Welcome to Jackpoint. `jackpoint --help` lists every command.")
    folder = choose(Path(os.environ.get("JACKPOINT_DATA", "")))
    run(["serve", "--", str(folder)] if folder else ["demo"])


def offering(serve: Callable[..., None]) -> Callable[..., None]:
    """`serve`, made to offer a campaign where it finds none, and to keep its other options for that one."""

    @functools.wraps(serve)
    def serve_or_offer(folder: Path, **options: Any) -> None:
        if is_wanted():
            if not _holds_one(folder):
                print(f"There is no campaign in {folder.resolve()}.")
                if not (chosen := choose(folder)):
                    return campaign.demo(**options)
                folder = chosen
            _remember(folder)
        return serve(folder, **options)

    return serve_or_offer
