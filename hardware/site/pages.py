"""Writes a page from its template. Every link is relative, so the site works in any folder of any host."""

from pathlib import Path

import jinja2

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def write(site: Path, path: str, template: str, **values: object) -> None:
    page = site / path
    page.parent.mkdir(parents=True, exist_ok=True)
    page.write_text(_TEMPLATES.get_template(template).render(root="../" * path.count("/"), **values), "utf-8")
