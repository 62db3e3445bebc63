"""The modules that `board/esp32.py` loads at power-on are the ones that stay, in an order that nests none."""

import ast
import functools

from jackpoint.base import catalogue
from jackpoint.build import firmware

SOURCE = ast.parse((catalogue.DECK / "board/esp32.py").read_text())
LISTED = next(
    [f"jackpoint_{name}" for name in node.value.value.split()]
    for node in SOURCE.body
    if isinstance(node, ast.Assign) and node.targets[0].id == "_RESIDENT"
)


@functools.cache
def imports():
    """What each module imports once the build has inlined the constants."""
    texts = {".".join(path.with_suffix("").parts): text for path, text in firmware.lowered().items()}
    return {
        module: texts.keys()
        & {
            name
            for node in ast.parse(text).body
            if isinstance(node, ast.ImportFrom)
            for name in (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))
        }
        for module, text in texts.items()
    }


def test_each_comes_after_all_that_it_imports_and_no_family_of_the_deck_brings_in_another():
    loaded = set(imports()["jackpoint_deck.board.esp32"])
    for module in (*LISTED, "jackpoint_deck.deck"):
        assert (module in loaded, imports()[module] - loaded) == (False, set()), module
        loaded.add(module)
    for module, needs in imports().items():
        if module.startswith("jackpoint_deck.") and ".board." not in module:
            assert needs - loaded == set(), module


def test_each_is_imported_by_something():
    assert set(LISTED) - set().union(*imports().values()) == set()


def test_no_module_has_an_empty_table_of_constants():
    """The header is four bytes and two counts, of names and constants. A count's top bit means more."""
    empty = [name for name, code in firmware.modules().items() if not code[6 if code[4] & 0x80 else 5]]
    assert empty == []
