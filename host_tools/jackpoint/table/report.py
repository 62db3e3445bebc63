"""Writes a run as a document to keep or to pass round."""

import itertools
import re
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

import jinja2

from jackpoint.campaign.store import Campaign
from jackpoint.table import log


class Format(StrEnum):
    MARKDOWN = "markdown"
    HTML = "html"


SUFFIXES = {Format.MARKDOWN: ".md", Format.HTML: ".html"}


@dataclass(frozen=True)
class Entry:
    text: str
    working: str
    secret: bool
    cue: bool


def _as_markdown(value: object) -> str:
    """Text that stays text: no emphasis, link, tag, list or heading can come out of a name."""
    text = re.sub(r"[\\`*_\[\]<>&|~#$]", r"\\\g<0>", " ".join(str(value).split()))
    return re.sub(r"^(\d*)([-+.)])(?= |-|$)", r"\1\\\2", text)


def _entry(line: log.Line, secrets: bool) -> Entry:
    working = ""
    if roll := line.roll:
        working = "rolled " + " ".join(map(str, sorted(roll.faces, reverse=True)))
        if secrets or roll.open_target:
            parts = f" ({roll.working()})" if secrets and roll.modifiers else ""
            count = f"{roll.successes} success{'' if roll.successes == 1 else 'es'}"
            working += f" against {roll.target}{parts}" + ("" if roll.own_score else f": {count}")
    return Entry(line.text, working, line.secret, line.cue)


def write(campaign: Campaign, name: str, form: Format, secrets: bool = True) -> str:
    """Without `secrets`, it holds only what the player saw."""
    run = campaign.journals.get(name)
    lines = [line for line in log.of_run(campaign, name) if secrets or not line.secret]
    steps = [list(found) for _, found in itertools.groupby(lines, lambda line: line.record)]
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=form == Format.HTML,
        finalize=_as_markdown if form == Format.MARKDOWN else None,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return templates.get_template(f"report{SUFFIXES[form]}").render(
        campaign=campaign.name,
        run=run,
        secrets=secrets,
        lasting=[line.text for line in lines if line.lasting],
        moments=[line.text for line in lines if line.cue and not line.roll],
        steps=[(secrets and step[0].by_gm, [_entry(line, secrets) for line in step]) for step in steps],
    )
