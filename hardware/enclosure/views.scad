// The deck put together, and the steps on the way, for looking at and for the assembly guide.

VIEWS = ["deployed", "folded", "exploded", "under_lid", "on_carrier", "in_shell", "with_battery", "on_the_bed"];
AMBER = "#ffc933";
DARK = "#2b343d";
CYAN = "#6ee2ff";
COLOURS = [
    ["shell", "#6a7b8a"], ["lid", AMBER], ["bezel", AMBER], ["caps", "#dfe5e8"], ["carrier", "#7d8b97"],
    ["clamp", AMBER], ["pivot", "#6a7b8a"], ["mast", AMBER], ["dish", "#aab7c1"], ["fit_test", "#7d8b97"],
];

module shown(which) {
    color(row_of(which, COLOURS)[1])
        if (meshes == "") printed(which);
        else import(str(meshes, "/", which, ".stl"), convexity = 8);
    if (which == "lid") color(DARK) multmatrix(FACE_DOWN) slab(-0.1, 0.03) lid_face();
    if (which == "caps") color(DARK) slab(CAP_TOP - ENGRAVING, CAP_TOP - 0.2) cap_marks();
}

module placed(names, aim = DEPLOYED) for (piece = pieces(aim)) if (listed(piece[0], names))
    multmatrix(piece[1]) shown(piece[0]);

module lit_pixels() multmatrix(LID * move(DISPLAY_AT)) {
    color(AMBER) slab(-PLATE, 0.1 - PLATE) translate([0, 3.6]) lettering("SATLINK", 2, 0.4);
    color(CYAN) slab(-PLATE, 0.1 - PLATE) translate([0, -1.2]) lettering("LOCKED", 3, 0.45);
}

// `apart` lifts each layer off the one below.
module assembled(aim, apart = 0) {
    placed(["shell", "clamp"]);
    bought("board");
    translate([0, 0, 2.4 * apart]) {
        placed(["carrier"]);
        bought("switches");
    }
    translate([0, 0, 3.7 * apart]) {
        placed(["caps"]);
        bought("display");
        lit_pixels();
    }
    translate([0, 0, 5.8 * apart]) placed(["lid"]);
    translate([0, 0, 6.4 * apart]) {
        placed(["bezel", "pivot", "mast", "dish"], aim);
        lid_screw_heads();
    }
}

module view(which) {
    if (which == "deployed") assembled(DEPLOYED);
    else if (which == "folded") assembled(FOLDED);
    else if (which == "exploded") assembled(DEPLOYED, 22);
    else if (which == "in_shell") {
        placed(["shell", "clamp"]);
        bought("board");
        clamp_screw_head();
    } else if (which == "with_battery") {
        view("in_shell");
        for (name = ["cell", "charger", "power_switch", "socket"]) bought(name);
    } else if (which == "under_lid") rotate([0, 180, 0]) multmatrix(pitch(-slope) * lift(-height)) {
        placed(["lid", "caps"]);
        bought("display");
        bought("extras");
    } else if (which == "on_carrier") {
        placed(["carrier"]);
        bought("switches");
    } else for (spot = [
        ["shell", [-85, 55]], ["lid", [80, 55]], ["carrier", [-150, -45]], ["caps", [-68, -40]],
        ["dish", [40, -45]], ["bezel", [120, -25]], ["fit_test", [128, -70]], ["mast", [80, -25]],
        ["pivot", [80, -80]], ["pivot", [60, -88]], ["clamp", [-58, -45]],
    ]) translate(spot[1]) shown(spot[0]);
}
