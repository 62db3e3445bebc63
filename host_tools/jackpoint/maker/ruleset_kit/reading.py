"""Finds the mistakes that show in a ruleset's text, even on a line that no game reaches."""

import ast
import itertools
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from jackpoint.base import catalogue
from jackpoint.base.errors import Problem
from jackpoint.build import pictures
from jackpoint.games import scenario
from jackpoint.maker.ruleset_kit.findings import Copy, Finding, Found, Place

_SIDES = (4, 6, 8, 10, 12, 20, 100)


class Word(NamedTuple):
    name: str
    number: int
    place: Place
    has_text: bool


def trees(copy: Copy) -> dict[str, ast.Module]:
    found = {}
    for file, path in copy.files().items():
        try:
            text = path.read_bytes().decode()
            compile(text, file, "exec", dont_inherit=True)
        except SyntaxError as error:
            advice = ". Save the file as UTF-8 with no BOM" if "U+FEFF" in error.msg else ""
            raise Found(Finding("mistake", error.msg + advice, file, error.lineno or 1)) from error
        except UnicodeDecodeError as error:
            line = error.object[: error.start].count(b"\n") + 1
            raise Found(Finding("mistake", "this is not UTF-8. Save the file as that", file, line)) from error
        found[file] = ast.parse(text)
    return found


def words(trees: Mapping[str, ast.Module]) -> Iterator[Word]:
    for file, tree in trees.items():
        statements = [*tree.body, None] if file.startswith("rules/words/") else []
        for node, below in itertools.pairwise(statements):
            match node, below:
                case ast.AnnAssign(ast.Name(name), _, ast.Constant(int(number)), lineno=line), _:
                    text = below.value if isinstance(below, ast.Expr) else None
                    has_text = isinstance(getattr(text, "value", None), str)
                    yield Word(name, number, Place(file, line), has_text)


def of_words(trees: Mapping[str, ast.Module]) -> Iterator[Finding]:
    built_in = catalogue.words(scenario.DEFAULT_RULESET).items()
    taken = {
        number: f"Jackpoint's {word.name}" for number, word in built_in if word.module in ("deck", "shared")
    }
    renumber = "Write `...` in its place, and run `jackpoint rulesets number`"
    for name, number, place, has_text in words(trees):
        if not has_text:
            yield Finding("missing word", f"{name} has no text: write it in quotes on the next line", *place)
        elif number in taken:
            yield Finding("mistake", f"{name} has the number of {taken[number]}. {renumber}", *place)
        else:
            taken[number] = name


def of_dice(trees: Mapping[str, ast.Module]) -> Iterator[Finding]:
    for file, tree in trees.items():
        for node in ast.walk(tree):
            match node:
                case ast.Call(ast.Attribute(dice, "roll"), [ast.Constant(int(count))], []) if (
                    count in _SIDES and ast.unparse(dice).endswith("dice")
                ):
                    message = (
                        f"roll({count}) adds up {count} six-sided dice. For one d{count} write"
                        f" roll(1, {count}), and if you do mean {count}d6 write roll({count}, 6)"
                    )
                    yield Finding("warning", message, file, node.lineno)


def of_looks(copy: Copy) -> Iterator[Finding]:
    """A mistake in `looks.toml`, or a picture that cannot be used. Either complaint begins with its file."""
    try:
        pictures.check_looks(copy.name)
    except Problem as problem:
        place, _, cause = str(problem).removeprefix(f"{copy.root('rules')}{os.sep}").partition(": ")
        file, _, number = place.partition(", line ")
        line = int(number or 0)
        if key := re.match(r"\w+\.(\w+): ", cause):
            text = (copy.root("rules") / file).read_text("utf-8-sig")
            if found := re.search(rf"^[ \t]*{key[1]}\b", text, re.IGNORECASE | re.MULTILINE):
                line = text.count("\n", 0, found.start()) + 1
        yield Finding("mistake", cause, f"rules/{Path(file).as_posix()}", line)
