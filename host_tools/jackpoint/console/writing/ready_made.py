"""Lists the adventures that come with Jackpoint, each with its page for the GM if it has one."""

import functools
from typing import NamedTuple

from markdown_it import MarkdownIt

from jackpoint.base import toml_file
from jackpoint.games import scenario, titles


class Adventure(NamedTuple):
    name: str
    game: str
    briefing: str
    source: str
    page: str
    """As HTML."""


@functools.cache
def adventures() -> dict[str, Adventure]:
    """By the names of their files, with those of one game together."""
    markdown, found = MarkdownIt("commonmark", {"html": False}).enable("table"), {}
    for path in sorted(scenario.SAMPLES.glob("*.toml")):
        source, beside = toml_file.read_text(path), path.with_suffix(".md")
        sheet, game = toml_file.parse(source, path.name), titles.title(titles.ruleset_of(source))
        page = markdown.render(toml_file.read_text(beside)) if beside.exists() else ""
        found[path.stem] = Adventure(sheet["name"], game, sheet.get("briefing", ""), source, page)
    return dict(sorted(found.items(), key=lambda each: each[1].game))


def beginning_with(ruleset: str) -> dict[str, Adventure]:
    return dict(sorted(adventures().items(), key=lambda each: each[1].game != titles.title(ruleset)))
