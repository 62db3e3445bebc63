// The wedge that holds the board, and the clamp that holds the board in it.

BUMPER = 2.4;

module footprint() plaque([width, depth], CORNER);

module below_lid(z) intersection() {
    children();
    multmatrix(LID) translate([0, 0, z - 100]) cube([400, 400, 200], center = true);
}

module body() {
    below_lid(0) slab(0, 2 * height) footprint();
    for (x = [-1, 1], y = [-1, 1]) hull() {
        slab(0, 1) bumper(x, y, 0);
        below_lid(0) slab(BUMPER + 0.2, 2 * height) bumper(x, y, BUMPER);
        below_lid(1.8) slab(BUMPER + 0.2, 2 * height) bumper(x, y, BUMPER - 1.8);
    }
}

module bumper(x, y, proud) intersection() {
    offset(delta = proud) footprint();
    translate([x * width / 2, y * depth / 2]) square(2 * (CORNER + 9 - proud), center = true);
}

module cavity() difference() {
    offset(delta = -WALL) footprint();
    for (at = LID_SCREWS) hull() for (reach = [1, 1.2]) translate(at * reach) octagon(8);
}

// Leaning slots, whose ends are short enough to bridge.
module gills(count, tall) for (i = [0:count - 1]) translate([(i - (count - 1) / 2) * 6.5 - tall / 4, 0])
    polygon([[-1.5, 0], [1.5, 0], [1.5 + tall / 2, tall], [-1.5 + tall / 2, tall]]);

module openings() {
    along_x(-width, width) translate([0, 9]) gills(6, 14);
    along_y(-depth, -depth / 2 + 1.2) translate([20, 8]) gills(10, 12);
    // The datajack: a socket for a prop cable, and a recess for its nut.
    along_y(-depth, -BACK_WALL + NUDGE) translate(SOCKET_AT) octagon(SOCKET[1]);
    along_y(-depth, -depth / 2 + 1.2) translate(SOCKET_AT) octagon(17);
    along_y(BACK_WALL - NUDGE, depth) {
        translate([BOARD_AT.x, USB_HEIGHT]) plaque(USB_OPENING, 1.5);
        translate(RELAY_WIRES_AT) octagon(6.4);
    }
    // BOOT and RESET face the floor, and a toothpick reaches them through these.
    slab(-1, PLATE + NUDGE) for (side = [-1, 1]) translate(BOARD_AT + [side * (BOARD.x / 4 + 0.5), 0])
        plaque([BOARD.x / 2 - 4, BOARD.y - 2], 1);
}

module cradle() {
    slab(1, SPINE_TOP) translate(BOARD_AT - [0, 0.5]) square([4.6, BOARD.y], center = true);
    slab(1, BOARD_BACK) difference() {
        union() {
            translate(BOARD_AT) intersection() {
                fence(1.8) square(BOARD, center = true);
                for (y = [-1, 1]) translate([0, y * BOARD.y / 2]) square([99, 14], center = true);
            }
            translate(CLAMP_SCREW - [0, 0.5]) plaque([9, 7.6], 1.5);
        }
        translate(CLAMP_SCREW) pilot_hole();
        translate([BOARD_AT.x, BACK_WALL]) square([BOARD.x + 2 * clearance, 8], center = true);
    }
}

module shell() difference() {
    union() {
        hollow();
        cradle();
        cell_bay();
        charger_posts();
    }
    battery_holes();
}

module hollow() {
    difference() {
        body();
        union() {
            slab(PLATE, 2 * height) cavity();
            multmatrix(LID) {
                slab(-PLATE, 10) offset(delta = clearance) lid_outline();
                slab(-12, 0) for (at = LID_SCREWS) translate(at) pilot_hole();
            }
            openings();
        }
    }
}

module clamp() slab(0, 3) difference() {
    reach = 0.7 * BOARD.y + 4;
    translate([0, reach / 2 - 2]) plaque([8, reach + 4], 2);
    screw_hole();
}
