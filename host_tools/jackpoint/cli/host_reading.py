"""Reads a GM's notes for `jackpoint host read`, and tells of their warnings, fixes and story."""

from pathlib import Path

import typer

from jackpoint.base import toml_file
from jackpoint.base.errors import Problem
from jackpoint.campaign.store import Campaign
from jackpoint.games.sr3.readers import fixes, hosts
from jackpoint.games.sr3.readers.fixes import Fix
from jackpoint.games.sr3.readers.reading import Reading, Refusal


def _on_the_map(data: Path) -> list[str] | None:
    """A file can be read where there is no campaign."""
    try:
        with Campaign(data) as campaign:
            return campaign.systems.names()
    except Problem:
        return None


def _offered(found: list[Fix]) -> list[str]:
    lines = [f"fix: line {line}: change '{words}' to '{meant}'?" for line, words, meant in found]
    return lines + ["Accept them all with --fix, or a line's with --fix-line NUMBER."] * bool(found)


def read(file: Path, data: Path, fix_all: bool, fix_lines: list[int]) -> Reading:
    source, origin = toml_file.read_text(file), str(file)
    if fix_all or fix_lines:
        accepted = [fix for fix in hosts.fixes_for(source, origin) if fix_all or fix.line in fix_lines]
        if missing := set(fix_lines) - {fix.line for fix in accepted}:
            raise Problem(f"{origin}: there is no fix for line {min(missing)}")
        source = fixes.apply(source, accepted)
        for line, words, meant in accepted:
            typer.echo(f"fixed: line {line}: '{words}' is read as '{meant}'", err=True)
    try:
        return hosts.read(source, origin, _on_the_map(data))
    except Refusal as refusal:
        raise Problem("\n".join([str(refusal), *_offered(refusal.fixes)])) from refusal


def tell(reading: Reading, scenario: str | None) -> None:
    """`scenario` is the one that was made."""
    lines = [f"warning: {warning}" for warning in reading.warnings] + _offered(reading.fixes)
    story = reading.story
    told = {"Scenario": scenario or story.get("name"), "Briefing": story.get("briefing")}
    told["Way in"] = story.get("jackpoint", {}).get("system")
    lines += [f"{label}: {text}" for label, text in told.items() if text]
    if scenario:
        lines.append(f"Added {scenario}")
    elif story:
        lines.append("--save --scenario makes this scenario, along with its hosts.")
    for line in lines:
        typer.echo(line, err=True)
