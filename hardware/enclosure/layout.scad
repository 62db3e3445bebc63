// The sizes of the bought parts, and where everything goes. x is to the right, and y away from the player.

// Name, width and length, the distance between its rows of pins, and the opening for its USB plug.
BOARDS = [
    ["devkit-30", [28.2, 53], 25.4, 13],
    ["devkit-38", [27.9, 56.6], 25.4, 13],
    ["s3-devkitc", [25.5, 70.1], 22.86, 24],
    ["s3-devkitc-r8", [25.5, 70.1], 22.86, 24],
    ["c3-supermini", [18, 24.6], 15.24, 13],
    ["xiao-c3", [18.1, 23.4], 15.24, 13],
    ["xiao-s3", [18.1, 23.4], 15.24, 13],
];
// Diagonal, circuit board, glass, lit area, and how far that lies behind the middle of the circuit board.
DISPLAYS = [
    [0.96, [27.5, 28], [26.7, 19.26], [21.74, 10.86], 1.75],
    [1.3, [35.4, 33.5], [34.5, 23], [29.42, 14.7], 2],
];
// The plug, the hole for the socket's thread, the socket's width and depth, and how far in the plug reaches.
SOCKETS = [[6.35, 9.7, [20, 20], 28], [3.5, 6.4, [9, 16], 16]];

function or_usual(size, usual) = [for (i = [0, 1]) size[i] > 0 ? size[i] : usual[i]];

BOARD = or_usual(board_size, row_of(board, BOARDS)[1]);
ROWS = row_of(board, BOARDS)[2];
USB_OPENING = [row_of(board, BOARDS)[3], 8];
MODULE = or_usual(display_size, row_of(display, DISPLAYS)[1]);
GLASS = row_of(display, DISPLAYS)[2];
LIT = row_of(display, DISPLAYS)[3];
WINDOW = LIT + [3, 3];
PCB = 1.6;
BOARD_PARTS = 3.4; // the metal can and the USB socket
GLASS_THICKNESS = 1.8; // with the tape under it
SWITCH = 12;
PIEZO = 12;
LIGHT = 10;
SOCKET = row_of(BOARD.y > 60 ? 3.5 : datajack, SOCKETS);
CHARGER = [22.9, 36.2]; // a PowerBoost 1000C, with no USB-A socket

PLATE = 2.4; // the floor, the lid and the carrier
WALL = 3.6;
RIM = 1.8; // the part of the wall that stands round the lid
CORNER = 12;
ENGRAVING = 0.6;

// In the shell. The board lies face down, pins up, with its socket at the back wall.
BACK_WALL = depth / 2 - WALL;
BOARD_AT = [-39, BACK_WALL - clearance - BOARD.y / 2];
SPINE_TOP = PLATE + 2;
BOARD_BACK = SPINE_TOP + BOARD_PARTS + PCB;
USB_HEIGHT = SPINE_TOP + BOARD_PARTS / 2;
CLAMP_SCREW = BOARD_AT - [0, BOARD.y / 2 + clearance + 3.5];
SOCKET_AT = [-26, 14]; // on the front wall, beside the clamp
// The cell lies under the display, clear of the switches' sharp legs. The charger's socket is at the back wall.
CELL_AT = [0.5, BACK_WALL - clearance - cell_size.y / 2];
CHARGER_AT = [36, BACK_WALL - clearance - CHARGER.y / 2];
CHARGER_BASE = PLATE + 3;
CHARGER_SCREWS = [for (x = [-8.9, 8.9]) CHARGER_AT + [x, CHARGER.y / 2 - 2.55]];
CHARGING_AT = [CHARGER_AT.x, CHARGER_BASE + PCB + 1.3]; // on the back wall, as the next two are
POWER_SWITCH_AT = [4, 20];
RELAY_WIRES_AT = [-14, 20];

// On the lid, whose face is z = 0.
LID = lift(height) * pitch(slope);
LID_SIZE = [width - 2 * RIM, depth - 2 * RIM] - 2 * [clearance, clearance];
LID_SCREWS = [for (x = [-1, 1], y = [-1, 1]) [x * (width / 2 - 10), y * (depth / 2 - 10)]];
DISPLAY_AT = [19, 16];
MODULE_AT = DISPLAY_AT - [0, row_of(display, DISPLAYS)[4] - display_shift];
BEZEL = [54, 33];
BEZEL_SCREWS = [DISPLAY_AT - [23, 0], DISPLAY_AT + [23, 0]];
KEYS = [
    ["UP", [58, 22.5]], ["DOWN", [58, 4.5]], ["BACK", [3, -22.5]], ["OK", [25, -22.5]],
    if (buttons == 5) ["JACK", [53, -23]],
];
CARRIER_SCREWS = [[-7, -9], [44.5, -8], [-7, 28], [44.5, 28], [14, -34], [39, -34]];
LIGHT_AT = [3, -37.5];
DISH_AT = [BOARD_AT.x, 1];
MAST = 35;

FLANGE = 1.2;
CAP_BASE = -PLATE - 0.2 - FLANGE; // the 0.2 keeps a lid that is screwed down from pressing a switch
CARRIER_TOP = CAP_BASE - switch_height;
MODULE_BACK = -PLATE - GLASS_THICKNESS - PCB;

// The dish's three joints: its swivel, the mast's rise from the lid, and its tilt on the mast.
HINGE = 8.5; // from a pivot's base to its axis
FOLDED = [0, -6, 0];
DEPLOYED = [-12, 88, 128];

// The printed pieces of one deck, each with the move from the printer's bed to its place.
function pieces(aim) =
    let (
        foot = LID * move(DISH_AT + [0, MAST]) * yaw(aim[0]),
        mast = foot * lift(HINGE) * pitch(-aim[1]),
        head = mast * move([0, -MAST]) * pitch(aim[2]) * lift(HINGE)
    ) [
        ["shell", lift(0)],
        ["clamp", move(CLAMP_SCREW) * lift(BOARD_BACK)],
        ["carrier", LID * lift(CARRIER_TOP - PLATE)],
        ["caps", LID * lift(CAP_BASE)],
        ["lid", LID * FACE_DOWN],
        ["bezel", LID * move(DISPLAY_AT)],
        ["pivot", foot],
        ["mast", mast * lift(-KNUCKLE / 2)],
        ["pivot", head * FACE_DOWN],
        ["dish", head],
    ];
