"""Tells the writing page where a Savage Worlds scenario keeps its story."""

from jackpoint.games.story.guide import DEVICES, HIDING, Guide, Part, Sheet

_SYSTEM: Sheet = {"facts": ("firewall",), "finding": HIDING, "named_by": ("runs", "on")}
_DEVICES = {
    word: {key: [each["name"] for each in settings] for key, settings in sheet.items()}
    for word, sheet in DEVICES.items()
}
_STORED = Part(
    "files",
    "Files",
    "file",
    {"File": {}},
    "contents",
    gist="worth {worth}",
    facts=("on", "worth", "firewall"),
    finding=HIDING,
)
_CONTENTS = (
    _STORED,
    Part(
        "systems",
        "Systems to read",
        "file",
        {"Text": {"contents": ""}},
        "contents",
        holding={"contents": True},
        **_SYSTEM,
    ),
    Part(
        "systems",
        "Systems",
        "device",
        _DEVICES,
        "feed",
        holding={"contents": False},
        **_SYSTEM,
    ),
    Part(
        "programs",
        "Programs",
        "foe",
        {"Security": {"role": "security"}, "Utility": {}},
        "description",
        gist="{role} {hacking}",
        facts=("hacking", "watchful"),
        finding=HIDING,
    ),
    Part(
        "rivals",
        "Rivals",
        "foe",
        {"Rival": {}},
        "description",
        gist="{hacking}",
        facts=("hacking",),
        finding=HIDING,
    ),
)

GUIDE = Guide(
    [
        Part(
            "networks",
            "Networks",
            "place",
            {"Network": {}},
            "description",
            never=("crashed",),
            gist="{access}",
            facts=("access", "emblem"),
            finding=HIDING,
            parts=_CONTENTS,
        )
    ],
    lambda: {"decker": {"name": "Stock hacker", "hacking": "d8"}, "networks": [{"name": "Building"}]},
)
