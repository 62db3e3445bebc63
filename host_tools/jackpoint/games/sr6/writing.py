"""Tells the writing page where an SR6 scenario keeps its story."""

from dataclasses import replace

from jackpoint.games.sr6 import vocabulary
from jackpoint.games.story.guide import DEVICES, HIDING, Guide, Part

_DEVICES = Part("devices", "Devices", "device", DEVICES, "feed", "detail", facts=("rating", "silent", "area"))
_AREAS = Part(
    "areas",
    "Areas",
    "place",
    {"Area": {}},
    "description",
    never=("alert", "crashed"),
    facts=("crowded", "emblem"),
)
_IC = {f"{kind.title()} IC": {"type": kind} for kind in vocabulary.IC}
_IN_A_HOST = (
    Part(
        "icons",
        "Icons",
        "file",
        {"File": {}},
        "contents",
        "detail",
        facts=("encryption", "bomb", "silent", "area"),
    ),
    _DEVICES,
    replace(_AREAS, named_by=("area",)),
    Part("patrol", "Its Patrol IC", "foe", {"Patrol IC": {}}, "description"),
    Part("ic", "Its other IC", "foe", _IC, "description", gist="{type}", facts=("type",)),
    Part("spiders", "Spiders", "foe", {"Spider": {}}, "description", facts=("stock", "tactic", "responds")),
)

_STOCK_DECKER = {"name": "Stock decker", "cracking": 6, "electronics": 6, "logic": 6, "intuition": 5}
_PROGRAMS = ("armor", "baby monitor", "decryption", "edit", "overclock", "toolbox")

GUIDE = Guide(
    [
        replace(_AREAS, gist="area", parts=[_DEVICES]),
        Part(
            "hosts",
            "Hosts",
            "place",
            {"Host": {}},
            "description",
            gist="host, rating {rating}",
            never=("crashed",),
            facts=("rating", "within", "entry", "silent", "emblem"),
            named_by=("within",),
            shut_by=("within",),
            parts=_IN_A_HOST,
        ),
        Part(
            "searches",
            "Matrix searches",
            "file",
            {"Search": {}},
            "result",
            never=("edited", "erased"),
            facts=("threshold",),
            finding=HIDING,
        ),
    ],
    lambda: {"decker": _STOCK_DECKER | {"programs": list(_PROGRAMS)}, "areas": [{"name": "The street"}]},
)
