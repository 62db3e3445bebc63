"""Turns the README, and all that it leads to, into pages. They lie as their sources do in the checkout."""

import html
import re
import shutil
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markupsafe import Markup

from hardware.site import pages
from jackpoint.base.errors import Problem

FOLDER = "manual"
_SHOWN_AS_TEXT = (".py", ".toml", ".script", ".txt", ".scad", ".sh", ".ps1")
_LOCAL_LINK = re.compile(r'\b(href|src)="(?![a-z]+:)([^"#]+)')
_MARKDOWN = MarkdownIt("commonmark").enable("table")


def _ending(source: Path) -> str:
    """What makes the name of its page of its own name. A server may not know how to show a `.py`."""
    if source.is_dir():
        return "/index.html"
    return ".html" if source.suffix in (".md", *_SHOWN_AS_TEXT) else ""


def _page_name(path: str, source: Path) -> str:
    """Some servers would run `api.py.html` as Python, so a page has only one dot in its name."""
    path, ending = path.rstrip("/").removesuffix(".md"), _ending(source)
    return (re.sub(r"\.(\w+)$", r"-\1", path) if ending == ".html" else path) + ending


def _from_markdown(text: str) -> str:
    """Headings get the anchors that code hosts give them, which the manual's links use."""
    tokens = _MARKDOWN.parse(text)
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            token.attrSet("id", re.sub(r"[^\w -]", "", tokens[index + 1].content).lower().replace(" ", "-"))
    return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def _body(source: Path, name: str) -> str:
    heading = f"<h1>{html.escape(name)}</h1>"
    if source.is_dir():
        inside = (path.relative_to(source) for path in sorted(source.rglob("*")) if path.is_file())
        ours = [path for path in inside if not re.search(r"(^|/)(\.|__pycache__)", path.as_posix())]
        rows = ('<li><a href="{0}">{0}</a></li>'.format(html.escape(path.as_posix())) for path in ours)
        return f"{heading}<ul>{''.join(rows)}</ul>"
    text = source.read_text("utf-8")
    if source.suffix == ".md":
        return _from_markdown(text)
    return f"{heading}<pre><code>{html.escape(text)}</code></pre>"


class Manual:
    def __init__(self, checkout: Path, site: Path) -> None:
        self.checkout, self.site = checkout.resolve(), site
        self._done: set[Path] = set()

    def add(self, source: Path) -> None:
        """With whatever it links to."""
        if source in self._done:
            return
        self._done.add(source)
        name = source.relative_to(self.checkout).as_posix()
        if not _ending(source):
            (self.site / FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, self.site / FOLDER / name)
            return
        body = _LOCAL_LINK.sub(lambda link: self._follow(source, *link.groups()), _body(source, name))
        heading = re.search(r"<h1[^>]*>(.*?)</h1>", body)
        title = Markup(heading[1]).striptags() if heading else name
        pages.write(self.site, f"{FOLDER}/{_page_name(name, source)}", "manual.html", title=title, body=body)

    def _follow(self, source: Path, attribute: str, link: str) -> str:
        target = ((source if source.is_dir() else source.parent) / unquote(html.unescape(link))).resolve()
        if not (target.exists() and target.is_relative_to(self.checkout)):
            raise Problem(f"{source} links to {link}, which is not in the checkout")
        self.add(target)
        return f'{attribute}="{_page_name(link, target)}'
