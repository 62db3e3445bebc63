import csv
import itertools

import numpy as np
import pytest
import trimesh
from manifold3d import Manifold

from hardware import build, openscad
from jackpoint.base.errors import Problem
from jackpoint.boards import profiles
from tests.hardware.solids import Enclosure, overlap, same, solid_of, unsupported

UNTETHERED = ("cell", "charger", "power_switch", "socket")
BOUGHT = ("board", "plugs", "display", "switches", "extras", "screws", *UNTETHERED)
USUAL = {}
# The longest board, the larger display and the lowest switches: all that squeezes the inside.
TIGHTEST = {"board": "s3-devkitc", "display": 1.3, "switch_height": 4.3, "buttons": 4, "engraved": False}
# Published sizes: each board's width and length, and each display's lit area.
BOARDS = {
    "devkit-30": (28.2, 53),
    "devkit-38": (27.9, 56.6),
    "s3-devkitc": (25.5, 70.1),
    "s3-devkitc-r8": (25.5, 70.1),
    "c3-supermini": (18, 24.6),
    "xiao-c3": (18.1, 23.4),
    "xiao-s3": (18.1, 23.4),
}
LIT = {0.96: (21.74, 10.86), 1.3: (29.42, 14.7)}


@pytest.fixture(scope="module")
def enclosure(tmp_path_factory):
    made = {}

    def with_settings(settings):
        key = str(settings)
        made[key] = made.get(key) or Enclosure(tmp_path_factory.mktemp("enclosure"), **settings)
        return made[key]

    return with_settings


def clashes(solids):
    pairs = itertools.combinations(solids.items(), 2)
    return [(name, other_name) for (name, one), (other_name, other) in pairs if overlap(one, other)]


def check_held(solid, holders, axes, play):
    for step in (*axes, *-axes):
        assert overlap(solid.translate(step * play), holders), f"nothing stops it moving along {step}"


def check_printable(case):
    for part in openscad.PARTS:
        mesh = case.mesh(part)
        bodies = case.settings.get("buttons", 5) if part == "caps" else 1
        assert mesh.is_watertight, part
        assert mesh.is_volume, part
        assert len(case.solid(part).decompose()) == bodies, part
        assert mesh.bounds[0][2] == pytest.approx(0, abs=1e-4), f"{part} does not lie on the bed"
        assert max(mesh.extents) < 180, part
        assert unsupported(case.solid(part)) == [], part


def check_controls(case, solids):
    lid_pose = np.array(case.value("LID"))
    axes, up = lid_pose[:3, :3].T, lid_pose[:3, 2]
    caps, lid, carrier = solids["caps"], solids["lid"], solids["carrier"]
    assert overlap(caps.translate(up * -0.05), solids["switches"]), "the caps do not reach the switches"
    assert not overlap(caps.translate(up * -0.5), lid + carrier), "the caps cannot travel"
    assert overlap(caps.translate(up * 0.5), lid), "the caps would fall out"
    check_held(solids["display"], lid + carrier, axes, 0.5)
    check_held(solids["switches"], caps + carrier, axes, 0.5)
    # Every pixel can be seen from anywhere within 25 degrees of straight on.
    lit, rise = np.array(LIT[case.settings.get("display", 0.96)]), 12
    spread = lit + 2 * rise * np.tan(np.radians(25))
    ends = (Manifold.cube((*lit, 0.01), True), Manifold.cube((*spread, 0.01), True).translate((0, 0, rise)))
    sight = Manifold.batch_hull(ends).translate((*case.value("DISPLAY_AT"), -2.39)).transform(lid_pose[:3])
    assert overlap(sight.translate(-up), solids["display"])
    assert not overlap(sight, lid + solids["bezel"] + solids["dish"])


def check_closing(solids):
    """The lid goes on with everything already fixed under it."""
    above = solids["carrier"] + solids["switches"] + solids["display"] + solids["extras"]
    for rise in (2, 5, 9, 14):
        assert not overlap(above.translate((0, 0, rise)), solids["shell"]), rise


def check_board(case, solids):
    assert case.mesh("board").extents[:2] == pytest.approx(BOARDS[case.settings.get("board", "devkit-30")])
    check_held(solids["board"], solids["shell"] + solids["clamp"], np.eye(3), 0.5)


def check_battery(case, solids):
    """The cell is 60 x 36 x 7 mm, and the charger's holes are 17.8 mm apart, as their maker gives them."""
    cell, shell = solids["cell"], solids["shell"]
    assert all(case.mesh("cell").extents >= (36, 60, 7))
    check_held(cell, shell, np.eye(3)[:2], 0.5)
    others = {name: solid for name, solid in solids.items() if name not in ("cell", "shell")}
    near = [name for name, solid in others.items() if cell.min_gap(solid, 3) < 3]
    assert near == [], "these could press on the pouch, or pierce it"
    assert overlap(solids["charger"].translate((0, 0, -0.2)), shell), "the charger rests on nothing"
    left, right = case.value("CHARGER_SCREWS")
    assert right[0] - left[0] == pytest.approx(17.8)
    for x, y in (left, right):
        core, thread = (Manifold.cylinder(6, across / 2, -1, 16).translate((x, y, 1)) for across in (2, 2.5))
        assert (overlap(core, shell + solids["charger"]), overlap(thread, shell)) == (False, True)
    for name in ("power_switch", "socket"):
        check_held(solids[name], shell, np.eye(3)[::2], 0.7)


def check_dish_travel(case, fixed):
    """It rises from folded to upright, tips over to face the player, and then swivels all the way round."""
    rising = [[0, angle, 0] for angle in range(-6, 91, 12)]
    tipping = [[0, 90, angle] for angle in range(0, 161, 20)]
    turning = [[angle, 90, 130] for angle in range(0, 360, 45)]
    aims = rising + tipping + turning
    for aim, poses in zip(aims, case.value(f"[for (aim = {aims}) pieces(aim)]"), strict=True):
        assert clashes(case.assembled(poses, ("pivot", "mast", "dish")) | {"deck": fixed}) == [], aim


@pytest.mark.parametrize("settings", [USUAL, TIGHTEST], ids=["usual", "tightest"])
def test_the_deck_prints_without_supports_and_goes_together(enclosure, settings):
    """One test, so that parallel workers do not each spend the seconds that OpenSCAD takes."""
    case = enclosure(settings)
    check_printable(case)
    solids = case.assembled(case.value("pieces(FOLDED)")) | {name: case.solid(name) for name in BOUGHT}
    assert clashes(solids) == []
    check_board(case, solids)
    check_battery(case, solids)
    check_controls(case, solids)
    check_closing(solids)
    check_dish_travel(case, solids["shell"] + solids["lid"] + solids["bezel"] + solids["screws"])


def test_the_files_that_are_shipped_are_what_the_source_gives(enclosure):
    meshes = {path.stem: trimesh.load_mesh(path) for path in openscad.SHIPPED.iterdir()}
    assert sorted(meshes) == sorted(openscad.PARTS)
    assert all(mesh.is_volume for mesh in meshes.values())
    stale = [part for part, mesh in meshes.items() if not same(solid_of(mesh), enclosure(USUAL).solid(part))]
    assert stale == [], "run `make renders`"
    # The smallest step of the Customizer shows.
    assert not same(solid_of(meshes["fit_test"]), enclosure({"pilot": 2.8}).solid("fit_test"))


@pytest.mark.parametrize("board", ["devkit-38", "xiao-c3"])
def test_a_middling_board_and_the_smallest_fit_their_shells(enclosure, board):
    case = enclosure({"board": board})
    solids = case.assembled(case.value("pieces(FOLDED)"), ("shell", "clamp"))
    solids |= {name: case.solid(name) for name in ("board", "plugs", "extras", "cell", "socket")}
    assert case.mesh("shell").is_watertight
    assert clashes(solids) == []
    check_board(case, solids)


def test_every_board_without_a_display_of_its_own_has_a_cradle(enclosure):
    plain = [name for name, profile in profiles.built_in().items() if not profile.display_on_board]
    assert {name: tuple(size) for name, size, *_ in enclosure(USUAL).value("BOARDS")} == BOARDS
    assert sorted(plain) == sorted(BOARDS)


def test_the_support_check_tells_a_bridge_from_an_overhang():
    def table(*legs):
        posts = [Manifold.cube((2, 4, 5)).translate((x, 0, 0)) for x in legs]
        return sum(posts, Manifold.cube((max(*legs, 10) + 2, 4, 1)).translate((0, 0, 5)))

    assert not unsupported(table(0, 20))
    assert unsupported(table(0, 40))
    assert unsupported(table(0))


def test_the_bill_of_materials_has_a_screw_for_every_hole(enclosure):
    holes = enclosure(USUAL).value("len(concat(LID_SCREWS, BEZEL_SCREWS, CARRIER_SCREWS))")
    clamp, pivots = 1, 2
    with (build.HERE / "bom.csv").open(newline="") as file:
        counts = {row["Part"]: int(row["Quantity"]) for row in csv.DictReader(file)}
    assert counts["M3 x 8 mm screw"] == holes + clamp + pivots


def test_a_profile_and_a_makers_settings_shape_the_enclosure(tmp_path):
    mine = tmp_path / "mine.toml"
    mine.write_text('format = 1\nbase = "xiao-s3"\nbuttons.jack = "none"\ndisplay.controller = "sh1106"')
    profile = profiles.load(mine)
    assert build.settings_for(profile, ["name=2064", "Board-Size=[18,22]"]) == {
        "board": "xiao-s3", "buttons": 4, "display": 1.3, "name": "2064", "board_size": (18, 22)
    }  # fmt: skip
    assert build.settings_for(profile, ["cell_size=[35,51,6]"])["cell_size"] == (35, 51, 6)
    with pytest.raises(Problem, match="Did you mean 'clearance'"):
        build.settings_for(profile, ["clearence=0.3"])
    with pytest.raises(Problem, match=r"such as \[0, 0\], not '28'"):
        build.settings_for(profile, ["board_size=28"])
    with pytest.raises(Problem, match=r"stl: width must be from 150 to 200$"):
        openscad.mesh("clamp", tmp_path, {"width": 90})
