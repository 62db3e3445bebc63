"""Tells the writing page where a Sinless scenario keeps its story."""

from jackpoint.games.sinless.story import AT_REST
from jackpoint.games.story.guide import DEVICES, HIDING, Guide, Part, Sheet

_FINDING: dict[str, Sheet] = {
    "sees it at once": {"hidden": False, "sought": False},
    "can search for it": {"hidden": True, "sought": True},
    "is told nothing of it": {"hidden": True, "sought": False},
}
_CONTENTS = (
    Part(
        "nodes",
        "Virtual nodes",
        "file",
        {"File": {}},
        "contents",
        gist="security {security}",
        facts=("security", "encrypted"),
        finding=_FINDING,
        named_by=("points_to", "secures"),
        only={"kind": ["virtual"]},
    ),
    Part(
        "nodes",
        "Physical nodes",
        "device",
        {name: sheet | {"kind": "physical"} for name, sheet in DEVICES.items()},
        "feed",
        other_text="contents",
        usual_settings=(AT_REST, "{effect}"),
        never=("crashed",),
        gist="security {security}",
        facts=("security",),
        finding=_FINDING,
        named_by=("points_to", "secures"),
        only={"kind": ["physical"]},
    ),
    Part("nodes", "Pointers", "other", {}, facts=("points_to",), only={"kind": ["pointer"]}),
    Part(
        "entities",
        "Entities",
        "foe",
        {"ICE": {}, "Avatar": {"kind": "avatar"}},
        "description",
        gist="{kind} {security}",
        facts=("security", "hostile"),
        named_by=("sends", "shields"),
        finding=_FINDING,
    ),
    Part("nans", "NANs", "other", {"NAN": {}}, named_by=("nan", "accepts", "requires")),
)

GUIDE = Guide(
    [
        Part(
            "hosts",
            "Hosts",
            "place",
            {"Host": {}},
            "description",
            never=("crashed",),
            gist="security {security}",
            facts=("security", "trace", "emblem"),
            finding=HIDING,
            named_by=("links", "world", "secures"),
            open_with=("nans",),
            shut_by=("private", "requires"),
            parts=_CONTENTS,
        )
    ],
    lambda: {
        "decker": {
            "name": "Stock decker",
            "hacking": 6,
            "focus": 10,
            "deck": "Shingo Activa",
            "software": [{"name": name, "rating": 2} for name in ("crack encryption", "shadow protocols")],
            "nan": "Street kiosk",
        },
        "hosts": [{"name": "Public host", "nans": [{"name": "Street kiosk"}]}],
    },
)
