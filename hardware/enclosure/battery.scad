// The place in the shell for a battery: a bay for the cell, posts for the charger, and holes for its plug and switch.

// The gap at the front lets a finger lift it.
module cell_bay() slab(1, PLATE + cell_size.z) difference() {
    translate(CELL_AT) fence() square([cell_size.x, cell_size.y], center = true);
    translate(CELL_AT - [0, cell_size.y / 2]) square([cell_size.x - 8, 8], center = true);
}

module charger_posts() slab(1, CHARGER_BASE) {
    for (at = CHARGER_SCREWS) translate(at + [0, 0.5]) square([5, 6], center = true);
    translate(CHARGER_AT - [0, CHARGER.y / 2 - 2]) square([10, 3], center = true);
}

module battery_holes() {
    slab(0.8, CHARGER_BASE + 1) for (at = CHARGER_SCREWS) translate(at) octagon(pilot - 0.5); // for M2.5
    along_y(BACK_WALL - NUDGE, depth) {
        translate(CHARGING_AT) plaque([13, 8], 1.5);
        translate(POWER_SWITCH_AT) octagon(6.4);
    }
}

module cell_model() color("#c9ced3") slab(PLATE, PLATE + cell_size.z) translate(CELL_AT)
    square([cell_size.x, cell_size.y], center = true);

// With the cell's plug in its side, and a USB plug in its end.
module charger_model() {
    top = CHARGER_BASE + PCB;
    translate(CHARGER_AT) {
        color("#1d4f91") slab(CHARGER_BASE, top) difference() {
            square(CHARGER, center = true);
            for (at = CHARGER_SCREWS) translate(at - CHARGER_AT) circle(d = 2.5, $fn = 12);
        }
        color("#30343a") slab(top - 1, top + 5) square(CHARGER - [6, 12], center = true);
        color("white") slab(top - 1, top + 6) translate([3, CHARGER.y / 2 - 15]) square([18, 9]);
    }
    color("#30343a") along_y(BACK_WALL, BACK_WALL + 22) translate(CHARGING_AT) plaque([12.4, 7], 1.5);
}

module power_switch_model() {
    color("#1d4f91") along_y(BACK_WALL - 16, BACK_WALL) translate(POWER_SWITCH_AT) square([13, 8], center = true);
    color("silver") along_y(BACK_WALL - 1, BACK_WALL + 9) translate(POWER_SWITCH_AT) circle(d = 6.2, $fn = 16);
}
