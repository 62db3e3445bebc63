"""The preview shows all that a sheet stores, and the stock grids say where they are from."""

import pytest

from jackpoint.games.sr3 import preview, stock_grids
from jackpoint.games.sr3.generator.host import generate
from jackpoint.games.sr3.sheets import notation
from jackpoint.games.sr3.sheets.system import System


def texts(value):
    if isinstance(value, dict | list):
        return [
            text for each in (value.values() if isinstance(value, dict) else value) for text in texts(each)
        ]
    return [value] * isinstance(value, str)


@pytest.mark.parametrize("seed", range(8))
def test_every_text_on_a_sheet_is_shown(seed):
    host = generate("Shed", "red", "hard", seed, business="any")
    shown = " ".join(preview.text(host).lower().split())
    assert [text for text in texts(host.written()) if " ".join(text.lower().split()) not in shown] == []


def test_what_the_notation_leaves_out_lies_under_what_it_is_about():
    ratings = dict.fromkeys(("security", "access", "control", "index", "files", "slave"), 6)
    sheet = {"name": "Shed", "code": "blue", "sculpted": True, "trap_doors": [{"to": "Vault"}], "tally": 3}
    sheet["sheaf"] = [
        {"step": 4, "ic": [{"type": "probe", "rating": 5, "name": "Moth"}], "notes": "One\nTwo"}
    ]
    sheet["data"] = [{"name": "Memo", "size": 9, "contents": "At noon."}]
    assert preview.text(System.model_validate(sheet | ratings)).splitlines() == [
        "Shed",
        "Blue-6/6/6/6/6/6",
        "    Trap door in Slave to Vault",
        "    Sculpted",
        "    Tally: 3",
        "4   Probe-5",
        "    Probe-5. Name: Moth",
        "    Notes: One",
        "    Two",
        "File: Memo, 9 Mp",
        "    The decker reads: At noon.",
    ]


def test_seattle_is_a_stock_grid():
    rtg, ltg = stock_grids.grid("seattle")
    assert (rtg.name, rtg.kind, rtg.links, ltg.kind) == ("Seattle RTG", "rtg", ["Seattle LTG"], "ltg")
    assert notation.stat_line(rtg) == notation.stat_line(ltg) == "Green-5/9/9/6/8/6"


def test_the_grids_of_the_fan_table_say_so_and_no_others_do():
    credited = [name for name in stock_grids.NAMES if "fan table" in stock_grids.grid(name)[0].notes]
    assert (len(credited), credited) == (23, list(stock_grids.NORTH_AMERICA))
