"""The modules that `board/esp32.py` loads at power-on are the ones that stay, in an order that nests none."""

import ast
import functools
import re

from jackpoint.build import firmware
from jackpoint_deck import loading

# A board has the modules of some folders beside `deck`.
LISTED = [re.sub(rf"\.({'|'.join(loading.FLATTENED)})\.", ".", name) for name in loading.AT_POWER_ON]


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
