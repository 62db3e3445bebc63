"""The heaviest scenario: a Red host with eight active IC, against a decker with a frame and 30 utilities."""

import tomli_w

from jackpoint.games.sr3.scenario import MOST_SYSTEMS, MOST_THINGS, Scenario
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import turns
from tests.support import fullest_story, intervening, sample
from tests.support.thumbs import Thumbs

NAME = "Heaviest"
SEED = 1
_MOST_STEPS, _MOST_ADDED = 24, 12
UTILITIES = (
    *(
        "Deception",
        "Sleaze",
        "Browse",
        "Decrypt",
        "Read/Write",
        "Spoof",
        "Analyze",
        "Armor",
        "Camo",
        "Commlink",
    ),
    *(
        "Crash",
        "Defuse",
        "Encrypt",
        "Evaluate",
        "Mirrors",
        "Purge",
        "Relocate",
        "Scanner",
        "Sniffer",
        "Swerve",
    ),
    *("Validate", "Compressor", "Killjoy", "Slow", "Cloak", "Lock-On", "Medic", "Restore", "Shield"),
)
EIGHT = [
    {"type": "killer", "options": ["cascading"]},
    {"type": "blaster", "options": ["shield"]},
    {"type": "sparky", "options": ["expert defense 2"], "trap": {"type": "killer", "rating": 3}},
    {"type": "ripper", "attribute": "sensor"},
    {"type": "crippler", "attribute": "evasion", "options": ["shift"]},
    {"type": "trace"},
    {"type": "non-lethal", "options": ["armor"]},
    {"type": "construct", "payload": [{"type": "killer", "rating": 3}, {"type": "probe", "rating": 3}]},
]
# What the decker tries in turn, of which the fight allows some.
MOVES = (
    ("Killer", "Attack"),
    ("Imp", "Give an order"),
    ("Blaster", "Slow"),
    ("Ripper", "Parry"),
    ("This system", "Decoy"),
    ("Sparky", "Analyze IC"),
    ("Sparky", "Attack"),
    ("Ledger", "Decrypt File"),
    ("Ledger", "Download"),
    ("Camera", "Edit Slave"),
    ("My deck", "Persona", "Medic"),
    ("This system", "Locate IC"),
    ("Search", "Paydata"),
    ("This system", "Accounts", "Crash Host"),
    ("Wait",),
)


def _decker():
    """Good enough to stay in the fight for some turns."""
    attack = {"name": "Attack", "rating": 12, "damage": "M", "options": ["targeting", "stealth 2"]}
    programs = [attack, *({"name": name, "rating": 12} for name in UTILITIES)]
    carried = [{"name": "Attack", "rating": 6, "damage": "M"}, {"name": "Armor", "rating": 4}]
    frame = {
        "name": "Imp",
        "kind": "agent",
        "core": 6,
        "bod": 6,
        "masking": 6,
        "pilot": 6,
        "programs": carried,
    }
    deck = {"mpcp": 14, "bod": 14, "evasion": 10, "masking": 10, "sensor": 8, "hardening": 6, "iccm": True}
    deck |= {"active_memory": 20000, "storage": 30000, "io_speed": 500, "response_increase": 3}
    attributes = {"computer": 12, "intelligence": 8, "willpower": 10, "body": 8, "reaction": 6}
    return {"name": "Wren", **attributes, "deck": deck, "programs": programs, "frames": [frame]}


def _host():
    ledger = {"name": "Ledger", "size": 300, "paydata": 2, "known": True, "scramble": 4}
    data = [ledger | {"bomb": {"type": "pavlov", "rating": 3}}, {"name": "Plans", "size": 90, "paydata": 1}]
    data[1]["worm"] = {"type": "tapeworm", "rating": 4}
    sheaf = [{"step": 0, "alert": "active", "ic": [ic | {"rating": 4} for ic in EIGHT]}]
    ratings = {"security": 6, "access": 12, "control": 12, "index": 12, "files": 12, "slave": 12}
    devices = [{"name": "Camera", "known": True}]
    return {"name": "Citadel", "code": "red", **ratings, "sheaf": sheaf, "data": data, "devices": devices}


def described(full=False):
    """With `full`, the scenario also reaches every stated limit of SR3's own. `source` adds the story's."""
    host, decker = _host(), _decker()
    systems = [host]
    made = {"name": NAME, "decker": decker, "jackpoint": {"kind": "illegal high-speed"}, "systems": systems}
    if full:
        plain = {key: value for key, value in host.items() if not isinstance(value, list)}
        systems += [plain | {"name": f"Annex number {n}"} for n in range(1, MOST_SYSTEMS)]
        decker["programs"] += [{"name": name, "rating": 6} for name in ("Snooper", "Doorstop")]
        decker["frames"] += [decker["frames"][0] | {"name": name} for name in ("Familiar", "Watchdog")]
        decker["files"] = [{"name": f"Forged paper {n}", "size": 20} for n in range(4)]
        host["sheaf"] += [{"step": 100 + n, "alert": "active"} for n in range(1, _MOST_STEPS)]
        room = MOST_THINGS - len(Scenario.model_validate(made).sections()[7][1:])
        files = [
            {"name": f"Shipping record {n}", "size": 40, "known": n < 8, "briefed": False}
            for n in range(room)
        ]
        host["data"] += files[:22]
        host["users"] = [{"name": file["name"]} for file in files[22:]]
    return made


def source(full=False):
    return tomli_w.dumps(fullest_story.told(described(full)) if full else described())


def play(device, campaign, watch=lambda thumbs: None, full=False, pull=None):
    """Play it by buttons to the end, calling `watch` after each press. Gives the most IC that took turns.

    `pull(hands)` is another way to jack out.
    """
    hands = sample.plug_in(device, campaign, source(full))
    thumbs = Thumbs(hands)
    sample.play(hands, f"pick {NAME}, read")
    hands.after_press = lambda button: watch(thumbs)
    thumbs.do("Jack in")
    while thumbs.state.system.realm != marks.HOST:
        thumbs.do("Citadel")
    most = len(turns.attackers(thumbs.state))
    for number in range(_MOST_ADDED * full):
        intervening.do(hands, f"add, file, hidden, Twenty letters, n {number:02}")
    if full:
        fullest_story.send_all_that_is_kept(hands)
        sample.play(hands, "read")
        thumbs.answer()
        fullest_story.use(thumbs)
    for move in (("My deck", "Programs", *["More"] * 2, "Imp", "Upload"), ("Wait",), ("Wait",), *MOVES):
        most = max(most, len(turns.attackers(thumbs.state)))
        thumbs.answer()
        if not thumbs.state.over and thumbs.can(*move):
            thumbs.do(*move)
    while not thumbs.state.over:
        way_out = "Pack up" if thumbs.state.system.realm == marks.OFFLINE else "Jack out"
        if pull and way_out == "Jack out" and not thumbs.state.agenda:
            pull(hands)
        else:
            thumbs.do(*() if thumbs.state.agenda else ("JACK", way_out))
    return most
