"""Tells the writing page where an SR3 scenario keeps its story."""

from jackpoint.games.sr3.sheets import stock
from jackpoint.games.story.guide import DEVICES, Guide, Part, Sheet

_GRID: Sheet = {"kind": "ltg", "code": "green", "security": 4, "public": True}
_GRID |= {"access": 6, "control": 8, "index": 6, "files": 6, "slave": 6}
_FINDING: dict[str, Sheet] = {
    "sees it at once": {"known": True, "briefed": True},
    "can search for it": {"known": False, "briefed": True},
    "is told nothing of it": {"known": False, "briefed": False},
}
_HOSTS = {"kind": ["host"]}
_RIVAL: Sheet = {"mpcp": 6, "programs": [{"name": "Attack", "rating": 5, "damage": "M"}]}

_FOES = (
    Part(
        "ic",
        "IC",
        "foe",
        {"IC": {"type": "probe", "rating": 5}},
        "description",
        gist="{type}-{rating}",
        facts=("type", "rating"),
    ),
    Part(
        "deckers",
        "Defenders",
        "foe",
        {"Defender": _RIVAL},
        "description",
        gist="{kind}-{mpcp}",
        facts=("mpcp",),
    ),
)
_CONTENTS = (
    Part(
        "data",
        "Files",
        "file",
        {"File": {"size": 20}},
        "contents",
        gist="{size} Mp",
        facts=("topic", "size", "paydata", "scramble"),
        finding=_FINDING,
        only_in=_HOSTS,
    ),
    Part("devices", "Devices", "device", DEVICES, "feed", facts=("topic",), finding=_FINDING, only_in=_HOSTS),
    Part(
        "sheaf",
        "Security sheaf",
        "step",
        {"Step": {}},
        "message",
        gist="{alert}",
        facts=("alert",),
        parts=_FOES,
    ),
)


def _start() -> Sheet:
    return {
        "decker": {"name": "Stock decker"} | stock.decker("Renraku Kraftwerk-8"),
        "jackpoint": {"kind": "illegal"},
        "systems": [{"name": "City LTG"} | _GRID],
    }


GUIDE = Guide(
    [
        Part(
            "systems",
            "Systems",
            "place",
            {"Grid": _GRID},
            "description",
            gist="{code}-{security}/{access}/{control}/{index}/{files}/{slave}",
            facts=("topic", "emblem"),
            finding=_FINDING,
            named_by=("links", "one_way", "to", "virtual_in", "system"),
            parts=_CONTENTS,
        )
    ],
    _start,
)
