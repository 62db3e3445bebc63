// The Jackpoint enclosure. Open this file in OpenSCAD, and set it up in the Customizer. Lengths are in mm.

/* [What to make] */
part = "deployed"; // [deployed, folded, exploded, fit_test, shell, lid, bezel, carrier, caps, clamp, dish, mast, pivot]
board = "devkit-30"; // [devkit-30, devkit-38, s3-devkitc, s3-devkitc-r8, c3-supermini, xiao-c3, xiao-s3]
// The display's diagonal, in inches
display = 0.96; // [0.96, 1.3]
buttons = 5; // [4, 5]
// On the lid: up to 12 letters, digits, spaces and hyphens
name = "JACKPOINT";
// Off leaves the lid blank, for paint or stickers
engraved = true;
// The datajack's plug. A board that is longer than 60 leaves room only for 3.5
datajack = 6.35; // [6.35, 3.5]

/* [Fit] */
// Room on each side of a part that slides or drops in
clearance = 0.25; // [0.1:0.05:0.5]
// The hole that an M3 screw cuts its own thread in
pilot = 2.7; // [2.4:0.1:2.9]
// From a switch's base to the top of its plunger
switch_height = 7.3; // [4.3:0.1:9]
// Your board's width and length, USB socket included; 0 takes the usual size
board_size = [0, 0]; // [0:0.1:72]
// Your display's circuit board, across and down; 0 takes the usual size
display_size = [0, 0]; // [0:0.1:37]
// Moves the display's circuit board towards the back, if the window is not over the pixels
display_shift = 0; // [-1.5:0.1:1.5]
// Your cell's width, length and thickness, with room for it to swell
cell_size = [37, 61, 8]; // [4:0.5:61]

/* [Shape] */
width = 150; // [150:200]
depth = 96; // [96:130]
// At the middle of the lid
height = 36; // [36:50]
slope = 10; // [0:10]

/* [Hidden] */
meshes = ""; // a folder of built STL files, for the views to show instead of working each part out again

include <shapes.scad>
include <lettering.scad>
include <layout.scad>
include <shell.scad>
include <battery.scad>
include <lid.scad>
include <controls.scad>
include <dish.scad>
include <fit_test.scad>
include <bought.scad>
include <views.scad>

// Past these, parts collide or no longer hold.
for (limit = [
    ["buttons", buttons, 4, 5], ["clearance", clearance, 0.1, 0.5], ["pilot", pilot, 2.4, 2.9],
    ["switch_height", switch_height, 4.3, 9], ["display_shift", display_shift, -1.5, 1.5],
    ["the board's width", BOARD.x, 16, 32], ["the board's length", BOARD.y, 20, 72],
    ["the display's width", MODULE.x, 24, 37], ["the display's length", MODULE.y, 24, 35],
    ["the cell's width", cell_size.x, 20, 37], ["the cell's length", cell_size.y, 30, 61],
    ["the cell's thickness", cell_size.z, 4, 8],
    ["width", width, 150, 200], ["depth", depth, 96, 130], ["height", height, 36, 50], ["slope", slope, 0, 10],
]) assert(limit[1] >= limit[2] && limit[1] <= limit[3], str(limit[0], " must be from ", limit[2], " to ", limit[3]));
assert(len(name) <= 12, "the lid has room for a name of 12 characters");

// Each as it lies on the printer's bed.
module printed(which) {
    if (which == "shell") shell();
    else if (which == "lid") multmatrix(FACE_DOWN) lid();
    else if (which == "bezel") bezel();
    else if (which == "carrier") carrier();
    else if (which == "caps") caps();
    else if (which == "clamp") clamp();
    else if (which == "dish") dish();
    else if (which == "mast") mast();
    else if (which == "pivot") pivot();
    else if (which == "fit_test") fit_test();
    else assert(false, str("there is no part called ", which));
}

if (listed(part, VIEWS)) view(part);
else if (listed(part, BOUGHT)) bought(part);
else printed(part);
