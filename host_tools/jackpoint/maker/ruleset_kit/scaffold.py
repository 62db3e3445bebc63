"""Writes a small working game for a maker to change."""

from pathlib import Path
from string import Template

from jackpoint.base.errors import Problem

_TEMPLATE = Path(__file__).with_name("template")


def write(folder: Path, name: str) -> None:
    if folder.exists() and not (folder.is_dir() and all(path.name[0] == "." for path in folder.iterdir())):
        raise Problem(f"{folder} exists and is not an empty folder; choose another name")
    for source in _TEMPLATE.rglob("*.in"):
        target = folder / source.relative_to(_TEMPLATE).with_suffix("")
        target.parent.mkdir(parents=True, exist_ok=True)
        text = Template(source.read_text("utf-8"))
        target.write_text(text.substitute(name=name, title=name.replace("_", " ").title()), "utf-8")
