// The bought parts, in place, as blocks at least as large as the real ones. The views and the tests use them.

BOUGHT = ["board", "plugs", "display", "switches", "extras", "screws", "cell", "charger", "power_switch", "socket"];
PLUG = 2.5 + 14 + 3; // a header's base, a jumper's housing, and the bend of its wire

module bought(which) {
    if (which == "board") board_model();
    else if (which == "plugs") plugs();
    else if (which == "display") multmatrix(LID) display_model();
    else if (which == "switches") multmatrix(LID) for (key = KEYS) translate(key[1]) switch_model();
    else if (which == "extras") multmatrix(LID) extras();
    else if (which == "screws") screw_heads();
    else if (which == "cell") cell_model();
    else if (which == "charger") charger_model();
    else if (which == "power_switch") power_switch_model();
    else if (which == "socket") socket_model();
}

// With a plug in it.
module socket_model() {
    module round(across, from, to) along_y(from - BACK_WALL, to - BACK_WALL) translate(SOCKET_AT)
        circle(d = across, $fn = 16);
    color("#30343a") round(SOCKET[2].x, 0, SOCKET[2].y);
    color("silver") round(SOCKET[1] - 0.2, -6, 1);
    color("silver") round(SOCKET[0], 1, SOCKET[3]);
}

module board_model() translate(BOARD_AT) {
    color("#20344a") slab(BOARD_BACK - PCB, BOARD_BACK) square(BOARD, center = true);
    color("silver") slab(SPINE_TOP, BOARD_BACK - 1) square([BOARD.x - 7, BOARD.y], center = true);
}

module plugs() {
    color("#30343a") slab(BOARD_BACK, BOARD_BACK + PLUG) for (side = [-1, 1])
        translate(BOARD_AT + [side * ROWS / 2, 0]) square([2.6, BOARD.y - 4], center = true);
    color("#30343a") multmatrix(LID) slab(MODULE_BACK - PLUG, MODULE_BACK)
        translate(MODULE_AT + [0, MODULE.y / 2 - 1.6]) square([10.4, 2.6], center = true);
    color("#30343a") along_y(BACK_WALL, BACK_WALL + 22) translate([BOARD_AT.x, USB_HEIGHT]) plaque([12.4, 7], 1.5);
}

module display_model() translate(MODULE_AT) {
    color("#1d4f91") slab(MODULE_BACK, MODULE_BACK + PCB) square(MODULE, center = true);
    color("#04080c") slab(MODULE_BACK + 1, -PLATE) square(GLASS, center = true);
    color("#30343a") slab(MODULE_BACK - 1.5, MODULE_BACK + 1) square(MODULE - [9, 9], center = true);
    color("silver") slab(MODULE_BACK + 1, MODULE_BACK + PCB + 2.5)
        translate([0, MODULE.y / 2 - 1.6]) square([10, 2], center = true);
}

module switch_model() {
    color("#30343a") slab(CARRIER_TOP, CARRIER_TOP + 3.5) square(SWITCH, center = true);
    color("#d8b93a") slab(CARRIER_TOP + 1, CAP_BASE) octagon(6.8);
    color("silver") slab(CARRIER_TOP - 6, CARRIER_TOP + 1) for (x = [-1, 1], y = [-1, 1])
        translate([x * 6.25, y * 2.5]) square(1.6, center = true);
}

module extras() {
    color("#30343a") slab(-PLATE - 9, -PLATE) translate(DISH_AT) circle(d = PIEZO, $fn = 24);
    color("white") slab(-PLATE - 3, -PLATE) translate(LIGHT_AT) circle(d = LIGHT, $fn = 16);
}

module screw_head() color("#aeb6bd") difference() {
    cylinder(d = 5.5, h = 2.4, $fn = 16);
    if ($preview) translate([0, 0, 1]) cylinder(d = 2.9, h = 2, $fn = 6);
}

module lid_screw_heads() multmatrix(LID) {
    for (at = LID_SCREWS) translate(at) screw_head();
    for (at = BEZEL_SCREWS) translate([at.x, at.y, 3]) screw_head();
}

module carrier_screw_heads() multmatrix(LID) for (at = CARRIER_SCREWS)
    multmatrix(move(at) * lift(CARRIER_TOP - PLATE) * FACE_DOWN) screw_head();

module clamp_screw_head() multmatrix(move(CLAMP_SCREW) * lift(BOARD_BACK + 3)) screw_head();

module screw_heads() {
    lid_screw_heads();
    carrier_screw_heads();
    clamp_screw_head();
    multmatrix(LID * move(DISH_AT + [0, MAST]) * lift(-PLATE) * FACE_DOWN) screw_head();
}
