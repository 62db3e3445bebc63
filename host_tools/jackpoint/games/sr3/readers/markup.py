"""Takes the marks of Markdown, wikis, forums and web pages off a line, and says what they made of it."""

import html
import re
from typing import NamedTuple

from markdown_it import MarkdownIt

BOLD = 7
"""The level of a line that is all in bold, which is a heading below any other."""

_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "backticks", "link", "escape", "image"])
_TAG = re.compile(
    r"<([bius])\b[^<>]*>(?=.*</\1>)|</[bius]>"  # one that is never closed may be the writer's own text
    r"|</?(?:p|em|strong|span|div|pre|code|[uo]l|table|thead|tbody|tr|details|summary|nowiki|center)\b[^<>]*>"
    r"|\[/?(?:[biu]|code|quote|list|spoiler|size|color|center)(?:=[^][]*)?\]|<!--|-->|'{2,5}",
    re.I,
)
_HEADING = re.compile(
    r"(#{1,6})(?: +|(?=[A-Za-z]))(.*?)(?: #+)?|(={1,6}) *([^=].*?) *=+|<h([1-6])[^>]*>(.*)</h.>"
)
_BOLD = re.compile(r"(?:\*\*|__|'''|<b>|\[b\])([^*_']|'(?!'))+(?:\*\*|__|'''|</b>|\[/b\]):?", re.I)
_BULLET = re.compile(r"(?:(?:[-*+•◦▪·\u2013\u2014]|\*{2,3})\s+|[•◦▪]|\[\*\] *|<li>)+(?:\[[ xX]\] )?")


class Marked(NamedTuple):
    cells: list[str]
    heading: int
    is_item: bool


def read(line: str) -> Marked:
    line = re.sub(r"^(?:\s*>(?: |$))+", "", line).strip()
    level = BOLD if _BOLD.fullmatch(line) else 0
    if heading := _HEADING.fullmatch(line):
        level = int(heading[5]) if heading[5] else len(heading[1] or heading[3])
        line = heading[2] or heading[4] or heading[6] or ""
    bullet = _BULLET.match(line)
    line = line[bullet.end() :] if bullet else line
    line = re.sub(r"\[\[(?:[^][|]*\|)?([^][|]*)\]\]", r"\1", line)
    line = (
        re.sub(r"(?i)</t[dh]>|\|\||!!", "|", line) if re.match(r"[!<]|\|[^|]*\|\|(?!.*\|$)", line) else line
    )
    line = re.sub(r"(?i)<t[dh]\b[^<>]*>|</li>|^! ", "", line)
    cells = re.split(r"(?<!\\)\|", re.sub(r"^\||(?<!\\)\|$", "", line))
    return Marked([inline(cell) for cell in cells], level, bool(bullet))


def inline(text: str) -> str:
    text = _TAG.sub("", re.sub(r"(?i)\s*<br ?/?>\s*(?=\S)", ", ", re.sub(r"(?i)<br ?/?>\s*$", "", text)))
    if re.search(r"[*_`[\\]", text):
        (found,) = _MARKDOWN.parseInline(text)
        # Markdown leaves the marks of "**Access:**8" standing.
        text = "".join(token.content for token in found.children or ()).replace("**", "")
    return " ".join(re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), text).split())
